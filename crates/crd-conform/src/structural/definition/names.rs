//! The group, the scope and the names of a CRD.

use k8s_rules::Name;
use k8s_rules::Url;
use serde_json::Value;

use super::written::{choose, items, require, text};
use crate::structural::finding::Verdict;
use crate::structural::place::Place;
use crate::structural::rule::SchemaRule;
use crate::structural::wording::quoted;

const APPROVAL: &str = "api-approved.kubernetes.io";

pub(super) fn check(crd: &Value, top: &Place<'_>, verdict: &mut Verdict) {
    let (spec, at) = (&crd["spec"], top.key("spec"));
    require(spec, &["group", "scope"], &at, verdict);
    choose(spec, "scope", &["Namespaced", "Cluster"], &at, verdict);
    let group = text(&spec["group"]);
    let is_domain = Name::DnsSubdomain.allows(group) && group.contains('.');
    if !group.is_empty() && !is_domain {
        let message = format!(
            "must be a domain such as example.com, not {}",
            quoted(group)
        );
        verdict.add(SchemaRule::CrdNames, &at.key("group"), message);
    }
    names_are_labels(&spec["names"], &at.key("names"), verdict);
    name_is_plural_and_group(crd, &top.key("metadata"), verdict);
    own_group_is_approved(crd, &top.key("metadata"), verdict);
}

/// Reports `name` unless it is a DNS label that starts with a letter.
pub(super) fn label(name: &str, rule: SchemaRule, at: &Place<'_>, verdict: &mut Verdict) {
    if !Name::Dns1035Label.allows(name) {
        let advice = Name::Dns1035Label.advice();
        verdict.add(
            rule,
            at,
            format!("{} is not valid; use {advice}", quoted(name)),
        );
    }
}

fn names_are_labels(names: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    require(names, &["kind", "plural"], at, verdict);
    for key in ["kind", "listKind", "plural", "singular"] {
        let name = match key {
            "kind" | "listKind" => text(&names[key]).to_lowercase(),
            _ => text(&names[key]).to_owned(),
        };
        if !name.is_empty() {
            label(&name, SchemaRule::CrdNames, &at.key(key), verdict);
        }
    }
    for key in ["shortNames", "categories"] {
        for (index, name) in items(&names[key]) {
            label(
                text(name),
                SchemaRule::CrdNames,
                &at.key(key).index(index),
                verdict,
            );
        }
    }
    if names["kind"].is_string() && names["kind"] == names["listKind"] {
        verdict.add(
            SchemaRule::CrdNames,
            &at.key("listKind"),
            "must differ from the kind; leave it out",
        );
    }
}

fn name_is_plural_and_group(crd: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    let (plural, group) = (
        text(&crd["spec"]["names"]["plural"]),
        text(&crd["spec"]["group"]),
    );
    let wanted = format!("{plural}.{group}");
    if !plural.is_empty() && !group.is_empty() && crd["metadata"]["name"] != wanted {
        let message = format!("must be the plural and the group: {}", quoted(&wanted));
        verdict.add(SchemaRule::CrdNames, &at.key("name"), message);
    }
}

fn own_group_is_approved(crd: &Value, at: &Place<'_>, verdict: &mut Verdict) {
    let group = format!(".{}", text(&crd["spec"]["group"]));
    let approval = text(&crd["metadata"]["annotations"][APPROVAL]);
    let is_approved = approval.starts_with("unapproved")
        || Url::parse_absolute(approval).is_ok_and(|url| !url.host.is_empty());
    if (group.ends_with(".k8s.io") || group.ends_with(".kubernetes.io")) && !is_approved {
        let message = "a group of Kubernetes' own needs this annotation, with the URL of its \
                       review or a reason that starts with `unapproved`";
        verdict.add(
            SchemaRule::CrdNames,
            &at.key("annotations").key(APPROVAL),
            message,
        );
    }
}

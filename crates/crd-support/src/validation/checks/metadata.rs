//! An object's own metadata.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

use super::{Name, annotations, items, labels, name};
use crate::defaults::is_unset;
use crate::validation::{Check, METADATA, Rule};

/// The name has the given form, and the rest is valid.
///
/// Kruise's rule of 63 letters, digits and hyphens comes to [`Name::DnsLabel`], since every custom
/// resource's name must be a DNS subdomain too. A namespace may be absent, and may be present on a
/// cluster-scoped object: the API server clears it before any webhook sees it.
pub fn metadata(meta: &ObjectMeta, form: Name, rule: Rule, check: &mut Check<'_>) {
    check.has_judged_metadata = true;
    let given = |field: &Option<String>| field.clone().filter(|it| !it.is_empty());
    match (given(&meta.name), given(&meta.generate_name)) {
        (None, Some(prefix)) => {
            // The API server cuts the prefix to make room for five characters of its own.
            let generated: String = prefix.chars().take(58).chain("xxxxx".chars()).collect();
            if !form.allows(&generated) {
                let message = format!("{prefix:?} cannot begin a name; use {}", form.advice());
                check.fail(rule, METADATA.field("generateName"), message);
            }
        }
        (text, _) => name(
            &text.unwrap_or_default(),
            form,
            rule,
            METADATA.field("name"),
            check,
        ),
    }
    if let Some(namespace) = given(&meta.namespace) {
        name(
            &namespace,
            Name::DnsLabel,
            rule,
            METADATA.field("namespace"),
            check,
        );
    }
    labels(meta.labels.as_ref(), rule, METADATA.field("labels"), check);
    annotations(
        meta.annotations.as_ref(),
        rule,
        METADATA.field("annotations"),
        check,
    );
    for (index, finalizer) in items(&meta.finalizers) {
        name(
            finalizer,
            Name::Qualified,
            rule,
            METADATA.item("finalizers", index),
            check,
        );
    }
    owners_are_complete(meta, rule, check);
}

fn owners_are_complete(meta: &ObjectMeta, rule: Rule, check: &mut Check<'_>) {
    let mut has_controller = false;
    for (index, owner) in items(&meta.owner_references) {
        let at = METADATA.item("ownerReferences", index);
        let fields = [
            ("apiVersion", &owner.api_version),
            ("kind", &owner.kind),
            ("name", &owner.name),
            ("uid", &owner.uid),
        ];
        for (field, _) in fields.iter().filter(|(_, value)| value.is_empty()) {
            check.fail(
                rule,
                at.field(field),
                format!("an owner reference needs its {field}"),
            );
        }
        if owner.controller == Some(true) && std::mem::replace(&mut has_controller, true) {
            check.fail(
                rule,
                at.field("controller"),
                "only one owner can be the controller",
            );
        }
    }
}

/// What identifies the object is unchanged, and the update does not start its deletion.
///
/// Before any webhook runs, the API server fills in an empty `namespace` or `uid`, and puts back
/// the old `generation` and timestamps. kubectl supplies a missing `resourceVersion`.
pub fn metadata_update(new: &ObjectMeta, old: &ObjectMeta, rule: Rule, check: &mut Check<'_>) {
    let differs =
        |new: &Option<String>, old: &Option<String>| !is_unset(new) && !is_unset(old) && new != old;
    let grace = new.deletion_grace_period_seconds;
    let changes = [
        ("name", differs(&new.name, &old.name)),
        ("namespace", differs(&new.namespace, &old.namespace)),
        ("uid", differs(&new.uid, &old.uid)),
        (
            "deletionTimestamp",
            new.deletion_timestamp.is_some() && old.deletion_timestamp.is_none(),
        ),
        (
            "deletionGracePeriodSeconds",
            grace.is_some() && grace != old.deletion_grace_period_seconds,
        ),
    ];
    for (field, _) in changes.iter().filter(|(_, changed)| *changed) {
        check.fail(
            rule,
            METADATA.field(field),
            "an update cannot change it; keep the old value",
        );
    }
}

//! The rules, policies and commands that pick objects by their type: those of admission webhooks,
//! Kyverno, Gatekeeper, Argo CD and kubectl, and any others that are written like them.
//!
//! None is updated, since whatever acts on the objects may not understand their new type.

use k8s_rules::Segment;
use serde_json::Value;

use super::reference::{TARGETS, Type, text};
use crate::repository::items;

/// The keys below which nothing selects a manifest: what Helm renders is not converted.
const PASSED_OVER: [&str; 4] = ["postRenderers", "status", "values", "valuesObject"];

/// Kubernetes' workloads, and kubectl's short names for them.
const WORKLOADS: [[&str; 2]; 3] = [
    ["deployment", "deploy"],
    ["statefulset", "sts"],
    ["daemonset", "ds"],
];

pub(super) struct Selection {
    pub field: Vec<Segment>,
    /// Each part may have a `*`, and a kind may be written as its resource.
    types: Vec<[String; 3]>,
    /// Empty if it takes every name.
    names: Vec<String>,
}

impl Selection {
    fn takes(&self, [group, version, kind]: Type<'_>, name: &str) -> bool {
        let is_type = |[groups, versions, kinds]: &[String; 3]| {
            let is_kind = fits(kinds, kind) || fits(kinds, &format!("{kind}s"));
            is_kind && fits(groups, group) && fits(versions, version)
        };
        self.types.iter().any(is_type)
            && (self.names.is_empty() || self.names.iter().any(|it| fits(it, name)))
    }

    /// Whether it takes an object only before its conversion, and none of `all` stands in for it.
    pub(super) fn loses(&self, [old, new]: [Type<'_>; 2], name: &str, all: &[Self]) -> bool {
        let stands_in = |other: &Self| {
            let [own, others] = [self, other].map(|it| it.field.iter().filter_map(Segment::name));
            own.eq(others) && other.takes(new, name) && !other.takes(old, name)
        };
        self.takes(old, name) && !self.takes(new, name) && !all.iter().any(stands_in)
    }
}

fn fits(pattern: &str, text: &str) -> bool {
    match pattern.split_once('*').zip(pattern.rsplit_once('*')) {
        Some(((start, _), (_, end))) => text.starts_with(start) && text.ends_with(end),
        None => pattern.eq_ignore_ascii_case(text),
    }
}

pub(super) fn selections(object: &Value) -> Vec<Selection> {
    let mut found = Vec::new();
    visit(object, &mut Vec::new(), &mut found);
    found
}

fn visit(value: &Value, field: &mut Vec<Segment>, found: &mut Vec<Selection>) {
    let key = field.iter().rev().find_map(Segment::name).unwrap_or("");
    if PASSED_OVER.contains(&key) || TARGETS.contains(&key) {
        return;
    }
    let mut add = |types: Vec<[String; 3]>, names: Vec<&str>| {
        found.extend((!types.is_empty()).then(|| Selection {
            field: field.clone(),
            types,
            names: names.into_iter().map(String::from).collect(),
        }));
    };
    let inner: Vec<(Segment, &Value)> = match value {
        Value::Array(items) => (0..).map(Segment::Index).zip(items).collect(),
        Value::Object(fields) => {
            add(listed(value), strings(value, &["names", "resourceNames"]));
            for (kind, name) in commanded(value) {
                add(vec![["apps", "*", kind].map(String::from)], vec![name]);
            }
            fields.keys().for_each(|it| add(customized(it), Vec::new()));
            let steps = fields.keys().cloned().map(Segment::Field);
            steps.zip(fields.values()).collect()
        }
        _ => Vec::new(),
    };
    for (step, value) in inner {
        field.push(step);
        visit(value, field, found);
        field.pop();
    }
}

fn strings<'a>(map: &'a Value, keys: &[&str]) -> Vec<&'a str> {
    let values = keys.iter().flat_map(|it| items(&map[*it]));
    values.filter_map(Value::as_str).collect()
}

/// The types that a map lists, unless it is an object, a reference to one, or a rule of a role.
fn listed(map: &Value) -> Vec<[String; 3]> {
    let has = |key: &str| map.get(key).is_some();
    if has("metadata") || has("kind") && has("name") || has("verbs") {
        return Vec::new();
    }
    let mut groups = strings(map, &["apiGroups", "apiGroup", "group"]);
    let mut versions = strings(map, &["apiVersions", "versions", "version"]);
    let mut kinds = strings(map, &["kinds", "kind", "includedResources"]);
    if !groups.is_empty() {
        kinds.extend(strings(map, &["resources", "resource"]));
    }
    if let Some((group, version)) = text(&map["apiVersion"]).split_once('/') {
        (groups, versions) = (vec![group], vec![version]);
    }
    for list in [&mut groups, &mut versions] {
        list.extend(list.is_empty().then_some("*"));
    }
    let mut types = Vec::new();
    for kind in kinds {
        // Kyverno writes `group/version/Kind/subresource`, where only the kind is needed.
        let parts = Vec::from_iter(kind.split('/'));
        let at = parts
            .iter()
            .position(|it| it.starts_with(char::is_uppercase));
        match (parts.as_slice(), at) {
            ([group, version, kind, ..], Some(2) | None) => types.push([*group, *version, *kind]),
            ([version, kind, ..], Some(1)) => types.push(["*", *version, *kind]),
            ([resource, ..], _) => match resource.split_once('.') {
                Some((resource, group)) => types.push([group, "*", resource]),
                None => {
                    for group in &groups {
                        types.extend(versions.iter().map(|it| [*group, *it, *resource]));
                    }
                }
            },
            ([], _) => {}
        }
    }
    types.into_iter().map(|it| it.map(String::from)).collect()
}

/// The workloads that a container names to kubectl, as in `deploy/web` or `deployment web`.
fn commanded(container: &Value) -> Vec<(&'static str, &str)> {
    let texts = strings(container, &["image", "command", "args"]);
    if !texts.iter().any(|it| it.contains("kubectl")) {
        return Vec::new();
    }
    let words = texts.into_iter();
    let words =
        words.flat_map(|it| it.split(|it: char| it.is_whitespace() || "/;\"'".contains(it)));
    let words = Vec::from_iter(words.filter(|it| !it.is_empty()));
    let workload = |resource: &str| {
        let resource = resource.trim_end_matches(".apps");
        let is_it = |[kind, short]: &[&str; 2]| {
            resource == *short || resource.trim_end_matches('s').eq_ignore_ascii_case(kind)
        };
        WORKLOADS.into_iter().find(is_it).map(|[kind, _]| kind)
    };
    let pairs = words.iter().zip(words.iter().skip(1));
    pairs
        .filter_map(|(resource, name)| Some((workload(resource)?, *name)))
        .collect()
}

/// The type in a key of Argo CD's settings, as in `resource.customizations.health.apps_Deployment`.
fn customized(key: &str) -> Vec<[String; 3]> {
    let rest = key.strip_prefix("resource.customizations.");
    let named = rest.and_then(|it| it.split_once('.')?.1.split_once('_'));
    Vec::from_iter(named.map(|(group, kind)| [group, "*", kind].map(String::from)))
}

//! What Kuperator makes of a webhook parameter's `fieldPath`.

use k8s_openapi::api::core::v1::Pod;
use kcrd_admission::checks::Name;
use serde::Deserialize;
use serde_json::{Value, json};

/// The objects that each pod in a stage has. Any other may be missing.
const ALWAYS_THERE: [&str; 7] = [
    "",
    "metadata",
    "metadata.annotations",
    "metadata.labels",
    "spec",
    "spec.securityContext",
    "status",
];

/// No field of a pod lies deeper, outside its lists.
const DEEPEST: usize = 8;

const ADVICE: &str = "use a dotted path that passes through no list, or metadata.labels['KEY'], or the same for annotations";

/// Why the path gives no value.
pub(super) fn fault(path: &str) -> Option<String> {
    if names_an_entry(path) {
        return None;
    }
    let (parent, field) = path.rsplit_once('.').unwrap_or(("", path));
    let parents = Vec::from_iter(parent.split('.').filter(|_| path.contains('.')));
    let what = if parents.len() > DEEPEST || probe(&parents, json!({})) != Some(true) {
        "no pod has an object before the last dot, so Kuperator panics and exits"
    } else if !ALWAYS_THERE.contains(&parent) {
        "Kuperator panics and exits on a pod that lacks the object before the last dot"
    } else if field.contains('[') || is_unknown(&parents, field) {
        "a pod has no such field, so the value is always empty"
    } else {
        return None;
    };
    Some(format!("{what}; {ADVICE}"))
}

fn names_an_entry(path: &str) -> bool {
    match path.strip_suffix("']").and_then(|it| it.split_once("['")) {
        Some(("metadata.labels", key)) => Name::Qualified.allows(key),
        Some(("metadata.annotations", key)) => Name::Qualified.allows(&key.to_lowercase()),
        _ => false,
    }
}

fn is_unknown(parents: &[&str], field: &str) -> bool {
    probe(&[parents, &[field]].concat(), json!(true)) == Some(false)
}

/// Whether a pod keeps `value` at this path. `None` if something of another type belongs there.
fn probe(path: &[&str], value: Value) -> Option<bool> {
    let pod = path
        .iter()
        .rfold(value, |inner, name| Value::from_iter([(*name, inner)]));
    let kept = serde_json::to_value(Pod::deserialize(&pod).ok()?).ok()?;
    Some(
        !path
            .iter()
            .fold(&kept, |value, name| &value[name])
            .is_null(),
    )
}

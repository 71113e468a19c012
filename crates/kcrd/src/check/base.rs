//! `--base`: what is deployed now.

use std::borrow::Cow;

use serde_json::Value;

use crate::index::Index;

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// The form that `object`, which is in `file`, has in the base.
///
/// Overlays for two clusters often repeat a name, so a file of the same path is preferred.
pub(super) fn old_form<'a>(
    base: &'a Index<'_>,
    object: &Value,
    file: &str,
) -> Option<Cow<'a, Value>> {
    let old = base.nearest_copy(object, file)?.object();
    // `kubectl apply` keeps what a cluster has added since, so leaving that out changes nothing.
    let applied = old["metadata"]["annotations"][LAST_APPLIED].as_str();
    let applied = applied.and_then(|it| serde_json::from_str::<Value>(it).ok());
    let applied = applied.filter(|it| it["kind"] == old["kind"]);
    let mut old = applied.map_or(Cow::Borrowed(old), |mut applied| {
        // Some updates are refused only while a release is under way.
        if let (Some(fields), Some(status)) = (applied.as_object_mut(), old.get("status")) {
            fields.insert("status".into(), status.clone());
        }
        Cow::Owned(applied)
    });
    // A manifest may leave its namespace to the command line on one side only.
    let namespace = &object["metadata"]["namespace"];
    if old["metadata"]["namespace"] != *namespace
        && let Some(Value::Object(metadata)) = old.to_mut().get_mut("metadata")
    {
        match namespace {
            Value::Null => metadata.remove("namespace"),
            _ => metadata.insert("namespace".into(), namespace.clone()),
        };
    }
    Some(old)
}

/// Whether applying `new` changes nothing of `old`. An apply never sets a status.
pub(super) fn is_unchanged(new: &Value, old: &Value) -> bool {
    let (Value::Object(new), Value::Object(old)) = (new, old) else {
        return false;
    };
    let mut keys = new.keys().chain(old.keys());
    keys.all(|key| key == "status" || new.get(key) == old.get(key))
}

//! `--base`: what is deployed now.

use std::borrow::Cow;
use std::path::Path;

use serde_json::Value;

use crate::index::{Entry, Index};

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// The form that `object`, which is in `file`, has in the base.
///
/// Overlays for two clusters often repeat a name, so a file of the same path is preferred.
pub(super) fn old_form<'a>(
    base: &'a Index<'_>,
    object: &Value,
    file: &str,
) -> Option<Cow<'a, Value>> {
    let likeness = |entry: &&Entry<'_>| {
        let [ours, theirs] = [file, entry.source.name()].map(|it| Path::new(it).iter().rev());
        ours.zip(theirs).take_while(|(a, b)| a == b).count()
    };
    let old = base.copies_of(object).max_by_key(likeness)?.object();
    // `kubectl apply` keeps what a cluster has added since, so leaving that out changes nothing.
    let applied = old["metadata"]["annotations"][LAST_APPLIED].as_str();
    let applied = applied.and_then(|it| serde_json::from_str::<Value>(it).ok());
    let applied = applied.filter(|it| it["kind"] == old["kind"]);
    let mut old = applied.map_or(Cow::Borrowed(old), Cow::Owned);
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

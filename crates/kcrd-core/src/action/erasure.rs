//! Tells from `managedFields` what a write through an older version would erase.

use kube_core::ObjectMeta;
use serde_json::Value;

use super::ActionError;

/// [`ActionError::WouldErase`] if a manager set any of `paths` through the `apiVersion` `version`.
///
/// A path is dotted, and `*` stands for any key of a map. A list without keys is recorded as a whole,
/// so its path ends at the list. If a cache has thrown the record away, all of `paths` are at risk.
pub fn refuse_erasure(
    metadata: &ObjectMeta,
    version: &str,
    paths: &[&str],
) -> Result<(), ActionError> {
    let entries = match &metadata.managed_fields {
        Some(entries) => entries.as_slice(),
        None if metadata.uid.is_some() => &[],
        // It did not come from a server.
        None => return Ok(()),
    };
    let is_at_risk = |path: &str| {
        let mut records = entries
            .iter()
            .filter(|it| it.api_version.as_deref() == Some(version))
            .filter_map(|it| it.fields_v1.as_ref());
        entries.is_empty() || records.any(|it| holds(&it.0, path))
    };
    let at_risk: Vec<&str> = paths.iter().copied().filter(|it| is_at_risk(it)).collect();
    if at_risk.is_empty() {
        return Ok(());
    }
    Err(would_erase(&at_risk, version))
}

/// [`ActionError::WouldErase`], for fields that only the `apiVersion` `version` has.
pub fn would_erase(paths: &[&str], version: &str) -> ActionError {
    ActionError::WouldErase {
        fields: paths.iter().map(|&it| it.to_owned()).collect(),
        version: version.to_owned(),
    }
}

fn holds(record: &Value, path: &str) -> bool {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    let mut children = record.as_object().into_iter().flatten();
    children.any(|(key, child)| {
        let is_match = key
            .strip_prefix("f:")
            .is_some_and(|it| name == "*" || name == it);
        is_match && (rest.is_empty() || holds(child, rest))
    })
}

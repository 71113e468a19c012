//! Patches that are applied in memory, for a controller's unit tests.

use kube_core::Resource;
use kube_core::params::Patch;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Why an API server would not take a patch.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatchError {
    /// 409: the patch was made from another version of the object.
    #[error("the object has changed since the patch was made")]
    Conflict,
    /// The patch names a place that the object lacks, or is of a sort that only a server can apply.
    #[error("{0}")]
    Invalid(String),
}

/// Applies an action's patch to an object, as the API server would. Every resource has it.
///
/// A change gives the object its next `resourceVersion`, and a change to the spec its next
/// `generation`, which leaves the status stale. No schema, webhook or controller has a say, and a
/// server-side apply is an error.
pub trait Patched: Resource + Serialize + DeserializeOwned {
    /// The object after `Api::patch`, which leaves the status alone.
    fn patched(&self, patch: &Patch<Value>) -> Result<Self, PatchError> {
        write(self, patch, false)
    }

    /// The object after `Api::patch_status`, which leaves all else alone.
    fn status_patched(&self, patch: &Patch<Value>) -> Result<Self, PatchError> {
        write(self, patch, true)
    }
}

impl<K: Resource + Serialize + DeserializeOwned> Patched for K {}

/// Gives an object what a create would, where it lacks that. The actions need a `resourceVersion`.
#[doc(hidden)]
pub fn stamp(object: &mut impl Resource) {
    let metadata = object.meta_mut();
    metadata.resource_version.get_or_insert_with(|| "1".into());
    metadata.generation.get_or_insert(1);
}

/// Gives an object the `resourceVersion` that a write would.
#[doc(hidden)]
pub fn touch(object: &mut impl Resource) {
    let version = &mut object.meta_mut().resource_version;
    let number: Option<u64> = version.as_ref().and_then(|it| it.parse().ok());
    *version = Some(number.unwrap_or(0).wrapping_add(1).to_string());
}

fn write<K: Patched>(object: &K, patch: &Patch<Value>, is_status: bool) -> Result<K, PatchError> {
    let old = serde_json::to_value(object).map_err(invalid)?;
    let mut sent = old.clone();
    match patch {
        Patch::Merge(fields) => json_patch::merge(&mut sent, fields),
        Patch::Json(operations) => json_patch::patch(&mut sent, operations).map_err(invalid)?,
        _ => {
            return Err(invalid(
                "only a merge patch or a JSON Patch applies in memory",
            ));
        }
    }
    if sent["metadata"]["resourceVersion"] != old["metadata"]["resourceVersion"] {
        return Err(PatchError::Conflict);
    }
    let (rest, status) = if is_status {
        (&old, &sent)
    } else {
        (&sent, &old)
    };
    let mut new = rest.as_object().cloned().unwrap_or_default();
    new.remove("status");
    new.extend(
        status
            .get("status")
            .map(|it| ("status".to_owned(), it.clone())),
    );
    let new = Value::Object(new);
    let mut written = K::deserialize(&new).map_err(invalid)?;
    if new != old {
        touch(&mut written);
    }
    if new["spec"] != old["spec"] {
        let generation = written.meta_mut().generation.get_or_insert(1);
        *generation = generation.saturating_add(1);
    }
    Ok(written)
}

fn invalid(reason: impl ToString) -> PatchError {
    PatchError::Invalid(reason.to_string())
}

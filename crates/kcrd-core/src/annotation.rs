//! Annotations that hold JSON.

use kube_core::ObjectMeta;
use serde::de::DeserializeOwned;

/// An annotation whose value is not the JSON that its key calls for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the annotation {key} cannot be read: {reason}")]
#[non_exhaustive]
pub struct AnnotationError {
    /// The annotation's key.
    pub key: String,
    /// What is wrong with its value, and where.
    pub reason: String,
}

/// Decodes the first of these annotations that the object has.
pub fn json_annotation<T: DeserializeOwned>(
    metadata: &ObjectMeta,
    keys: &[&str],
) -> Result<Option<T>, AnnotationError> {
    let lookup = |&key| Some((key, metadata.annotations.as_ref()?.get(key)?));
    let Some((key, json)) = keys.iter().find_map(lookup) else {
        return Ok(None);
    };
    serde_json::from_str(json).map_err(|error| AnnotationError {
        key: key.to_owned(),
        reason: error.to_string(),
    })
}

//! Annotations that hold JSON.

use kube_core::ObjectMeta;

use crate::wire::field::Field;
use crate::wire::notes::Notes;
use crate::wire::read::fill;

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
pub fn json_annotation<T: Field>(
    metadata: &ObjectMeta,
    keys: &[&str],
) -> Result<Option<T>, AnnotationError> {
    let lookup = |&key| Some((key, metadata.annotations.as_ref()?.get(key)?));
    let Some((key, json)) = keys.iter().find_map(lookup) else {
        return Ok(None);
    };
    let error = |reason: &dyn ToString| AnnotationError {
        key: key.to_owned(),
        reason: reason.to_string(),
    };
    let (mut value, mut notes) = (None, Notes::keeping());
    let text = &mut serde_json::Deserializer::from_str(json);
    let read = fill(&mut value, &mut *text, &mut notes).and_then(|()| text.end());
    read.map_err(|it| error(&it))?;
    notes
        .unreadable()
        .first()
        .map_or(Ok(value), |it| Err(error(it)))
}

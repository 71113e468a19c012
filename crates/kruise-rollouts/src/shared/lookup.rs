//! Reading annotations and references as the operator does.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

use super::v1beta1::ObjectRef;

/// The value of an annotation, unless it is absent or empty.
pub(crate) fn annotation<'a>(metadata: &'a ObjectMeta, key: &str) -> Option<&'a str> {
    let value = metadata.annotations.as_ref()?.get(key)?;
    Some(value.as_str()).filter(|it| !it.is_empty())
}

impl ObjectRef {
    /// The group, which is empty for a malformed `apiVersion`, and the kind.
    pub(crate) fn group_and_kind(&self) -> (&str, &str) {
        match self.api_version.split_once('/') {
            Some((group, version)) if !version.contains('/') => (group, &self.kind),
            _ => ("", &self.kind),
        }
    }
}

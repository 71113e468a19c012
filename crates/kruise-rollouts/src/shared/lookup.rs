//! Reading annotations and references as the operator does.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::Lookup;
use kcrd_core::internal::FieldPath;
use serde_json::Value;

use super::v1beta1::ObjectRef;

/// The value of an annotation, unless it is absent or empty.
pub(crate) fn annotation<'a>(metadata: &'a ObjectMeta, key: &str) -> Option<&'a str> {
    let value = metadata.annotations.as_ref()?.get(key)?;
    Some(value.as_str()).filter(|it| !it.is_empty())
}

/// An object of this group and kind in the namespace of the one with `metadata`.
pub(crate) fn neighbour<'a>(
    others: &'a dyn Lookup,
    metadata: &ObjectMeta,
    (group, kind): (&str, &str),
    name: &str,
) -> Option<&'a Value> {
    let namespace = metadata.namespace.as_deref().unwrap_or_default();
    others.get(group, kind, Some(namespace), name)
}

/// An object that another one names, in its own namespace.
pub(crate) struct Reference<'a> {
    /// Where the name stands.
    pub path: FieldPath,
    /// The group and the kind.
    pub kind: (&'a str, &'a str),
    pub name: &'a str,
}

impl Reference<'_> {
    /// What to say if `others` lacks the object. An empty name is a fault of its own.
    pub(crate) fn absence(&self, others: &dyn Lookup, owner: &ObjectMeta) -> Option<String> {
        let Self { kind, name, .. } = *self;
        (!name.is_empty() && neighbour(others, owner, kind, name).is_none()).then(|| {
            format!(
                "there is no {} {name:?} in this namespace, and the operator waits for it; add it, \
                 or correct the name",
                kind.1.escape_debug()
            )
        })
    }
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

//! What `metadata.managedFields` says that a field manager owns.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ManagedFieldsEntry;
use kube_core::ObjectMeta;
use serde_json::Value;

/// Whether the entry records the applies of `manager` to this subresource, or with `""` to the object.
pub(super) fn is_apply_of(entry: &ManagedFieldsEntry, manager: &str, subresource: &str) -> bool {
    entry.manager.as_deref() == Some(manager)
        && entry.operation.as_deref() == Some("Apply")
        && entry.subresource.as_deref().unwrap_or_default() == subresource
}

/// The entry's `fieldsV1`.
pub(super) fn fields(entry: &ManagedFieldsEntry) -> &Value {
    entry.fields_v1.as_ref().map_or(&Value::Null, |it| &it.0)
}

/// Whether `manager` has applied the field at a JSON pointer, or the record is gone.
pub(super) fn may_own(metadata: &ObjectMeta, manager: &str, at: &str) -> bool {
    let entries = metadata.managed_fields.as_deref().unwrap_or_default();
    let mut own = entries.iter().filter(|it| is_apply_of(it, manager, ""));
    entries.is_empty() || own.any(|it| fields(it).pointer(&at.replace('/', "/f:")).is_some())
}

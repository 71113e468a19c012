//! Takes an object over from the tools that wrote it before.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{FieldsV1, ManagedFieldsEntry};
use kube_core::Resource;
use kube_core::params::Patch;
use serde::Serialize;
use serde_json::{Value, json};

use super::owned::{fields, is_apply_of};
use super::zeros::encode;
use crate::action::ActionError;
use crate::action::build::{check_write, guarded_replace, not_applicable};

/// The patch that gives the field manager `manager` each field that the managers `from` own, or
/// `None` if they own none. It does what client-go's `csaupgrade` does.
///
/// The server keeps a field that you stop setting for as long as another manager owns it too. After
/// this patch, your next apply removes each of their fields that it does not set, `replicas` included.
///
/// `kubectl apply` is the manager `kubectl-client-side-apply`, or `kubectl` with `--server-side`.
/// Send the patch with `Api::patch`. The server answers 409 Conflict if `live` is out of date. It is
/// an error for an object without `managedFields`, as from a [`Lean`](crate::Lean) cache.
pub fn adopt<K: Resource + Serialize>(
    live: &K,
    from: &[&str],
    manager: &str,
) -> Result<Option<Patch<Value>>, ActionError> {
    let Some(entries) = live.meta().managed_fields.clone() else {
        return Err(not_applicable(
            "the object has no metadata.managedFields; read it from the API server, and not as Lean",
        ));
    };
    let is_own = |entry: &ManagedFieldsEntry| is_apply_of(entry, manager, "");
    let (mut taken, mut kept): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| {
        let is_named = from.contains(&entry.manager.as_deref().unwrap_or_default());
        is_own(entry) || is_named && entry.subresource.as_deref().is_none_or(str::is_empty)
    });
    if taken.iter().all(is_own) {
        return Ok(None);
    }
    check_write(live)?;
    taken.sort_by_key(|it| !is_own(it));
    kept.extend(
        taken
            .into_iter()
            .reduce(|mut own, entry| {
                let mut all = fields(&own).clone();
                unite(&mut all, fields(&entry));
                own.fields_v1 = Some(FieldsV1(all));
                own
            })
            .map(|own| ManagedFieldsEntry {
                manager: Some(manager.to_owned()),
                operation: Some("Apply".to_owned()),
                ..own
            }),
    );
    guarded_replace(live.meta(), "metadata.managedFields", encode(&kept)).map(Some)
}

/// Adds one `fieldsV1` to another. A field is a member if it has no children, or the child `.`.
fn unite(into: &mut Value, from: &Value) {
    let (Value::Object(ours), Value::Object(theirs)) = (&mut *into, from) else {
        if into.is_null() {
            into.clone_from(from);
        }
        return;
    };
    if ours.is_empty() != theirs.is_empty() {
        ours.insert(".".to_owned(), json!({}));
    }
    for (key, child) in theirs {
        unite(ours.entry(key).or_insert(Value::Null), child);
    }
}

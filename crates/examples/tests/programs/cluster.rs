//! Objects in the test cluster's default namespace.

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::{Value, json};
use testkit::kubectl_ok;

/// The live tests install the same CRDs, so they take turns.
pub(crate) fn take_turn() -> MutexGuard<'static, ()> {
    static CLUSTER: Mutex<()> = Mutex::new(());
    CLUSTER.lock().unwrap_or_else(PoisonError::into_inner)
}

#[track_caller]
pub(crate) fn create(object: &Value) {
    kubectl_ok(&["create", "-f", "-"], &object.to_string());
}

#[track_caller]
pub(crate) fn get(resource: &str, name: &str) -> Value {
    serde_json::from_str(&kubectl_ok(&["get", resource, name, "-o=json"], "")).unwrap()
}

/// Merges into the status, as the operator would write it.
#[track_caller]
pub(crate) fn set_status(resource: &str, name: &str, status: Value) {
    let patch = format!("--patch={}", json!({ "status": status }));
    let args = [
        "patch",
        resource,
        name,
        "--subresource=status",
        "--type=merge",
        &patch,
    ];
    kubectl_ok(&args, "");
}

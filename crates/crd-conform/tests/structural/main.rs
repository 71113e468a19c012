//! The API server's verdict, without the server.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[cfg(feature = "cel")]
mod cel;
mod corpus;
#[cfg(feature = "cel")]
mod cost;
mod definitions;
mod keywords;
mod options;
mod updates;
#[cfg(not(feature = "cel"))]
mod without_cel;

use serde_json::{Value, json};

/// The CRD of `Widget`, with a status subresource and these properties in its spec.
fn widget_crd(properties: Value) -> Value {
    let status = json!({"type": "object", "properties": {"ready": {"type": "integer"}}});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": "widgets.structural.example.com"},
        "spec": {
            "group": "structural.example.com",
            "scope": "Namespaced",
            "names": {"kind": "Widget", "plural": "widgets"},
            "versions": [{
                "name": "v1", "served": true, "storage": true,
                "subresources": {"status": {}},
                "schema": {"openAPIV3Schema": {"type": "object", "properties": {
                    "spec": {"type": "object", "properties": properties},
                    "status": status,
                }}},
            }],
        },
    })
}

/// Live tests run side by side, so each installs its CRD in a group of its own.
fn crd_in_group(mut crd: Value, group: &str) -> Value {
    crd["metadata"]["name"] = format!("widgets.{group}").into();
    crd["spec"]["group"] = group.into();
    crd
}

fn widget(spec: Value) -> Value {
    json!({
        "apiVersion": "structural.example.com/v1",
        "kind": "Widget",
        "metadata": {"name": "w"},
        "spec": spec,
    })
}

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
use testkit::kubectl;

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

/// For each CRD, whether a create with strict field validation would succeed.
fn server_accepts(crds: &[Value]) -> Vec<bool> {
    let mut stream = String::new();
    for (number, crd) in crds.iter().enumerate() {
        let mut crd = crd.clone();
        crd["metadata"]["labels"] = json!({"case": number.to_string()});
        stream += &format!("{crd}\n");
    }
    let format = "jsonpath={.metadata.labels.case} ";
    let args = [
        "create",
        "--dry-run=server",
        "--validate=strict",
        "-o",
        format,
        "-f",
        "-",
    ];
    let output = String::from_utf8(kubectl(&args, &stream).stdout).unwrap();
    let mut accepted = vec![false; crds.len()];
    for number in output.split_whitespace() {
        accepted[number.parse::<usize>().unwrap()] = true;
    }
    accepted
}

fn widget(spec: Value) -> Value {
    json!({
        "apiVersion": "structural.example.com/v1",
        "kind": "Widget",
        "metadata": {"name": "w"},
        "spec": spec,
    })
}

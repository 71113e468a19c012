//! What `#[resource]` does with the `#[kube]` options that none of the four groups uses.
#![allow(
    unexpected_cfgs,
    unreachable_pub,
    reason = "the attributes are written for the public types of an API crate"
)]

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::{WebhookDefaults, api, kind, resource};
use kube_core::CustomResourceExt;
use serde_json::json;

/// A kind for this test, in a group that has a release.
#[resource("policy.kruise.io/v1alpha1")]
#[kube(namespaced, selectable = ".spec.colour", deprecated = "use v2")]
pub struct Paint {
    /// Its name.
    pub metadata: ObjectMeta,
    /// What is wanted.
    pub spec: PaintSpec,
}

/// What is wanted.
#[api]
pub struct PaintSpec {
    /// Any word.
    pub colour: Option<String>,
}

kind! {
    name: KIND,
    versions: [Paint],
    rules: &[],
}

impl WebhookDefaults for Paint {}

#[test]
fn selectable_fields_and_a_deprecation_reach_the_crd() {
    let version = &json!(Paint::crd())["spec"]["versions"][0];
    assert_eq!(
        version["selectableFields"],
        json!([{ "jsonPath": ".spec.colour" }])
    );
    assert_eq!(version["deprecated"], true);
    assert_eq!(version["deprecationWarning"], "use v2");
}

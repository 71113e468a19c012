use kruise_apps::{Convert, v1beta1};
use testkit::object;

use super::V1BETA1;
use crate::job_support::{as_v1alpha1, assert_lossless_conversion};

#[test]
fn common_fields_are_copied() {
    assert_lossless_conversion(
        "NodeImage",
        V1BETA1,
        "status={desired: 1, waiting: 1, imageStatuses: {redis: {tags: [{tag: '7', phase: Waiting, imageID: x}]}}}",
    );
}

#[test]
fn a_secrets_mode_is_reported_as_lost() {
    let node: v1beta1::NodeImage = object(
        V1BETA1,
        "spec.images[example.com/shop].pullSecrets[0].mode=batch",
    );
    let converted = node.convert().unwrap();
    assert_eq!(converted.object, object(&as_v1alpha1(V1BETA1), ""));
    let paths: Vec<&str> = converted.lost.iter().map(|it| &*it.path).collect();
    assert_eq!(paths, ["spec.images[example.com/shop].pullSecrets[0].mode"]);
}

#[test]
fn missing_tags_become_an_empty_list() {
    let node = testkit::edited(&as_v1alpha1(V1BETA1), "spec.images={redis: {}}");
    let kind = kruise_apps::KINDS
        .iter()
        .find(|it| it.name() == "NodeImage");
    let json = kind.unwrap().convert(&node, "v1beta1").unwrap().object;
    assert_eq!(
        json["spec"]["images"]["redis"]["tags"],
        serde_json::json!([])
    );
}

#[test]
fn a_write_through_v1alpha1_is_unsafe_once_v1beta1_wrote_a_pull_secret() {
    let is_safe = |field| {
        let images = format!("{{'f:images': {{'f:example.com/web': {{'f:{field}': {{}}}}}}}}");
        let entry =
            format!("{{apiVersion: apps.kruise.io/v1beta1, fieldsV1: {{'f:spec': {images}}}}}");
        let node: kruise_apps::v1alpha1::NodeImage =
            testkit::object("{}", &format!("metadata.managedFields=[{entry}]"));
        node.check_write().is_ok()
    };
    assert!(is_safe("tags") && !is_safe("pullSecrets"));
}

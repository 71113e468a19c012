use k8s_openapi::jiff::Timestamp;
use kruise_apps::Defaults;
use kruise_apps::{v1alpha1, v1beta1};
use testkit::object;

use super::V1BETA1;
use crate::job_support::{as_v1alpha1, assert_defaults};

#[track_caller]
fn in_both_versions(given: &str, added: &str) {
    assert_defaults::<v1beta1::NodeImage>(V1BETA1, given, added);
    assert_defaults::<v1alpha1::NodeImage>(&as_v1alpha1(V1BETA1), given, added);
}

#[test]
fn retry_settings_are_filled_and_the_time_to_live_is_not() {
    in_both_versions(
        "spec.images[example.com/shop].tags[0].pullPolicy=null",
        "spec.images[example.com/shop].tags[0].pullPolicy.timeoutSeconds=600; spec.images[example.com/shop].tags[0].pullPolicy.backoffLimit=3",
    );
}

#[test]
fn status_tags_are_sorted_by_bytes() {
    in_both_versions(
        "spec.images[example.com/shop].tags[0].pullPolicy.timeoutSeconds=600; spec.images[example.com/shop].tags[0].pullPolicy.backoffLimit=3; status={desired: 2, imageStatuses: {redis: {tags: [{tag: a, phase: Waiting}, {tag: B, phase: Failed}]}}}",
        "status.imageStatuses.redis.tags=[{tag: B, phase: Failed}, {tag: a, phase: Waiting}]",
    );
}

#[test]
fn tags_are_sorted_and_dated() {
    let mut node: v1beta1::NodeImage = object(
        V1BETA1,
        "spec.images={redis: {tags: [{tag: '9'}, {tag: '10'}]}}",
    );
    let before = Timestamp::now().as_second();
    node.apply_defaults();
    let tags = &node.spec.images.as_ref().unwrap()["redis"].tags;
    assert_eq!([&tags[0].tag, &tags[1].tag], ["10", "9"]);
    let created = tags[0].created_at.as_ref().unwrap().0;
    assert!(created.as_second() >= before && created.subsec_nanosecond() == 0);
}

use kruise_rollouts::{History, Release, v1alpha1, v1beta1};
use testkit::object;

use super::V1BETA1;

#[test]
fn each_release_drops_what_it_lacks() {
    let release: v1alpha1::BatchRelease = object(
        &super::v1alpha1(),
        "spec.releasePlan.batches[0].pauseSeconds=30",
    );
    let dropped = release.dropped_by(Release::RolloutsV0_5_5).unwrap();
    assert_eq!(
        dropped.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "spec.releasePlan.batches[0].pauseSeconds (first kept by rollouts-v0.1.1)",
            "spec.releasePlan.enableExtraWorkloadForCanary (first kept by rollouts-v0.6.2)",
            "spec.releasePlan.rollingStyle (first kept by rollouts-v0.6.2)",
        ]
    );
}

#[test]
fn the_nulls_that_go_writes_decode() {
    let release: v1beta1::BatchRelease = object(V1BETA1, "spec.releasePlan={batches: null}");
    assert_eq!(release.spec.release_plan, Default::default());
}

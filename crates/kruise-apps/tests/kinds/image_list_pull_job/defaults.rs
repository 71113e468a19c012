use kruise_apps::{v1alpha1, v1beta1};

use super::V1BETA1;
use crate::job_support::{as_v1alpha1, assert_defaults};

#[track_caller]
fn in_both_versions(given: &str, added: &str) {
    assert_defaults::<v1beta1::ImageListPullJob>(V1BETA1, given, added);
    assert_defaults::<v1alpha1::ImageListPullJob>(&as_v1alpha1(V1BETA1), given, added);
}

#[test]
fn there_is_no_pull_policy_and_no_finalizer_among_the_defaults() {
    in_both_versions(
        "spec.completionPolicy={}",
        "spec.completionPolicy.type=Always; spec.pullPolicy={timeoutSeconds: 600, backoffLimit: 3}",
    );
}

#[test]
fn given_values_stay() {
    in_both_versions(
        "spec.completionPolicy={type: Never}; spec.pullPolicy={timeoutSeconds: 0, backoffLimit: 0}",
        "",
    );
}

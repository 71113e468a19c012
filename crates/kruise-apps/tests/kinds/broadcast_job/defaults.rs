use kruise_apps::{v1alpha1, v1beta1};

use super::V1BETA1;
use crate::job_support::{as_v1alpha1, assert_defaults};

#[track_caller]
fn in_both_versions(given: &str, added: &str) {
    assert_defaults::<v1beta1::BroadcastJob>(V1BETA1, given, added);
    assert_defaults::<v1alpha1::BroadcastJob>(&as_v1alpha1(V1BETA1), given, added);
}

#[test]
fn absent_and_empty_fields_are_filled() {
    in_both_versions(
        "spec.parallelism=null; spec.completionPolicy=null; spec.failurePolicy={type: ''}",
        "spec.parallelism=2147483647; spec.completionPolicy.type=Always; spec.failurePolicy.type=FailFast",
    );
}

#[test]
fn given_values_stay() {
    in_both_versions(
        "spec.parallelism=0; spec.completionPolicy={type: Never}",
        "",
    );
}

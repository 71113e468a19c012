use kruise_apps::Release::{KruiseV1_8_4, KruiseV1_9_0};
use kruise_apps::{Admission, OperatorConfig, v1alpha1, v1beta1};
use testkit::object;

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

#[test]
fn only_an_older_release_without_pod_defaults_supplies_the_restart_policy() {
    let job: v1alpha1::BroadcastJob = object(
        &as_v1alpha1(V1BETA1),
        "spec.template.spec.restartPolicy=null",
    );
    for (release, gate, is_accepted) in [
        (KruiseV1_8_4, true, true),
        (KruiseV1_8_4, false, false),
        (KruiseV1_9_0, true, false),
    ] {
        let mut config = OperatorConfig::default();
        config.set_release(release);
        config.template_no_defaults_gate = gate;
        assert_eq!(
            job.check_with(&config).is_accepted(),
            is_accepted,
            "{release} {gate}"
        );
    }
}

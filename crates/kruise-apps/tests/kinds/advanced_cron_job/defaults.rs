use kruise_apps::{v1alpha1, v1beta1};

use super::V1BETA1;
use crate::job_support::{as_v1alpha1, assert_defaults};

#[track_caller]
fn in_both_versions(given: &str, added: &str) {
    assert_defaults::<v1beta1::AdvancedCronJob>(V1BETA1, given, added);
    assert_defaults::<v1alpha1::AdvancedCronJob>(&as_v1alpha1(V1BETA1), given, added);
}

#[test]
fn absent_fields_are_filled() {
    in_both_versions(
        "spec.concurrencyPolicy=null",
        "spec.concurrencyPolicy=Allow; spec.paused=false; spec.successfulJobsHistoryLimit=3; spec.failedJobsHistoryLimit=1",
    );
}

#[test]
fn given_values_stay() {
    in_both_versions(
        "spec.paused=true; spec.successfulJobsHistoryLimit=0; spec.failedJobsHistoryLimit=0",
        "",
    );
}

const LIMITS: &str =
    "spec.paused=false; spec.successfulJobsHistoryLimit=3; spec.failedJobsHistoryLimit=1";

#[test]
fn a_broadcast_job_gets_none_of_its_own_defaults() {
    in_both_versions(super::BROADCAST, LIMITS);
}

#[test]
fn an_image_job_is_filled_only_if_it_lacks_its_completion_type() {
    let (pull, job) = (super::PULL, "spec.template.imageListPullJobTemplate.spec");
    assert_defaults::<v1beta1::AdvancedCronJob>(
        V1BETA1,
        &format!("{pull}; spec.concurrencyPolicy=null"),
        &format!(
            "{LIMITS}; spec.concurrencyPolicy=Replace; {job}.completionPolicy.type=Always; {job}.imagePullPolicy=IfNotPresent; {job}.pullPolicy={{timeoutSeconds: 600, backoffLimit: 3}}"
        ),
    );
    assert_defaults::<v1beta1::AdvancedCronJob>(
        V1BETA1,
        &format!("{pull}; {job}.completionPolicy.type=Always"),
        LIMITS,
    );
}

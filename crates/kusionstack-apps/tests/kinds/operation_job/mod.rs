mod progress;
mod rules;

use kusionstack_apps::v1alpha1::OperationJob;

use crate::support::assert_defaults;

const FIXTURE: &str = include_str!("../../fixtures/operation_job.yaml");

#[test]
fn defaults_fill_only_what_is_absent() {
    assert_defaults::<OperationJob>(
        FIXTURE,
        "",
        "spec.activeDeadlineSeconds=10800; spec.TTLSecondsAfterFinished=1800",
    );
    assert_defaults::<OperationJob>(
        FIXTURE,
        "spec.activeDeadlineSeconds=0; spec.TTLSecondsAfterFinished=0",
        "",
    );
}

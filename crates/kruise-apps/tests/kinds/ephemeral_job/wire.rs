use kruise_apps::v1alpha1::{EphemeralJob, EphemeralJobConditionType};
use kruise_apps::{HasConditions, Pause};
use kube_core::params::Patch;
use serde_json::json;
use testkit::object;

use super::V1ALPHA1;
use crate::job_support::assert_defaults;

#[test]
fn nothing_is_defaulted() {
    assert_defaults::<EphemeralJob>(V1ALPHA1, "spec.parallelism=null", "");
}

#[test]
fn a_status_as_go_writes_it_decodes() {
    let job: EphemeralJob = object(
        V1ALPHA1,
        "status={phase: '', match: 4, conditions: [{type: Initialized, status: 'True', lastProbeTime: null, lastTransitionTime: null}]}",
    );
    assert!(job.is_condition_true(EphemeralJobConditionType::Initialized));
    assert_eq!(job.status.unwrap().matches, Some(4));
}

#[test]
fn pausing_sets_one_flag() {
    assert_eq!(
        EphemeralJob::default().pause(),
        Ok(Patch::Merge(json!({ "spec": { "paused": true } })))
    );
}

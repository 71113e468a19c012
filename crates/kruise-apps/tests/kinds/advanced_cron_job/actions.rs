use kruise_apps::{Pause, v1alpha1, v1beta1};
use kube_core::params::Patch;
use serde_json::json;

#[test]
fn pausing_sets_one_flag() {
    assert_eq!(
        v1beta1::AdvancedCronJob::default().pause(),
        Ok(Patch::Merge(json!({ "spec": { "paused": true } })))
    );
    assert_eq!(
        v1alpha1::AdvancedCronJob::default().resume(),
        Ok(Patch::Merge(json!({ "spec": { "paused": false } })))
    );
}

use kruise_apps::Admission;
use kruise_apps::v1alpha1::PersistentPodState;
use testkit::{edited, object};

use super::V1ALPHA1;

#[test]
fn an_unknown_retention_policy_is_kept_with_a_warning() {
    let edits = "spec.persistentPodStateRetentionPolicy=Forever";
    let state: PersistentPodState = object(V1ALPHA1, edits);
    assert_eq!(
        serde_json::to_value(&state).unwrap(),
        edited(V1ALPHA1, edits)
    );
    let findings = state.check().into_result().unwrap();
    let paths: Vec<_> = findings.warnings().map(|it| &it.path).collect();
    assert_eq!(paths, ["spec.persistentPodStateRetentionPolicy"]);
}

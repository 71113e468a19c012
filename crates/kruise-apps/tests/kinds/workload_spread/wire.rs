use kruise_apps::Release;
use kruise_apps::v1alpha1::{InjectWorkloadSpread, WorkloadSpread};
use testkit::{edited, object};

use super::V1ALPHA1;
use crate::workload::dropped;

#[test]
fn a_patch_keeps_its_maps_lists_and_nulls() {
    let json = edited(
        V1ALPHA1,
        "spec.subsets[0].patch={metadata: {labels: {gone: null}}, spec: {containers: [{name: app, args: [a, null]}]}}",
    );
    let text = json.to_string();
    assert!(text.contains(r#""gone":null"#));
    let spread: WorkloadSpread = serde_json::from_str(&text).unwrap();
    assert_eq!(serde_json::to_value(&spread).unwrap(), json);
}

#[test]
fn the_nulls_that_go_writes_decode() {
    let spread: WorkloadSpread = object(
        V1ALPHA1,
        "spec.subsets=[{name: a, patch: null}]; status.versionedSubsetStatuses.r1=[{name: a, missingReplicas: -1, conditions: [{type: Schedulable, status: 'True', lastTransitionTime: null}]}]",
    );
    assert_eq!(spread.spec.subsets[0].patch, None);
    let revisions = spread.status.unwrap().versioned_subset_statuses.unwrap();
    let subset = &revisions["r1"][0];
    assert_eq!((subset.replicas, subset.missing_replicas), (0, -1));
    assert_eq!(
        subset.conditions.as_ref().unwrap()[0].last_transition_time,
        None
    );
}

#[test]
fn an_older_release_drops_the_target_filter() {
    let edits = "spec.targetFilter.replicasPathList=[spec.workers]";
    let by = |release| dropped::<WorkloadSpread>(V1ALPHA1, edits, release);
    assert_eq!(by(Release::KruiseV1_8_4), [""; 0]);
    assert_eq!(
        by(Release::KruiseV1_7_3),
        ["spec.targetFilter (first kept by kruise-v1.8.4)"]
    );
}

#[test]
fn a_pods_annotation_round_trips() {
    for text in [
        r#"{"name":"checkout","subset":"spot"}"#,
        r#"{"name":"checkout","subset":"spot","uid":"4f1c"}"#,
    ] {
        let pod = object(
            "{}",
            &format!("annotations[apps.kruise.io/matched-workloadspread]='{text}'"),
        );
        let matched = InjectWorkloadSpread::from_metadata(&pod).unwrap().unwrap();
        assert_eq!(matched.subset, "spot");
        assert_eq!(serde_json::to_string(&matched).unwrap(), text);
    }
}

//! What holds for several kinds in the same way.

use kruise_apps::{KINDS, OperatorConfig};
use testkit::{ThereAndBack, edited, kind_named};

use crate::job_support::assert_lossless_conversion;

#[test]
fn a_sound_object_of_a_kind_with_no_mutating_webhook_gets_no_defaults() {
    let status =
        "status={observedGeneration: 1, podStates: {ledger-0: {nodeTopologyLabels: {rack: r4}}}}";
    for (manifest, edits) in [
        (
            include_str!("../fixtures/persistent_pod_state.yaml"),
            status,
        ),
        (include_str!("../fixtures/pod_probe_marker.yaml"), ""),
        (include_str!("../fixtures/workload_spread.yaml"), ""),
    ] {
        let (object, config) = (edited(manifest, edits), OperatorConfig::default());
        let version = &kind_named(KINDS, object["kind"].as_str().unwrap()).versions()[0];
        assert_eq!(version.check(&object, &config).unwrap().to_string(), "");
        assert_eq!(version.with_defaults(&object, &config).unwrap(), object);
    }
}

#[test]
#[rustfmt::skip]
fn versions_that_share_their_types_convert_whole() {
    for (kind, manifest, edits) in [
        ("BroadcastJob", include_str!("../fixtures/broadcast_job.yaml"), "status={phase: '', desired: 3}"),
        ("ImageListPullJob", include_str!("../fixtures/image_list_pull_job.yaml"), "status={desired: 2, failedImageStatuses: [{name: redis}]}"),
        ("ImagePullJob", include_str!("../fixtures/image_pull_job.yaml"), "status={desired: 2, failed: 1, failedNodes: [node-a]}"),
    ] {
        assert_lossless_conversion(kind, manifest, edits);
    }
}

#[test]
fn generated_objects_lose_nothing_in_silence() {
    for kind in [
        "BroadcastJob",
        "ImageListPullJob",
        "ImagePullJob",
        "NodeImage",
    ] {
        for version in ["v1alpha1", "v1beta1"] {
            ThereAndBack::new(KINDS, kind, version).seeds(12).run();
        }
    }
}

//! Decoding, history, defaults and conversion.

use kruise_apps::{Convert, KINDS, OperatorConfig, Release, v1alpha1, v1beta1};
use serde_json::json;
use testkit::{ThereAndBack, object};

use super::STORE;
use crate::workload::{AS_V1ALPHA1, as_v1alpha1, assert_defaults, dropped};

#[test]
fn a_status_may_lack_available_replicas() {
    let set: v1beta1::StatefulSet = object(STORE, "status={replicas: 5, readyReplicas: 5}");
    let status = set.status.unwrap();
    assert_eq!((status.ready_replicas, status.available_replicas), (5, 0));
}

#[test]
fn an_older_release_drops_the_claim_strategy() {
    assert_eq!(
        dropped::<v1beta1::StatefulSet>(
            STORE,
            "spec.volumeClaimUpdateStrategy.type=OnDelete",
            Release::KruiseV1_7_3
        ),
        ["spec.volumeClaimUpdateStrategy (first kept by kruise-v1.8.4)"]
    );
}

#[test]
fn defaults_fill_what_is_absent_or_empty() {
    let config = OperatorConfig::default();
    let given = "spec.replicas=null; spec.podManagementPolicy=''; spec.updateStrategy=null";
    let added = "spec.replicas=1; spec.revisionHistoryLimit=10; spec.podManagementPolicy=OrderedReady; spec.updateStrategy=\
        {type: RollingUpdate, rollingUpdate: {partition: 0, maxUnavailable: 1, podUpdatePolicy: ReCreate, minReadySeconds: 0}}";
    assert_defaults::<v1alpha1::StatefulSet>(&as_v1alpha1(STORE), &config, given, added);
    let added = format!(
        "{added}; spec.persistentVolumeClaimRetentionPolicy={{whenDeleted: Retain, whenScaled: Retain}}"
    );
    assert_defaults::<v1beta1::StatefulSet>(STORE, &config, given, &added);
}

#[test]
fn the_claim_defaults_follow_their_gates() {
    let mut config = OperatorConfig::default();
    config.stateful_set_auto_delete_pvc_gate = false;
    config.stateful_set_auto_resize_pvc_gate = true;
    let given = "spec.revisionHistoryLimit=0; spec.updateStrategy={type: OnDelete}";
    assert_defaults::<v1beta1::StatefulSet>(
        STORE,
        &config,
        given,
        "spec.volumeClaimUpdateStrategy.type=OnDelete",
    );
}

#[test]
fn the_older_version_loses_each_newer_field() {
    let newer = [
        ("spec.volumeClaimUpdateStrategy", "{type: OnDelete}"),
        ("spec.reserveOrdinals", "[1]"),
        ("spec.lifecycle", "{preDelete: {}}"),
        ("spec.scaleStrategy", "{maxUnavailable: 2}"),
        (
            "spec.persistentVolumeClaimRetentionPolicy",
            "{whenScaled: Delete}",
        ),
        ("spec.ordinals", "{start: 1}"),
        ("status.updatedReadyReplicas", "1"),
        ("status.updatedAvailableReplicas", "1"),
        ("status.volumeClaims", "[{volumeClaimName: data}]"),
    ];
    let expected: v1alpha1::StatefulSet =
        object(STORE, &format!("{AS_V1ALPHA1}; status.replicas=5"));
    for (path, value) in newer {
        let set: v1beta1::StatefulSet =
            object(STORE, &format!("status.replicas=5; {path}={value}"));
        let converted = set.convert().unwrap();
        assert_eq!(converted.object, expected);
        assert_eq!(
            converted.lost.iter().map(|it| &it.path).collect::<Vec<_>>(),
            [path]
        );
    }
    let converted = expected.convert().unwrap();
    assert_eq!(
        (converted.object, converted.lost),
        (object(STORE, "status.replicas=5"), vec![])
    );
}

#[test]
fn the_empty_claim_strategy_that_go_always_writes_is_no_loss() {
    let set: v1beta1::StatefulSet = object(STORE, "spec.volumeClaimUpdateStrategy={}");
    assert_eq!(set.convert().unwrap().lost, []);
}

#[test]
fn a_conversion_and_its_return_change_only_what_is_reported() {
    for from in ["v1alpha1", "v1beta1"] {
        ThereAndBack::new(KINDS, "StatefulSet", from)
            .seeds(20)
            .may_change_if(|it, _| {
                it.path == "spec.volumeClaimUpdateStrategy" && it.before == Some(json!({}))
            })
            .run();
    }
}

//! Defaults, progress, actions and annotations.

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kruise_apps::Verdict::{AtPartition, Complete, Paused, Progressing, Stale};
use kruise_apps::v1beta1::{SidecarSet, SidecarSetPodState};
use kruise_apps::{ActionError, Defaults, Pause, Progress, SetImage, SetPartition, v1alpha1};
use kube_core::params::Patch;
use testkit::{edited, object, yaml};

use super::{AS_V1ALPHA1, V1BETA1};

#[test]
fn defaults_fill_what_is_absent_or_empty() {
    let sparse = "spec:
      revisionHistoryLimit: 0
      updateStrategy: {type: ''}
      injectionStrategy: {revision: {policy: ''}}
      patchPodMetadata: [{}]
      initContainers: [{name: i}]
      containers:
        - name: c
          resourcesPolicy: {targetContainersMode: sum, resourcesExpr: {}}
          transferEnv: [{sourceContainerNameFrom: {fieldRef: {fieldPath: p}}}]";
    let mut set: SidecarSet = object(sparse, "");
    set.apply_defaults();
    let expected = edited(
        sparse,
        "spec.updateStrategy={type: RollingUpdate, maxUnavailable: 1, partition: 0}; \
         spec.injectionStrategy.revision.policy=Always; spec.patchPodMetadata[0].patchPolicy=Retain; \
         spec.initContainers[0]={name: i, podInjectPolicy: AfterAppContainer, upgradeStrategy: {upgradeType: ColdUpgrade}, shareVolumePolicy: {type: disabled}}; \
         spec.containers[0].podInjectPolicy=BeforeAppContainer; spec.containers[0].upgradeStrategy.upgradeType=ColdUpgrade; \
         spec.containers[0].shareVolumePolicy.type=disabled; spec.containers[0].resourcesPolicy.targetContainersNameRegex='.*'; \
         spec.containers[0].transferEnv[0].sourceContainerNameFrom.fieldRef.apiVersion=v1",
    );
    assert_eq!(serde_json::to_value(&set.spec).unwrap(), expected["spec"]);

    let mut empty = v1alpha1::SidecarSet::default();
    empty.apply_defaults();
    assert_eq!(empty.spec.revision_history_limit, Some(10));
}

#[test]
fn progress_follows_the_counters() {
    let cases = [
        (10, "{partition: 0}", 10, Complete, 0),
        (10, "{partition: 95%}", 1, AtPartition, 9),
        (10, "{partition: 25%}", 6, Progressing, 3),
        (10, "{paused: true}", 6, Paused, 0),
        (10, "{type: NotUpdate}", 6, Paused, 0),
        (10, "{partition: 100%}", 0, AtPartition, 10),
        (0, "{}", 0, Complete, 0),
        (
            i32::MAX,
            "{partition: 9223372036854775807%}",
            0,
            Progressing,
            i32::MAX - 1,
        ),
        (
            i32::MIN,
            "{partition: 2147483647}",
            i32::MAX,
            Progressing,
            0,
        ),
    ];
    for (matched, strategy, done, verdict, held) in cases {
        let edits = format!(
            "spec.updateStrategy={strategy}; status={{matchedPods: {matched}, updatedReadyPods: {done}}}"
        );
        let report = object::<SidecarSet>(V1BETA1, &edits).progress();
        assert_eq!((report.verdict, report.held), (verdict, held), "{edits}");
        assert_eq!(
            object::<v1alpha1::SidecarSet>(V1BETA1, &format!("{AS_V1ALPHA1}; {edits}")).progress(),
            report
        );
    }
    let behind: SidecarSet = object(
        V1BETA1,
        "metadata.generation=2; status.observedGeneration=1",
    );
    assert_eq!(behind.progress().verdict, Stale);
}

#[test]
fn a_restarting_pod_is_not_one_that_the_partition_holds() {
    let edits = "spec.updateStrategy={partition: 3}; \
        status={matchedPods: 4, updatedPods: 4, updatedReadyPods: 3}";
    assert_eq!(
        object::<SidecarSet>(V1BETA1, edits).progress().verdict,
        Progressing
    );
}

#[test]
fn a_partition_cannot_stand_beside_a_selector() {
    let takes = |strategy, count| {
        let edits = format!("metadata.resourceVersion='7'; spec.updateStrategy={strategy}");
        object::<SidecarSet>(V1BETA1, &edits)
            .set_partition(IntOrString::Int(count))
            .is_ok()
    };
    assert!(takes("{}", 2) && takes("{selector: {}}", 0) && !takes("{selector: {}}", 2));
}

#[test]
fn actions_patch_one_field() {
    let set: SidecarSet = object(
        V1BETA1,
        "metadata.resourceVersion='7'; spec.initContainers=[{name: setup}]",
    );
    assert_eq!(
        set.pause(),
        Ok(Patch::Merge(yaml("spec: {updateStrategy: {paused: true}}")))
    );
    let Ok(Patch::Json(operations)) = set.set_image("setup", "setup:2") else {
        panic!("not a JSON Patch")
    };
    assert_eq!(
        serde_json::to_value(operations).unwrap(),
        yaml(
            "[{op: replace, path: /metadata/resourceVersion, value: '7'}, {op: add, path: /spec/initContainers/0/image, value: 'setup:2'}]"
        )
    );
    assert!(matches!(
        set.set_image("app", "app:2"),
        Err(ActionError::UnknownContainer { .. })
    ));
}

#[test]
fn a_pods_state_is_read_in_both_forms() {
    let pod = r#"metadata:
      annotations:
        kruise.io/sidecarset-hash: '{"mesh":{"updateTimestamp":null,"hash":"7c","sidecarSetName":"mesh","sidecarList":["gate"]}}'
        kruise.io/sidecarset-hash-without-image: '{"mesh":"4b"}'
        kruise.io/sidecarset-inplace-update-state: '{"mesh":{"revision":"7c"}}'
        kruise.io/sidecarset-working-hotupgrade-container: '{"gate":"gate-2"}'"#;
    let read = |edits| SidecarSetPodState::from_metadata(&object::<Pod>(pod, edits).metadata);
    let state = read("").unwrap();
    assert_eq!(state.revisions["mesh"].sidecar_list, ["gate"]);
    assert_eq!(state.revisions_without_image["mesh"].hash, "4b");
    assert_eq!(state.in_place_updates["mesh"].revision, "7c");
    assert_eq!(state.working_containers["gate"], "gate-2");
    assert_eq!(read("metadata={}").unwrap(), SidecarSetPodState::default());
    let error = read("metadata.annotations[kruise.io/sidecarset-hash]=bare").unwrap_err();
    assert!(
        error.to_string().contains("kruise.io/sidecarset-hash"),
        "{error}"
    );
}

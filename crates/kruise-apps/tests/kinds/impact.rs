//! What a change does to running pods.

use kruise_apps::impact::Effect::{InPlace, NewPodsOnly, Nothing, Recreate};
use kruise_apps::impact::{Effect, of_json};
use kruise_apps::{OperatorConfig, Release};
use testkit::edited;

const CLONE_SET: &str = include_str!("../fixtures/clone_set.yaml");
const DAEMON_SET: &str = include_str!("../fixtures/daemon_set.yaml");
const SIDECAR_SET: &str = include_str!("../fixtures/sidecar_set.yaml");
const STATEFUL_SET: &str = include_str!("../fixtures/stateful_set.yaml");
const UNITED: &str = include_str!("../fixtures/united_deployment.yaml");

/// Edits that make the old object, edits that then make the new one, the effect, and a part of the
/// path and message.
type Case<'a> = (&'a str, &'a str, Effect, &'a str);

#[track_caller]
fn assert_cases(base: &str, config: &OperatorConfig, cases: &[Case<'_>]) {
    let expand = |text: &str| {
        let text = text
            .replace("$C", "$T.spec.containers[0]")
            .replace("$U", "spec.updateStrategy");
        text.replace("$T", "spec.template")
            .replace("$S", "spec.template.cloneSetTemplate.spec")
    };
    for &(before, change, effect, said) in cases {
        let old = edited(base, &expand(before));
        let new = edited(&old.to_string(), &expand(change));
        let impact = of_json(&new, &old, config).unwrap();
        assert_eq!(impact.effect, effect, "{change}: {impact}");
        assert!(
            impact.to_string().contains(&expand(said)),
            "{change}: {impact}"
        );
    }
}

#[test]
fn a_clone_set_updates_images_and_metadata_in_place() {
    let reads_label =
        "$C.env=[{name: MODE, valueFrom: {fieldRef: {fieldPath: \"metadata.labels['mode']\"}}}]";
    #[rustfmt::skip]
    assert_cases(CLONE_SET, &OperatorConfig::default(), &[
        ("", "spec.replicas=3; $C.resources.limits.cpu='0.5'; $C.ports[0].protocol=TCP", Nothing, "stay as they are"),
        ("", "$C.image=web:2", InPlace, "$C.image: running pods are updated in place, and the containers concerned restart"),
        ("", "$T.metadata.labels.mode=slow", InPlace, "no container restarts"),
        (reads_label, "$T.metadata.labels.mode=slow", InPlace, "concerned restart"),
        ("", "$C.image=web:2; $C.workingDir=/srv", Recreate, "$C.workingDir"),
        ("$T.spec.initContainers=[{name: i, image: 'i:1'}]", "$T.spec.initContainers[0].image=i:2", Recreate, "cannot change"),
        ("", "$C.image=web:2; $U.type=null", Recreate, "every change"),
        ("", "$C.image=web:2; $U.type=OnDelete", NewPodsOnly, "OnDelete"),
        ("$U.type=InPlaceOnly", "$C.args=[-v]", NewPodsOnly, "InPlaceOnly"),
        ("", "$C.image=web:2; $U.paused=true", InPlace, "once the update is resumed"),
        ("", "$C.image=web:2; $U.partition=20%", InPlace, "the partition holds back"),
        ("", "spec.volumeClaimTemplates[0].spec.storageClassName=slow", NewPodsOnly, "keep their claims"),
    ]);
}

#[test]
fn a_resize_and_new_claims_depend_on_gates_and_on_the_release() {
    let (resize, claims) = (
        "$C.resources.limits.cpu=1",
        "$C.image=web:2; spec.volumeClaimTemplates[0].spec.storageClassName=slow",
    );
    let mut config = OperatorConfig::default();
    assert_cases(
        CLONE_SET,
        &config,
        &[
            ("", resize, Recreate, "InPlaceWorkloadVerticalScaling"),
            ("", claims, InPlace, ""),
        ],
    );

    config.in_place_workload_vertical_scaling_gate = true;
    config.recreate_pod_when_claims_change_gate = true;
    #[rustfmt::skip]
    assert_cases(CLONE_SET, &config, &[
        ("", resize, InPlace, "resized"),
        ("$C.resources.requests={cpu: 500m, memory: 256Mi}", resize, Recreate, "quality of service"),
        ("", "$C.resources.requests.cpu=100m", Recreate, "cannot change"),
        ("", claims, Recreate, "claim templates"),
    ]);

    config.set_release(Release::KruiseV1_7_3);
    assert_cases(
        CLONE_SET,
        &config,
        &[("", resize, Recreate, "cannot change")],
    );
}

#[test]
fn stateful_sets_and_daemon_sets_follow_their_own_strategies() {
    let config = OperatorConfig::default();
    #[rustfmt::skip]
    assert_cases(STATEFUL_SET, &config, &[
        ("", "$C.image=store:8", InPlace, ""),
        ("", "apiVersion=apps.kruise.io/v1alpha1", Nothing, ""),
        ("", "$C.image=store:8; $U.rollingUpdate.podUpdatePolicy=ReCreate", Recreate, ""),
        ("", "$C.image=store:8; $U={type: OnDelete}", NewPodsOnly, ""),
    ]);
    #[rustfmt::skip]
    assert_cases(DAEMON_SET, &config, &[
        ("", "$C.image=agent:4", InPlace, ""),
        ("$U.rollingUpdate.rollingUpdateType=Standard", "$C.image=agent:4", Recreate, "every change"),
        ("$U.rollingUpdate.rollingUpdateType=Standard", "$C.image=agent:4; $U.rollingUpdate.rollingUpdateType=InPlaceIfPossible", Recreate, "readiness gate"),
    ]);
}

#[test]
fn a_united_deployment_follows_its_subsets() {
    let in_place = "$S.updateStrategy.type=InPlaceIfPossible";
    let west = "spec.topology.subsets[1].patch";
    #[rustfmt::skip]
    assert_cases(UNITED, &OperatorConfig::default(), &[
        ("", "spec.replicas=9; spec.topology.subsets[2].name=north", Nothing, ""),
        ("", "$S.minReadySeconds=9", Recreate, "$S.minReadySeconds"),
        (in_place, "$S.minReadySeconds=9", InPlace, "no container restarts"),
        (in_place, "$S.template.spec.containers[0].image=shop:6", InPlace, "$S.template.spec.containers[0].image"),
        (in_place, &format!("{west}.spec.containers=[{{name: shop, image: 'shop:6'}}]"), InPlace, west),
        (in_place, &format!("{west}.spec.priorityClassName=low"), Recreate, west),
    ]);
}

#[test]
fn only_a_sidecars_image_reaches_running_pods() {
    #[rustfmt::skip]
    assert_cases(SIDECAR_SET, &OperatorConfig::default(), &[
        ("", "apiVersion=apps.kruise.io/v1alpha1; $U.maxUnavailable=2; spec.containers[0].resources.limits.cpu='0.2'", Nothing, ""),
        ("", "spec.containers[0].image=shipper:3", InPlace, "spec.containers[0].image"),
        ("", "spec.containers[0].image=shipper:3; spec.imagePullSecrets=[{name: a}]", InPlace, "not the change at spec.imagePullSecrets[0]"),
        ("", "spec.containers[0].image=shipper:3; $U.type=NotUpdate", NewPodsOnly, "NotUpdate"),
        ("", "spec.containers[0].image=shipper:3; spec.containers[0].env[0].value=x", NewPodsOnly, "no later image"),
        ("", "spec.patchPodMetadata=[{annotations: {a: b}}]", NewPodsOnly, "next new image"),
        ("", "spec.selector.matchLabels.logs=all", NewPodsOnly, "spec.selector"),
    ]);
}

#[test]
fn other_objects_have_no_answer() {
    let config = OperatorConfig::default();
    let native = edited(STATEFUL_SET, "apiVersion=apps/v1");
    let (stateful, broken) = (
        edited(STATEFUL_SET, ""),
        edited(STATEFUL_SET, "spec.replicas=many"),
    );
    for (new, old) in [
        (&native, &native),
        (&stateful, &edited(CLONE_SET, "")),
        (&broken, &stateful),
    ] {
        assert_eq!(of_json(new, old, &config), None);
    }
}

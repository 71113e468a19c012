//! What a change does to running pods.

use kruise_apps::impact::Effect::{Delete, InPlace, NewPodsOnly, Nothing, Recreate, Resume};
use kruise_apps::impact::{Effect, Hazard, of_json};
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
        ("", "spec.replicas=30; $C.resources.limits.cpu='0.5'; $C.ports[0].protocol=TCP", Nothing, "stay as they are"),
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
        ("", "$C.image=web:2; $U.partition=100%", InPlace, "no running pod changes yet, since the partition holds back all 10"),
        ("", "$C.image=web:2; spec.volumeClaimTemplates[0].spec.resources.requests.storage=4Gi", InPlace, "at the old size"),
        ("", "$C.args=[-v]", Recreate, "their claims are deleted with them"),
        ("", "$C.image=web:2; $U.maxSurge=3", Recreate, "replaces 3 of 10 running pods"),
        ("", "$C.image=web:2; $U.maxSurge=3", Recreate, "7 of the running pods are updated in place"),
        ("", "spec.replicas=3", Delete, "spec.replicas: scaling in deletes 7 of 10"),
        ("", "spec.scaleStrategy.podsToDelete=[web-a]", Recreate, "replace 1 of the pods"),
        ("", "spec.scaleStrategy.podsToDelete=[web-a]; spec.replicas=9", Delete, "1 of 10"),
        ("spec.replicas=0", "spec.replicas=2; $C.args=[-v]", NewPodsOnly, "no running pod"),
        ("$U.partition=5", "$U.partition=0", Resume, "the higher partition"),
        ("$U.paused=true", "$U.paused=false", Resume, "the pause"),
        ("$U.partition=5", "$U.partition=6", Nothing, ""),
        ("spec.replicas=null", "$C.image=web:2; $U.partition=2", InPlace, "except for those that the partition"),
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
        ("$C.resizePolicy=[{resourceName: cpu, restartPolicy: RestartContainer}]", resize, InPlace, "concerned restart"),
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
        ("", "spec.volumeClaimTemplates[0].spec.resources.requests.storage=30Gi", NewPodsOnly, "keep their old size"),
        ("", "spec.reserveOrdinals=['1-2']", Delete, "spec.reserveOrdinals: the change in reserved ordinals deletes 2 of 5"),
        ("spec.replicas=2147483647", "spec.reserveOrdinals=['5-9223372036854775807']", Delete, "2147483642 of"),
        ("", "spec.ordinals.start=1", Nothing, ""),
        ("spec.reserveOrdinals=[0]", "$C.image=store:8; $U.rollingUpdate.partition=2", InPlace, "holds back 2 of 5"),
    ]);
    #[rustfmt::skip]
    assert_cases(DAEMON_SET, &config, &[
        ("", "$C.image=agent:4", InPlace, ""),
        ("$U.rollingUpdate.rollingUpdateType=Standard", "$C.image=agent:4", Recreate, "every change"),
        ("$U.rollingUpdate.rollingUpdateType=Standard", "$C.image=agent:4; $U.rollingUpdate.rollingUpdateType=InPlaceIfPossible", Recreate, "readiness gate"),
        ("", "$T.spec.nodeSelector.pool=a; $U={type: OnDelete}", Delete, "no longer fit"),
        ("$T.spec.nodeSelector.pool=a", "$T.spec.nodeSelector=null; $U={type: OnDelete}", NewPodsOnly, "OnDelete"),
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
        ("", "spec.replicas=5", Delete, "1 of 6"),
        ("", "spec.topology.subsets[2].name=north", Delete, "\"west\" may get a smaller share"),
        ("", "spec.topology.subsets[1].name=north", Delete, "\"west\" is deleted"),
        (in_place, "$S.minReadySeconds=9; $S.updateStrategy.maxSurge=1", Recreate, "maxSurge replaces some"),
        ("", "$S.minReadySeconds=9; $U.manualUpdate.partitions.east=2", Recreate, "except for those that the partition"),
        ("$U.manualUpdate.partitions.east=2", "$U=null", Resume, "the higher partition"),
    ]);
}

#[test]
fn only_a_sidecars_image_reaches_running_pods() {
    #[rustfmt::skip]
    assert_cases(SIDECAR_SET, &OperatorConfig::default(), &[
        ("", "apiVersion=apps.kruise.io/v1alpha1; $U.maxUnavailable=2; spec.containers[0].resources.limits.cpu='0.2'", Nothing, ""),
        ("", "spec.containers[0].image=shipper:3", InPlace, "spec.containers[0].image"),
        ("", "spec.containers[0].image=shipper:3; spec.imagePullSecrets=[{name: a}]", InPlace, "\nspec.imagePullSecrets[0]: only new pods"),
        ("", "spec.containers[0].image=shipper:3; $U.type=NotUpdate", NewPodsOnly, "NotUpdate"),
        ("", "spec.containers[0].image=shipper:3; spec.containers[0].env[0].value=x", NewPodsOnly, "no later image"),
        ("", "spec.patchPodMetadata=[{annotations: {a: b}}]", NewPodsOnly, "next new image"),
        ("", "spec.selector.matchLabels.logs=all", NewPodsOnly, "spec.selector"),
        ("apiVersion=apps.kruise.io/v1alpha1; spec.namespaceSelector=null; spec.namespace=a", "spec.namespace=b", NewPodsOnly, "spec.namespace: "),
        ("", "spec.injectionStrategy.paused=true", NewPodsOnly, "spec.injectionStrategy"),
    ]);
}

/// Their settings are in `rollingUpdate`, whether or not the configured release serves the version.
#[test]
fn the_unreleased_versions_have_the_same_effects_at_their_own_paths() {
    let mut next = OperatorConfig::default();
    next.set_release(Release::KruiseNext);
    let strategy = "{rollingUpdate: {podUpdatePolicy: InPlaceIfPossible}}";
    let beta = "apiVersion=apps.kruise.io/v1beta1";
    let (set, united) = (
        format!("{beta}; $U={strategy}"),
        format!("{beta}; $S.updateStrategy={strategy}"),
    );
    let image = "$S.template.spec.containers[0].image=shop:6";
    for config in [&next, &OperatorConfig::default()] {
        #[rustfmt::skip]
        assert_cases(CLONE_SET, config, &[
            (&set, "$C.image=web:2", InPlace, "$C.image"),
            (&set, "$C.image=web:2; $U.rollingUpdate.maxSurge=3", Recreate, "$U.rollingUpdate.maxSurge: maxSurge replaces 3 of 10"),
            (&set, "$C.image=web:2; $U.rollingUpdate.partition=4", InPlace, "holds back 4 of 10"),
            (&set, "$C.image=web:2; $U={type: OnDelete}", NewPodsOnly, "OnDelete"),
            (&set, "$C.args=[-v]; $U.rollingUpdate.podUpdatePolicy=InPlaceOnly", NewPodsOnly, "cannot finish"),
            ("", &set, Nothing, ""),
        ]);
        #[rustfmt::skip]
        assert_cases(UNITED, config, &[
            (&united, image, InPlace, "$S.template.spec.containers[0].image"),
            (&united, &format!("{image}; $S.updateStrategy.rollingUpdate.maxSurge=1"), Recreate, "$S.updateStrategy.rollingUpdate.maxSurge"),
            (&united, "$S.scaleStrategy.excludePreparingDelete=true", InPlace, "no container restarts"),
            (beta, image, Recreate, "every change"),
            (beta, "spec.replicas=5", Delete, "1 of 6"),
        ]);
    }
    let alpha = format!("$S.updateStrategy={strategy}");
    assert_cases(UNITED, &next, &[(&alpha, image, InPlace, "")]);
    let excluding = format!("{set}; spec.scaleStrategy.excludePreparingDelete=true");
    let back =
        "apiVersion=apps.kruise.io/v1alpha1; spec.scaleStrategy=null; $U={type: InPlaceIfPossible}";
    assert_cases(
        CLONE_SET,
        &next,
        &[(&excluding, back, Nothing, "erases spec.scaleStrategy")],
    );
}

#[test]
fn a_change_that_hangs_or_erases_is_a_hazard() {
    use Hazard::{CannotFinish, ErasesField};
    let mut config = OperatorConfig::default();
    config.stateful_set_auto_resize_pvc_gate = true;
    let claim = "spec.volumeClaimTemplates[0]";
    let follows = "spec.volumeClaimUpdateStrategy.type=OnPodRollingUpdate";
    let alpha = "apiVersion=apps.kruise.io/v1alpha1";
    let surge = "spec.updateStrategy.rollingUpdate={maxSurge: 1}; spec.template.spec.containers[0].ports=[{containerPort: 80}]";
    let image = "spec.template.spec.containers[0].image=new";
    #[rustfmt::skip]
    let cases = [
        (STATEFUL_SET, "", format!("{claim}.metadata.name=journal"), Some(CannotFinish)),
        (STATEFUL_SET, "spec.replicas=0", format!("{claim}.metadata.name=journal; spec.replicas=1"), None),
        (STATEFUL_SET, "", format!("{follows}; {claim}.spec.storageClassName=slow"), Some(CannotFinish)),
        (STATEFUL_SET, follows, format!("{claim}.spec.resources.requests.storage=30Gi"), None),
        (STATEFUL_SET, "spec.reserveOrdinals=[1]", format!("{alpha}; spec.reserveOrdinals=null"), Some(ErasesField)),
        (STATEFUL_SET, "spec.lifecycle.preDelete.markPodNotReady=true", format!("{alpha}; spec.lifecycle=null"), Some(ErasesField)),
        (STATEFUL_SET, "", alpha.to_owned(), None),
        (DAEMON_SET, &format!("{surge}; spec.template.spec.hostNetwork=true"), image.to_owned(), Some(CannotFinish)),
        (DAEMON_SET, surge, image.to_owned(), None),
        (SIDECAR_SET, "", "spec.containers[0].image=new:2; spec.updateStrategy.maxUnavailable=0".to_owned(), Some(CannotFinish)),
    ];
    for (base, before, change, hazard) in cases {
        let old = edited(base, before);
        let impact = of_json(&edited(&old.to_string(), &change), &old, &config).unwrap();
        assert_eq!(
            impact.all().find_map(|it| it.hazard),
            hazard,
            "{change}: {impact}"
        );
    }
}

#[test]
fn a_complete_workload_has_no_pods_to_resume() {
    let done = "metadata.generation=1; spec.updateStrategy.partition=5; status={observedGeneration: 1, replicas: 10, \
                readyReplicas: 10, availableReplicas: 10, updatedReplicas: 10, updatedReadyReplicas: 10, updatedAvailableReplicas: 10, \
                currentRevision: a, updateRevision: a}";
    let impact = of_json(
        &edited(CLONE_SET, ""),
        &edited(CLONE_SET, done),
        &OperatorConfig::default(),
    );
    assert_eq!(impact.unwrap().effect, Nothing);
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

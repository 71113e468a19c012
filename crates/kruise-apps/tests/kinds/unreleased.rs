//! What only Kruise's main branch has. The functions that take a suite add to their kind's cases.

use k8s_openapi::api::core::v1::{Namespace, Pod};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString::Int;
use kruise_apps::Release::{KruiseNext, KruiseV1_9_0};
use kruise_apps::prelude::*;
use kruise_apps::{KINDS, OperatorConfig, Verdict, inject, v1alpha1, v1beta1};
use kube_core::CustomResourceExt;
use kube_core::params::Patch;
use serde_json::{Value, json};
use testkit::{RuleSuite, ThereAndBack, edited, kind_named, object, yaml};

use crate::workload::{READ, common_rules};

const WEB: &str = include_str!("../fixtures/clone_set.yaml");
const SHOP: &str = include_str!("../fixtures/united_deployment.yaml");
const LOGGING: &str = include_str!("../fixtures/sidecar_set.yaml");
const ROLLING: &str = "spec.updateStrategy.rollingUpdate";
const CANARY: &str = "metadata.annotations={apps.kruise.io/sidecarset-canary: 'true', \
    apps.kruise.io/sidecarset-base: logging}; metadata.name=trial; spec.updateStrategy={type: NotUpdate}";

fn next() -> OperatorConfig {
    let mut config = OperatorConfig::default();
    config.set_release(KruiseNext);
    config
}

fn in_v1beta1(manifest: &str) -> String {
    let object = yaml(manifest);
    let kind = kind_named(KINDS, object["kind"].as_str().unwrap());
    kind.convert(&object, "v1beta1").unwrap().object.to_string()
}

/// Moves the suite to the next release, with no neighbours.
fn start(suite: &mut RuleSuite, bases: &[&str]) {
    suite.config = OperatorConfig::bare();
    suite.config.set_release(KruiseNext);
    suite.alone();
    suite.on(bases);
}

pub(crate) fn clone_set(suite: &mut RuleSuite) {
    start(suite, &[&in_v1beta1(WEB)]);
    common_rules(suite, "cloneset");
    suite.table(
        "~ spec.updateStrategy.rollingUpdate
         update-type | ~.podUpdatePolicy | ='' | =OnDelete
         partition-valid | ~.partition | =12.5% | ='5'
         max-unavailable-valid | ~.maxUnavailable | =0.1% | =some
         max-surge-valid | ~.maxSurge | =-3 | ='%'
         scatter-strategy | ~.scatterStrategy[0].key | =zone | =''
         pre-download-valid | ~.inPlaceUpdateStrategy.imagePreDownloadParallelism | ='3' | =10%
         pre-download-valid | ~.inPlaceUpdateStrategy.imagePreDownloadParallelism | =0 | =-1
         pre-download-valid | ~.inPlaceUpdateStrategy.imagePreDownloadTimeoutSeconds | =0 | =-1
         pre-download-valid | ~.inPlaceUpdateStrategy.imagePreDownloadMinUpdatedReadyPods | =0 | =-1",
    );
    suite.table(
        "~ spec.updateStrategy
         update-type | ~.type | ~={type: OnDelete} | ~={type: ReCreate}
         partition-valid | ~.rollingUpdate.partition | ~={type: OnDelete, rollingUpdate: {partition: 0, maxUnavailable: 1}} | ~={type: OnDelete, rollingUpdate: {maxUnavailable: 1}}
         unavailable-or-surge | ~.rollingUpdate.maxUnavailable | ~.rollingUpdate={maxUnavailable: 1, maxSurge: 1} | ~.rollingUpdate={maxUnavailable: 0, maxSurge: 1}
         in-place-only-no-surge | ~.rollingUpdate.maxSurge | ~.rollingUpdate={podUpdatePolicy: InPlaceOnly} | ~.rollingUpdate={podUpdatePolicy: InPlaceOnly, maxSurge: 1}
         pods-to-delete-unique | spec.scaleStrategy.podsToDelete[1] | spec.scaleStrategy.podsToDelete=[a] | spec.scaleStrategy.podsToDelete=[a, a]",
    );
    suite.accepts("spec.progressDeadlineSeconds=-1");
    suite.table(
        "update-never-made | spec.template.spec.containers[0].args | spec.updateStrategy.rollingUpdate.podUpdatePolicy=InPlaceOnly | spec.template.spec.containers[0].image=web:2 | =[a]
         update-selector-immutable | spec.selector | spec.template.metadata.labels.tier=a | spec.replicas=1 | spec.selector.matchLabels.tier=a",
    );
}

pub(crate) fn united_deployment(suite: &mut RuleSuite) {
    start(suite, &[SHOP, &in_v1beta1(SHOP)]);
    common_rules(suite, "uniteddeployment");
    suite.table(
        "update-type | spec.updateStrategy.type | ='' | =Auto
         ~ spec.template.cloneSetTemplate.spec.updateStrategy
         clone-set-type | ~.type | =RollingUpdate | =InPlaceIfPossible
         clone-set-type | ~.type | ~={type: OnDelete, rollingUpdate: {maxUnavailable: 1}} | =OnDelete
         subset-name-valid | spec.topology.subsets[0].name | =north | =North",
    );
    suite.accepts("spec.template.cloneSetTemplate.spec.updateStrategy.rollingUpdate.maxSurge=1");
    // The total is 1 unless it is given, and no longer the sum of the subsets' counts.
    suite.table("subset-sum-le-replicas | spec.topology.subsets | spec.replicas=null; spec.topology.subsets[1].replicas=0; spec.topology.subsets[0].replicas=1 | spec.replicas=null; spec.topology.subsets[1].replicas=0");

    let stateful = SHOP.replace("cloneSetTemplate", "statefulSetTemplate");
    start(suite, &[&stateful, &in_v1beta1(&stateful)]);
    suite.table(
        "~ spec.template.statefulSetTemplate.spec
         stateful-spec-core | ~.podManagementPolicy | =Parallel | =Serial
         stateful-spec-core | ~.updateStrategy.type | =OnDelete | =Never
         stateful-spec-core | ~.updateStrategy.rollingUpdate.maxUnavailable | =100% | =0%
         stateful-spec-core | ~.updateStrategy.rollingUpdate.maxUnavailable | =1 | =101%
         stateful-spec-core | ~.minReadySeconds | =0 | =-1
         stateful-spec-core | ~.ordinals.start | =0 | =-1
         stateful-spec-core | ~.template.spec.restartPolicy | =Always | =Never
         stateful-spec-core | ~.template.spec.activeDeadlineSeconds | =null | =5
         stateful-spec-core | ~.persistentVolumeClaimRetentionPolicy.whenScaled | ~.persistentVolumeClaimRetentionPolicy={whenDeleted: Retain, whenScaled: Delete} | ~.persistentVolumeClaimRetentionPolicy.whenDeleted=Retain
         stateful-spec-core | ~.updateStrategy.rollingUpdate | ~.updateStrategy={type: RollingUpdate, rollingUpdate: {}} | ~.updateStrategy={type: OnDelete, rollingUpdate: {}}
         update-stateful-template | ~.serviceName | | ~.persistentVolumeClaimRetentionPolicy={whenDeleted: Retain, whenScaled: Delete}; ~.minReadySeconds=3; ~.ordinals.start=1; ~.selector=null; ~.podManagementPolicy=OrderedReady | =other",
    );
    suite.config.template_no_defaults_gate = true;
    suite.table("stateful-spec-core | spec.template.statefulSetTemplate.spec.template.spec.restartPolicy | =Always | =null");
}

pub(crate) fn container_recreate_request(suite: &mut RuleSuite, manifest: &str, others: &[&str]) {
    start(suite, &[&in_v1beta1(manifest)]);
    suite.among(others);
    suite.table(
        "~ metadata.annotations[crr.apps.kruise.io/unready-acquired]
         containers-unique | spec.containers[1].name | =shipper | =proxy
         seconds-nonnegative | spec.ttlSecondsAfterFinished | =0 | =-1
         seconds-nonnegative | spec.strategy.minStartedSeconds | =0 | =-1
         deadline-min | spec.activeDeadlineSeconds | =3 | =2
         failure-policy | spec.strategy.failurePolicy | ='' | =Continue
         container-in-pod | spec.containers[1].name | =shipper | =shiper
         update-spec-immutable | spec | ~=a | ~=b | spec.activeDeadlineSeconds=9",
    );
    suite.on(&[manifest]);
    suite.table("containers-unique | spec.containers[1].name | =shipper | =proxy");
}

pub(crate) fn persistent_pod_state(suite: &mut RuleSuite, manifest: &str) {
    start(suite, &[&in_v1beta1(manifest)]);
    suite.table(
        "within-bounds | spec.persistentPodStateRetentionPolicy | =WhenDeleted | =Never
         within-bounds | spec.preferredPersistentTopology[0].weight | =1 | =-1
         weight-range | spec.preferredPersistentTopology[0].weight | =100 | =0
         topology-key-valid | spec.requiredPersistentTopology.keys[0] | =rack | =zone,rack
         target-valid | spec.targetRef.name | =other | =''
         update-target-immutable | spec.targetRef | | spec.requiredPersistentTopology=null | spec.targetRef.name=other",
    );
}

pub(crate) fn resource_distribution(suite: &mut RuleSuite, manifest: &str) {
    start(suite, &[&in_v1beta1(manifest)]);
    suite.config.resource_distribution_gate = true;
    suite.table(
        "~ spec.targets.namespaceSelector.matchExpressions
         namespaces-disjoint | spec.targets.excludedNamespaces.list[0].name | =lab | =shop
         resource-kind | spec.resource.kind | =ConfigMap | =Pod
         targets-nonempty | spec.targets | ={namespaceSelector: {matchLabels: {a: b}}} | ={namespaceSelector: {}}
         selector-valid | ~[0].values | ~=[{key: a, operator: Exists}] | ~=[{key: a, operator: In}]",
    );
}

pub(crate) fn workload_spread(suite: &mut RuleSuite, manifest: &str) {
    start(suite, &[&in_v1beta1(manifest)]);
    suite.table(
        "subset-scheduling-core | spec.subsets[0].requiredNodeSelector.matchExpressions[0].operator | =NotIn | =Near
         subset-scheduling-core | spec.subsets[1].preferredNodeSelector[0].weight | =100 | =101
         subset-name-unique | spec.subsets[1].name | =other | =reserved
         max-replicas-valid | spec.subsets[0].maxReplicas | =0 | =-1
         reschedule-seconds-range | spec.scheduleStrategy.adaptive.rescheduleCriticalSeconds | =295 | =296
         update-target-immutable | spec.targetRef | | spec.targetRef.apiVersion=apps/v2 | spec.targetRef.name=other",
    );
}

pub(crate) fn image_list_pull_job(suite: &mut RuleSuite, bases: &[&str]) {
    start(suite, bases);
    suite.config.image_pull_job_gate = true;
    suite.table(
        "parallelism-valid | spec.parallelism | ='3' | =10%
         parallelism-valid | spec.parallelism | =0 | =-1",
    );
}

pub(crate) fn sidecar_set(suite: &mut RuleSuite) {
    const BASE: &str = "metadata.annotations[apps.kruise.io/sidecarset-base]";
    let canary = edited(LOGGING, CANARY).to_string();
    start(suite, &[&canary, &crate::workload::as_v1alpha1(&canary)]);
    let apart = "metadata.name=second; spec.containers[0].name=second";
    let second = edited(LOGGING, apart).to_string();
    let canary_too = edited(
        &canary,
        "metadata.name=second; spec.selector.matchLabels.logs=other",
    )
    .to_string();
    suite.rule_among("canary-base", BASE, "", &[LOGGING], &[]);
    suite.among(&[LOGGING, &canary_too]);
    suite.table(
        "canary-base | metadata.annotations[apps.kruise.io/sidecarset-base] | =logging | =second",
    );
    suite.among(&[LOGGING, &second]);
    suite.table(
        "~ metadata.annotations[apps.kruise.io/sidecarset-base]
         canary-valid | ~ | =logging | =trial
         canary-valid | spec.updateStrategy.type | =NotUpdate | =RollingUpdate
         update-canary-base | ~ | spec.containers[0].name=own | metadata.labels.a=b | =second",
    );
}

#[test]
fn a_canary_sidecar_set_takes_the_place_of_its_base() {
    let trial = format!("{CANARY}; spec.containers[0].name=trial");
    let sets: [v1beta1::SidecarSet; 2] = [object(LOGGING, ""), object(LOGGING, &trial)];
    let pod: Pod = object(
        "{metadata: {labels: {logs: ship}}, spec: {containers: [{name: app, image: a}]}}",
        "",
    );
    let shop: Namespace = object("{metadata: {name: shop}}", "");
    let injected = |config| {
        inject::Injector::new(&sets, &config)
            .preview(&pod, &shop)
            .unwrap()
            .injected
    };
    assert_eq!(injected(next()), ["trial"]);
    assert_eq!(injected(OperatorConfig::default()), ["logging", "trial"]);
}

#[test]
fn the_defaults_stay_those_of_the_current_release() {
    let versions = |crd: Value| crd["spec"]["versions"].as_array().unwrap().len();
    assert_eq!(versions(json!(v1alpha1::CloneSet::crd())), 1);
    assert_eq!(versions(json!(v1alpha1::CloneSet::crd_for(KruiseNext))), 2);
    let mut united: v1alpha1::UnitedDeployment = object(SHOP, "spec.replicas=null");
    united.apply_defaults();
    assert_eq!(united.spec.replicas, None);
    united.apply_defaults_with(&next());
    assert_eq!(united.spec.replicas, Some(1));
}

#[test]
fn only_the_next_release_has_a_v1beta1_clone_set_in_a_v1alpha1_united_deployment() {
    let strategy = "spec.template.cloneSetTemplate.spec.updateStrategy";
    let united: v1alpha1::UnitedDeployment = object(SHOP, &format!("{strategy}.paused=true"));
    assert_eq!(united.dropped_by(KruiseV1_9_0).unwrap(), []);
    let paused = format!("{strategy}.paused");
    assert_eq!(united.dropped_by(KruiseNext).unwrap()[0].path, paused);
    assert_eq!(
        Convert::<v1beta1::UnitedDeployment>::convert(&united)
            .unwrap()
            .lost[0]
            .path,
        paused
    );

    let newer = edited(SHOP, &format!("{strategy}.rollingUpdate.paused=true"));
    let stored = kind_named(KINDS, "UnitedDeployment")
        .stored(&newer, None, &next())
        .unwrap();
    let stored = &stored["spec"]["template"]["cloneSetTemplate"]["spec"]["updateStrategy"];
    assert_eq!(*stored, json!({ "rollingUpdate": { "paused": true } }));
}

#[test]
fn a_v1beta1_clone_set_has_its_actions_and_its_progress() {
    let status = "metadata.generation=1; status={observedGeneration: 1, replicas: 10, readyReplicas: 10, \
        availableReplicas: 10, updatedReplicas: 2, updatedReadyReplicas: 2, updatedAvailableReplicas: 2}";
    let set = |edits: &str| -> v1beta1::CloneSet {
        object(&in_v1beta1(WEB), &format!("{READ}; {status}; {edits}"))
    };
    for (edits, verdict) in [
        ("paused=false", Verdict::Progressing),
        ("partition=8", Verdict::AtPartition),
        ("paused=true", Verdict::Paused),
    ] {
        assert_eq!(
            set(&format!("{ROLLING}.{edits}")).progress().verdict,
            verdict,
            "{edits}"
        );
    }
    for (patch, name, value) in [
        (set("").set_paused(true), "paused", json!(true)),
        (set("").set_partition(Int(3)), "partition", json!(3)),
    ] {
        let Ok(Patch::Merge(patch)) = patch else {
            panic!("{name} is no merge patch")
        };
        assert_eq!(
            patch["spec"]["updateStrategy"],
            json!({ "rollingUpdate": { name: value } })
        );
    }
    let on_delete = set("spec.updateStrategy={type: OnDelete}");
    assert!(on_delete.set_paused(true).is_err() && on_delete.set_partition(Int(3)).is_err());
}

#[test]
fn a_v1beta1_united_deployment_has_its_actions_and_its_progress() {
    let status = "metadata.generation=1; status={observedGeneration: 1, replicas: 6, readyReplicas: 6, updatedReplicas: 3, \
        updatedReadyReplicas: 3, subsetStatuses: [{name: east, replicas: 4}, {name: west, replicas: 2}]}";
    let united = |edits: &str| -> v1beta1::UnitedDeployment {
        object(&in_v1beta1(SHOP), &format!("{READ}; {status}; {edits}"))
    };
    for (edits, verdict) in [
        ("", Verdict::Progressing),
        ("status.subsetStatuses[0].partition=3", Verdict::AtPartition),
        (
            "spec.template.cloneSetTemplate.spec.updateStrategy.rollingUpdate.paused=true",
            Verdict::Paused,
        ),
    ] {
        assert_eq!(united(edits).progress().verdict, verdict, "{edits}");
    }
    let Ok(Patch::Merge(patch)) = united("").set_partition(Int(3)) else {
        panic!("it is no merge patch")
    };
    assert_eq!(
        patch["spec"]["updateStrategy"]["manualUpdate"]["partitions"],
        json!({ "east": 1, "west": 2 })
    );
}

#[test]
fn a_v1beta1_request_has_its_progress_and_its_conditions() {
    let manifest = in_v1beta1(include_str!("../fixtures/container_recreate_request.yaml"));
    for (second, verdict) in [
        ("Succeeded", Verdict::Complete),
        ("Failed", Verdict::Failed),
    ] {
        let status = format!(
            "status={{phase: Completed, conditions: [{{type: PreRecreateGrace, status: 'True'}}], \
             containerRecreateStates: [{{name: a, phase: Succeeded}}, {{name: b, phase: {second}}}]}}"
        );
        let request: v1beta1::ContainerRecreateRequest = object(&manifest, &status);
        assert_eq!(request.progress().verdict, verdict);
        assert!(request.is_condition_true("PreRecreateGrace"));
    }
}

#[test]
#[rustfmt::skip]
fn a_field_that_neither_version_knows_follows_its_struct() {
    for (manifest, older, newer) in [
        (WEB, "spec.scaleStrategy", "spec.scaleStrategy"),
        (WEB, "spec.updateStrategy", ROLLING),
        (WEB, "spec.template.spec", "spec.template.spec"),
        (SHOP, "spec.topology.subsets[0]", "spec.topology.subsets[0]"),
        (SHOP, "spec.template.cloneSetTemplate.spec", "spec.template.cloneSetTemplate.spec"),
        (include_str!("../fixtures/container_recreate_request.yaml"), "status", "status"),
        (include_str!("../fixtures/persistent_pod_state.yaml"), "spec.requiredPersistentTopology", "spec.requiredPersistentTopology"),
        (include_str!("../fixtures/resource_distribution.yaml"), "spec.targets.namespaceLabelSelector", "spec.targets.namespaceSelector"),
        (include_str!("../fixtures/workload_spread.yaml"), "spec.subsets[0].requiredNodeSelectorTerm", "spec.subsets[0].requiredNodeSelector"),
    ] {
        let mut object = edited(manifest, &format!("{older}.novelty=true"));
        let kind = kind_named(KINDS, object["kind"].as_str().unwrap());
        for (version, at) in [("v1beta1", newer), ("v1alpha1", older)] {
            object = kind.convert(&object, version).unwrap().object;
            let unknown = kind.version(version).unwrap().unknown_fields(&object).unwrap();
            assert_eq!(unknown, [format!("{at}.novelty")], "{kind:?} {version}");
        }
    }
    let newer: v1beta1::CloneSet = object(&in_v1beta1(WEB), "spec.updateStrategy.novelty=true");
    assert_eq!(newer.convert().unwrap().lost[0].path, "spec.updateStrategy");
}

#[test]
fn a_gate_gives_the_ports_of_a_host_network_template_their_host_ports() {
    let edits = "spec.template.spec.hostNetwork=true; \
        spec.template.spec.containers[0].ports=[{containerPort: 80}]";
    let host_port = |mut config: OperatorConfig, is_on| {
        config.default_host_ports_gate = is_on;
        let stored = kind_named(KINDS, "CloneSet").stored(&edited(WEB, edits), None, &config);
        stored.unwrap()["spec"]["template"]["spec"]["containers"][0]["ports"][0]["hostPort"]
            .as_i64()
    };
    assert_eq!(host_port(next(), true), Some(80));
    assert_eq!(host_port(next(), false), None);
    assert_eq!(host_port(OperatorConfig::default(), true), None);
}

#[test]
fn no_conversion_loses_a_value_in_silence() {
    let there_and_back = |kind, from| ThereAndBack::new(KINDS, kind, from).seeds(12);
    for from in ["v1alpha1", "v1beta1"] {
        there_and_back("PersistentPodState", from).run();
        there_and_back("ResourceDistribution", from).run();
    }
    // A conversion may add what the other version spells out, and drop what is zero to Go.
    let loses_nothing = |it: &testkit::Difference, _: &Value| {
        let is_zero =
            |it: &Value| [json!(false), json!(0), json!(""), json!({}), json!([])].contains(it);
        it.before.as_ref().is_none_or(is_zero)
    };
    for kind in ["CloneSet", "ContainerRecreateRequest", "WorkloadSpread"] {
        for from in ["v1alpha1", "v1beta1"] {
            there_and_back(kind, from)
                .may_change_if(loses_nothing)
                .run();
        }
    }
    there_and_back("UnitedDeployment", "v1beta1")
        .may_change_if(loses_nothing)
        .run();
}

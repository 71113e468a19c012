//! Progress and actions on any object that decodes.

use std::cell::Cell;

use k8s_openapi::jiff::Timestamp;
use kcrd_core::build::{percent, pods};
use kcrd_core::{
    ActionError, DeletePod, Pause, Progress, Restart, SetImage, SetPartition, Verdict, Workload,
};
use kruise_apps::{v1alpha1 as alpha, v1beta1 as beta};
use kruise_rollouts::{v1alpha1::Rollout as AlphaRollout, v1beta1::Rollout};
use kube::api::Patch;
use kusionstack_apps::v1alpha1::{CollaSet, OperationJob, PodDecoration};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use testkit::{differences, object};

use crate::admission::for_hostile;
use crate::typed::case_of;

type Action = Result<Patch<Value>, ActionError>;

trait Root: kcrd_core::internal::Root + DeserializeOwned {}

impl<K: kcrd_core::internal::Root + DeserializeOwned> Root for K {}

fn reports<K: Root + Progress>() {
    for_hostile(case_of::<K>(), |_, object| {
        let report = K::deserialize(object).unwrap().progress();
        let line = report.to_string();
        assert!(line.starts_with(&report.verdict.to_string()), "{line}");
        assert_eq!(line.lines().count(), 1, "{line}");
    });
}

/// Each patch must apply, remove nothing, and write only fields that the type has.
fn acts<K: Root>(actions: impl Fn(&K, &Value) -> Vec<Action>) -> usize {
    let (case, patches) = (case_of::<K>(), Cell::new(0));
    for_hostile(case, |_, object| {
        let actions = actions(&K::deserialize(object).unwrap(), object);
        for patch in actions.into_iter().flatten() {
            let mut patched = object.clone();
            match &patch {
                Patch::Merge(patch) => json_patch::merge(&mut patched, patch),
                Patch::Json(patch) => json_patch::patch(&mut patched, patch).unwrap(),
                other => panic!("a custom resource does not take {other:?}"),
            }
            let typed = case.version.round_trip(&patched).unwrap();
            let unknown = differences(&patched, &typed);
            for change in differences(object, &patched) {
                assert!(change.after.is_some(), "{change}");
                let is_unknown = unknown
                    .iter()
                    .any(|it| it.after.is_none() && it.path == change.path);
                assert!(!is_unknown, "{change}");
            }
            patches.set(patches.get() + 1);
        }
    });
    patches.get()
}

fn pauses<K: Root + Pause>() {
    assert!(acts(|it: &K, _| vec![it.pause(), it.resume()]) > 0);
}

fn restarts<K: Root + Restart>() {
    assert!(acts(|it: &K, _| vec![it.restart(Timestamp::MAX)]) > 0);
}

fn sets_images<K: Root + SetImage>() {
    let for_each_container = |it: &K, object: &Value| {
        let leaves = differences(&json!({}), object).into_iter();
        let is_name = |path: &str| {
            path.rsplit('[')
                .nth(1)
                .is_some_and(|it| it.ends_with("ontainers"))
                && path.ends_with("].name")
        };
        let names = leaves
            .filter(|it| is_name(&it.path))
            .filter_map(|it| it.after);
        names
            .take(3)
            .map(|name| it.set_image(name.as_str().unwrap_or_default(), "new:2"))
            .collect()
    };
    assert!(acts(for_each_container) > 0);
}

fn deletes_pods<K: Root + DeletePod>() {
    assert!(acts(|it: &K, _| vec![it.delete_pod("web-0")]) > 0);
}

macro_rules! each {
    ($test:ident: $($root:ty),+) => {
        $($test::<$root>();)+
    };
}

#[test]
fn progress_is_one_line_and_never_panics() {
    each!(reports:
        alpha::BroadcastJob, alpha::CloneSet, alpha::DaemonSet, alpha::ImagePullJob,
        alpha::SidecarSet, alpha::StatefulSet, alpha::UnitedDeployment,
        beta::BroadcastJob, beta::DaemonSet, beta::ImagePullJob, beta::SidecarSet, beta::StatefulSet,
        alpha::ContainerRecreateRequest, alpha::EphemeralJob, alpha::ImageListPullJob,
        beta::ImageListPullJob, CollaSet, OperationJob, PodDecoration,
        beta::CloneSet, beta::ContainerRecreateRequest, beta::UnitedDeployment
    );
}

const DONE: &str = "
metadata: {name: web, resourceVersion: '7'}
spec:
  replicas: 1
  template: {spec: {containers: [{name: web, image: 'web:1', env: [{name: A, value: a}]}]}}
status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1, updatedAvailableReplicas: 1}
";
const CONTAINER: &str = "spec.template.spec.containers[0]";

fn is_stale_if_unreadable<K: Root + Progress>() {
    for path in ["spec", "status", "metadata.generation"] {
        let report = object::<K>("{}", &format!("{path}=many")).progress();
        assert_eq!(report.verdict, Verdict::Stale, "{}", K::KIND);
        assert!(
            report
                .to_string()
                .contains(&format!("cannot read {path}: ")),
            "{report}"
        );
    }
}

fn reads_no_zero<K: Root + Workload>() {
    let progress = |edits: &str| object::<K>(DONE, edits).progress();
    let odd_pod = format!("{CONTAINER}.env[0].value=8080");
    assert_eq!(progress(&odd_pod).verdict, Verdict::Complete);
    for path in [
        "spec.replicas",
        "spec.updateStrategy",
        "status.updatedReplicas",
    ] {
        let report = progress(&format!("{path}='1'"));
        assert_eq!((report.verdict, report.is_over), (Verdict::Stale, false));
        assert!(report.blocked.unwrap().contains(path));
    }
    let deleted = progress("metadata.deletionTimestamp='2025-03-01T09:00:00Z'");
    assert_eq!(
        (deleted.verdict, deleted.is_over),
        (Verdict::Progressing, false)
    );
}

#[test]
fn progress_takes_no_unreadable_value_for_zero() {
    each!(is_stale_if_unreadable:
        beta::BroadcastJob, alpha::CloneSet, beta::DaemonSet, beta::ImagePullJob, beta::SidecarSet,
        beta::StatefulSet, alpha::UnitedDeployment, alpha::ContainerRecreateRequest,
        alpha::EphemeralJob, beta::ImageListPullJob, CollaSet, OperationJob, PodDecoration
    );
    each!(reads_no_zero: alpha::CloneSet, beta::CloneSet, beta::StatefulSet, CollaSet);

    let paused = "spec.template.deploymentTemplate.spec.paused";
    let united: alpha::UnitedDeployment = object("status: {}", &format!("{paused}=1"));
    assert!(united.progress().blocked.unwrap().contains(paused));
    let rollout: Rollout = object("{}", &format!("{WAITING}; spec.strategy.paused=1"));
    assert!(
        rollout
            .progress()
            .blocked
            .unwrap()
            .contains("spec.strategy.paused")
    );
}

/// The action names the value at `path` once that is `true`, which no field here can hold.
#[track_caller]
fn refuses<K: Root>(manifest: &str, path: &str, action: impl Fn(&K) -> Action) {
    match action(&object(manifest, &format!("{path}=true"))) {
        Err(ActionError::Unreadable(value)) => assert_eq!(value.path, path),
        other => panic!("{} with {path}: {other:?}", K::KIND),
    }
}

fn refuses_only_what_it_reads<K: Root + Workload>() {
    let restart = |it: &K| it.restart(Timestamp::MAX);
    let set_image = |it: &K| it.set_image("web", "web:2");
    refuses(DONE, &format!("{CONTAINER}.env"), restart);
    refuses(DONE, &format!("{CONTAINER}.env[0].name"), restart);
    refuses(DONE, &format!("{CONTAINER}.name"), set_image);
    refuses(DONE, "spec.template.spec.containers", set_image);
    refuses(DONE, "spec.updateStrategy", |it: &K| {
        it.set_partition(pods(1))
    });

    let odd = format!("spec.minReadySeconds=x; {CONTAINER}.image=1; {CONTAINER}.env[0].value=1");
    let odd: K = object(DONE, &odd);
    for patch in [restart(&odd), set_image(&odd), odd.set_partition(pods(1))] {
        patch.unwrap();
    }
}

#[test]
fn an_action_takes_no_unreadable_value_for_zero() {
    each!(refuses_only_what_it_reads:
        alpha::CloneSet, beta::CloneSet, beta::DaemonSet, beta::StatefulSet, CollaSet
    );
    let retire = |it: &beta::StatefulSet| it.retire_pod("web-0");
    refuses(DONE, "spec.replicas", retire);
    refuses(DONE, "spec.reserveOrdinals", retire);
    refuses(DONE, "spec.replicas", |it: &beta::StatefulSet| {
        it.set_partition(percent(50))
    });
    refuses(DONE, "spec.replicas", |it: &alpha::UnitedDeployment| {
        it.scale(2)
    });
    refuses(DONE, "spec.updateStrategy.type", alpha::CloneSet::pause);
    refuses(
        DONE,
        "spec.scaleStrategy.podsToDelete[0]",
        |it: &alpha::CloneSet| it.delete_pod("a"),
    );
    refuses(DONE, "spec.scaleStrategy.podToDelete", |it: &CollaSet| {
        it.delete_pod("a")
    });
    refuses("{}", "spec.containers[0].name", |it: &beta::SidecarSet| {
        it.set_image("a", "a:2")
    });
    refuses("{}", "spec.template.containers", |it: &PodDecoration| {
        it.set_image("a", "a:2")
    });
    refuses(
        "{}",
        "status.canaryStatus.canaryReadyReplicas",
        |it: &Rollout| it.jump_to(1),
    );
    refuses("{}", "spec.strategy.canary.steps", Rollout::approve);

    // An action that only overwrites the value mends it.
    assert!(
        object::<alpha::CloneSet>(DONE, "spec.replicas=x")
            .scale(2)
            .is_ok()
    );
}

#[test]
fn a_pause_applies_to_its_object() {
    each!(pauses:
        alpha::AdvancedCronJob, alpha::BroadcastJob, alpha::CloneSet, alpha::DaemonSet,
        alpha::EphemeralJob, alpha::SidecarSet,
        beta::AdvancedCronJob, beta::BroadcastJob, beta::DaemonSet, beta::SidecarSet,
        beta::StatefulSet, AlphaRollout, Rollout, CollaSet
    );
}

#[test]
fn a_restart_applies_to_its_object() {
    each!(restarts:
        alpha::CloneSet, alpha::DaemonSet, alpha::UnitedDeployment,
        beta::DaemonSet, beta::StatefulSet, CollaSet
    );
}

#[test]
fn a_new_image_applies_to_its_object() {
    each!(sets_images:
        alpha::CloneSet, alpha::DaemonSet, alpha::SidecarSet,
        alpha::UnitedDeployment, beta::DaemonSet, beta::SidecarSet, beta::StatefulSet,
        CollaSet, PodDecoration
    );
}

#[test]
fn a_pod_deletion_applies_to_its_object() {
    each!(deletes_pods: alpha::CloneSet, CollaSet);
    let retire = |it: &beta::StatefulSet, _: &Value| {
        let name = it.metadata.name.as_deref().unwrap();
        [0, 1, i32::MAX]
            .map(|ordinal| it.retire_pod(&format!("{name}-{ordinal}")))
            .into()
    };
    assert!(acts(retire) > 0);
}

macro_rules! steps {
    ($rollout:ty) => {
        acts(|_: &$rollout, object| {
            // Chance alone would hardly ever make a release that waits at a step.
            let mut object = object.clone();
            testkit::edit(&mut object, WAITING);
            let it: $rollout = serde_json::from_value(object).unwrap();
            assert_eq!(it.progress().to_string().lines().count(), 1);
            for replicas in [i32::MIN, 0, 1, i32::MAX] {
                let plan = it.plan(replicas);
                assert!(replicas >= 0 || plan.is_err(), "{plan:?}");
            }
            vec![
                it.approve(),
                it.jump_to(1),
                it.jump_to(3),
                it.jump_to(usize::MAX),
            ]
        })
    };
}

const WAITING: &str = "status.phase=Progressing; status.observedGeneration=0; \
    status.conditions=[{type: Progressing, status: 'True', reason: InRolling}]; \
    status.canaryStatus.currentStepIndex=1; status.canaryStatus.currentStepState=StepPaused";

#[test]
fn a_rollouts_approval_and_jump_apply_to_it() {
    assert!(steps!(AlphaRollout) > 0);
    assert!(steps!(Rollout) > 0);
}

//! The manual's reconcile loop beside a Rollout, an action and `kubectl apply`.

use k8s_openapi::api::apps::v1::Deployment;
use kcrd_core::build::pods;
use kcrd_core::{
    ActionError, Apply, OperatorConfig, Pause, SetImage, SetPartition, Verdict, Workload, adopt,
};
use kruise_apps::v1alpha1::{CloneSet, DaemonSet};
use kruise_apps::v1beta1::StatefulSet;
use kruise_rollouts::v1beta1::Rollout;
use kube::api::Patch;
use serde::Serialize;
use serde_json::json;

use crate::fixtures::{WEB, manifest, running, settles};
use crate::rollouts::{POLL, approve, put_under_rollout, settled, start};
use crate::scene::{Object, Scene, play};

const MANAGER: &str = "shop";
const UNHELD: &str = "spec.updateStrategy.partition=0";
const SECOND: &str = "spec.template.spec.containers[0].image=web:2";
const TWO_STEPS: &str = "{canary: {steps: [{replicas: 1}, {replicas: 100%}]}}";

/// Applies the workload with these edits over what the cluster holds, again after a conflict.
fn write<K: Object + Default + Serialize>(scene: &mut Scene, edits: &str) -> K {
    let apply = Apply::from(manifest::<K>(edits));
    loop {
        let patch = apply.patch_over(scene.find(WEB).as_ref(), MANAGER).unwrap();
        if let Some(written) = scene.apply(WEB, MANAGER, &patch) {
            return written;
        }
    }
}

/// One pass of the loop in `docs/objects.md`. It says whether it wrote.
fn converge(scene: &mut Scene, edits: &str) -> bool {
    let apply = Apply::from(manifest::<CloneSet>(edits));
    let config = OperatorConfig::default();
    let live = scene.find(WEB);
    let is_due = live.is_none_or(|live| apply.would_change(&live, MANAGER, &config));
    if is_due {
        write::<CloneSet>(scene, edits);
    }
    is_due
}

fn comes_to(scene: &mut Scene, verdict: Verdict) {
    let set: CloneSet = scene.get(WEB);
    settles(scene, set, verdict);
}

/// Runs the loop until the release stands still.
fn converge_until_settled(scene: &mut Scene, edits: &str) -> Verdict {
    loop {
        converge(scene, edits);
        let rollout: Rollout = scene.get(WEB);
        let verdict = rollout.progress_with(&scene.get::<CloneSet>(WEB)).verdict;
        if verdict.is_settled() {
            return verdict;
        }
        scene.rest(POLL);
    }
}

#[test]
fn scenario_the_loop_leaves_the_partition_to_a_rollout() {
    play("loop-rollout", |scene| {
        converge(scene, UNHELD);
        comes_to(scene, Verdict::Complete);
        put_under_rollout::<CloneSet>(scene, TWO_STEPS);

        let wanted = format!("{UNHELD}; {SECOND}");
        assert_eq!(converge_until_settled(scene, &wanted), Verdict::Paused);
        assert!(!converge(scene, &wanted));
        let refusal = scene.get::<CloneSet>(WEB).set_partition(pods(0));
        assert_eq!(refusal, Err(ActionError::HeldByRollout));

        // Another change in mid-release is written, and takes no partition along.
        let wanted = format!("{wanted}; spec.revisionHistoryLimit=3");
        assert!(converge(scene, &wanted));
        assert_eq!(converge_until_settled(scene, &wanted), Verdict::Paused);
        scene.rest(POLL * 4);
        assert_eq!(scene.tally(), "3 web:1, 1 web:2");

        approve(scene);
        assert_eq!(converge_until_settled(scene, &wanted), Verdict::Complete);
        assert_eq!(scene.tally(), "4 web:2");
        assert!(!converge(scene, &wanted));
    });
}

/// Writes `first` and then `later` during a release, and returns the pods at its first step.
fn first_step<K>(scene: &mut Scene, strategy: &str, first: &str, later: &str) -> String
where
    K: Object + Default + Serialize + Workload,
{
    let created: K = write(scene, first);
    settles(scene, created, Verdict::Complete);
    put_under_rollout::<K>(scene, strategy);
    write::<K>(scene, &format!("{first}; {SECOND}"));
    for _ in 0..2 {
        write::<K>(scene, &format!("{later}; {SECOND}"));
        assert_eq!(settled::<K>(scene).1, Verdict::Paused);
    }
    scene.rest(POLL * 4);
    scene.tally()
}

#[test]
fn scenario_the_loop_does_not_lift_a_partition_that_it_stops_setting() {
    play("loop-stateful-set", |scene| {
        let first = "spec.updateStrategy.rollingUpdate.partition=0";
        let pods = first_step::<StatefulSet>(scene, TWO_STEPS, first, "");
        assert_eq!(pods, "3 web:1, 1 web:2");
    });
}

#[test]
fn scenario_the_loop_leaves_a_daemon_sets_partition_to_a_rollout() {
    play("loop-daemon-set", |scene| {
        let own = "spec.replicas=null; spec.updateStrategy.rollingUpdate.partition=0";
        let pods = first_step::<DaemonSet>(scene, TWO_STEPS, own, own);
        assert_eq!(pods, "2 web:1, 1 web:2");
    });
}

#[test]
fn scenario_the_loop_does_not_resume_a_deployment_that_a_rollout_has_paused() {
    play("loop-paused-deployment", |scene| {
        let own = "spec.paused=false; spec.strategy={type: RollingUpdate}";
        let strategy = "{canary: {steps: [{replicas: 25%}, {replicas: 100%}]}}";
        let pods = first_step::<Deployment>(scene, strategy, own, own);
        assert_eq!(pods, "3 web:1, 1 web:2");
    });
}

#[test]
fn scenario_the_loop_leaves_the_surge_to_a_blue_green_rollout() {
    play("loop-blue-green", |scene| {
        let own = "spec.minReadySeconds=0; spec.updateStrategy={maxSurge: 0, maxUnavailable: 2}";
        let strategy = "{blueGreen: {steps: [{replicas: 100%}]}}";
        let pods = first_step::<CloneSet>(scene, strategy, own, own);
        assert_eq!(pods, "4 web:1, 4 web:2");
    });
}

#[test]
fn scenario_the_loop_leaves_a_deployments_strategy_to_a_rollout() {
    play("loop-deployment", |scene| {
        let own = "spec.paused=false; spec.minReadySeconds=0; \
                   spec.strategy={type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 1}}";
        let strategy = "{blueGreen: {steps: [{replicas: 50%}, {replicas: 100%}]}}";
        let pods = first_step::<Deployment>(scene, strategy, own, own);
        assert_eq!(pods, "4 web:1, 2 web:2");
    });
}

#[test]
fn scenario_the_report_says_when_pods_overshoot_their_step() {
    play("rollout-overshoot", |scene| {
        running::<CloneSet>(scene, "");
        start::<CloneSet>(scene, TWO_STEPS, "web:2");
        let detail = |scene: &mut Scene| {
            let (rollout, _) = settled::<CloneSet>(scene);
            let report = rollout.progress_with(&scene.get::<CloneSet>(WEB));
            report.detail.unwrap()
        };
        assert_eq!(detail(scene), "step 1 awaits approval");

        let lift = Patch::Merge(json!({"spec": {"updateStrategy": {"partition": 1}}}));
        let set: CloneSet = scene.patch(WEB, &lift).unwrap();
        settles(scene, set, Verdict::AtPartition);
        assert_eq!(scene.tally(), "1 web:1, 3 web:2");
        let expected =
            "step 1 awaits approval, but 3 of 4 pods are updated, and the step asks for 1";
        assert_eq!(detail(scene), expected);
    });
}

#[test]
fn scenario_the_loop_takes_back_its_own_fields_after_an_action_and_no_others() {
    play("loop-action", |scene| {
        assert!(converge(scene, ""));
        comes_to(scene, Verdict::Complete);
        assert!(!converge(scene, ""));

        let set = scene.act(WEB, |it: &CloneSet| it.set_image(WEB, "web:2"));
        settles(scene, set, Verdict::Complete);
        assert!(converge(scene, ""));
        comes_to(scene, Verdict::Complete);
        assert_eq!(scene.tally(), "4 web:1");

        scene.act(WEB, CloneSet::pause);
        assert!(!converge(scene, ""));
        assert!(converge(scene, SECOND));
        comes_to(scene, Verdict::Paused);
        assert_eq!(scene.tally(), "4 web:1");
    });
}

#[test]
fn scenario_the_loop_adopts_an_object_of_kubectl_apply() {
    play("loop-adoption", |scene| {
        const KUBECTL: &[&str] = &["kubectl-client-side-apply"];
        if scene.is_live() {
            let held = json!(manifest::<CloneSet>("spec.updateStrategy.partition=3"));
            let args = ["apply", "--namespace=loop-adoption", "-f", "-"];
            testkit::kubectl_ok(&args, &held.to_string());
        }
        comes_to(scene, Verdict::Complete);

        // The partition is kubectl's, so it stays although the loop does not set it.
        converge(scene, SECOND);
        comes_to(scene, Verdict::AtPartition);
        assert!(!converge(scene, SECOND));

        let set = scene.act(WEB, |it: &CloneSet| {
            Ok(adopt(it, KUBECTL, MANAGER)?.unwrap())
        });
        assert_eq!(adopt(&set, KUBECTL, MANAGER), Ok(None));
        assert!(converge(scene, SECOND));
        comes_to(scene, Verdict::Complete);
        assert_eq!(scene.tally(), "4 web:2");
        assert!(!converge(scene, SECOND));
    });
}

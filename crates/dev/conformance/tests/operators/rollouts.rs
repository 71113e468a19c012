//! A Rollout of each style, held against its plan at every step.

use std::time::Duration;

use k8s_openapi::api::apps::v1::Deployment;
use k8s_openapi::api::networking::v1::Ingress;
use kcrd_core::{Verdict, Workload};
use kruise_apps::v1alpha1::CloneSet;
use kruise_rollouts::steps::{Outcome, PlannedStep, StepWait};
use kruise_rollouts::v1beta1::Rollout;
use kube::ResourceExt;

use crate::fixtures::{ROUTING, WEB, running, with_ingress};
use crate::scene::{Object, Scene, play};

const ROLLOUT: &str =
    "{apiVersion: rollouts.kruise.io/v1beta1, kind: Rollout, metadata: {name: web}}";
const WEIGHT: &str = "nginx.ingress.kubernetes.io/canary-weight";
pub(crate) const POLL: Duration = Duration::from_millis(500);

/// Puts a running workload under a Rollout with this strategy.
pub(crate) fn put_under_rollout<W: Object>(scene: &mut Scene, strategy: &str) -> Rollout {
    let (api_version, kind) = (W::api_version(&()), W::kind(&()));
    let workload = format!("{{apiVersion: {api_version}, kind: {kind}, name: web}}");
    let edits = format!("spec.workloadRef={workload}; spec.strategy={strategy}");
    let rollout: Rollout = scene.create(ROLLOUT, &edits);
    scene.wait(rollout, |it| {
        it.unwrap().progress().verdict == Verdict::Complete
    })
}

/// Like [`put_under_rollout`], and gives the workload a new image.
pub(crate) fn start<W: Object + Workload>(
    scene: &mut Scene,
    strategy: &str,
    image: &str,
) -> Rollout {
    put_under_rollout::<W>(scene, strategy);
    scene.act(WEB, |workload: &W| workload.set_image(WEB, image));
    scene.get(WEB)
}

/// The Rollout at its first settled verdict together with its workload.
pub(crate) fn settled<W: Object + Workload>(scene: &mut Scene) -> (Rollout, Verdict) {
    loop {
        let rollout: Rollout = scene.get(WEB);
        let verdict = rollout.progress_with(&scene.get::<W>(WEB)).verdict;
        if verdict.is_settled() {
            return (rollout, verdict);
        }
        scene.rest(POLL);
    }
}

/// Approves the current step, again if the controller overwrites that.
pub(crate) fn approve(scene: &mut Scene) {
    loop {
        let request = scene.get::<Rollout>(WEB).request_approval().unwrap();
        let Some(sent) = scene.patch::<Rollout>("web/status", request.patch()) else {
            continue;
        };
        let is_decided = |it: &Rollout| it.outcome_of(&request) != Outcome::Pending;
        let decided = scene.wait(sent, |it| it.is_some_and(is_decided));
        match decided.outcome_of(&request) {
            Outcome::Overwritten => {}
            outcome => return assert_eq!(outcome, Outcome::TookEffect),
        }
    }
}

/// The pods, and the share of the traffic that goes to the new ones.
fn seen(scene: &mut Scene) -> (String, Option<u8>) {
    let canary = scene.find::<Ingress>("web-canary");
    let weight = canary.and_then(|it| it.annotations().get(WEIGHT)?.parse().ok());
    (scene.tally(), weight)
}

fn planned(step: &PlannedStep) -> (String, Option<u8>) {
    let counts = [(step.old_pods, "web:1"), (step.new_pods, "web:2")];
    let counts = counts.iter().filter(|(count, _)| *count > 0);
    let counts: Vec<_> = counts
        .map(|(count, image)| format!("{count} {image}"))
        .collect();
    (counts.join(", "), step.traffic_percent)
}

/// Takes a release of five pods to its end, and returns the new pods at each approval.
fn release<W: Object + Workload>(scene: &mut Scene, strategy: &str) -> Vec<i32> {
    with_ingress(scene);
    running::<W>(scene, "spec.replicas=5");
    let plan = start::<W>(scene, strategy, "web:2").plan(5).unwrap();
    assert_eq!(plan.hang, None);
    let mut new_pods = Vec::new();
    for step in plan.steps.iter().filter(|it| it.wait == StepWait::Approval) {
        let (rollout, verdict) = settled::<W>(scene);
        let current = rollout
            .current_step()
            .map(|it| (it.number, it.awaits_approval));
        assert_eq!(
            (verdict, current),
            (Verdict::Paused, Some((step.number, true)))
        );
        assert_eq!(seen(scene), planned(step), "step {}", step.number);
        new_pods.push(step.new_pods);
        approve(scene);
    }
    assert_eq!(settled::<W>(scene).1, Verdict::Complete);
    let pods = scene.pods();
    assert!(
        pods.len() >= 5 && pods.values().all(|it| it.runs == "web:2"),
        "{pods:?}"
    );
    // Kubernetes collects the pods of a canary's extra Deployment in its own time.
    while scene.pods().len() > 5 {
        scene.rest(POLL * 4);
    }
    assert_eq!(seen(scene), ("5 web:2".to_owned(), None));
    new_pods
}

#[test]
fn scenario_a_partition_rollout_of_a_clone_set_follows_its_plan() {
    play("rollout-partition-clone-set", |scene| {
        let steps =
            "[{replicas: 1, traffic: 10%}, {replicas: 50%, traffic: 40%}, {replicas: 100%}]";
        let strategy = format!("{{canary: {{steps: {steps}, trafficRoutings: {ROUTING}}}}}");
        assert_eq!(release::<CloneSet>(scene, &strategy), [1, 3]);
    });
}

#[test]
fn scenario_a_partition_rollout_of_a_deployment_follows_its_plan() {
    play("rollout-partition-deployment", |scene| {
        let strategy = "{canary: {steps: [{replicas: 30%}, {replicas: 90%}]}}";
        assert_eq!(release::<Deployment>(scene, strategy), [2, 4]);
    });
}

#[test]
fn scenario_a_canary_rollout_follows_its_plan() {
    play("rollout-canary", |scene| {
        let steps = "[{replicas: 1, traffic: 5%}, {replicas: 60%, traffic: 70%}]";
        let strategy = format!(
            "{{canary: {{enableExtraWorkloadForCanary: true, steps: {steps}, trafficRoutings: {ROUTING}}}}}"
        );
        assert_eq!(release::<Deployment>(scene, &strategy), [1, 3]);
    });
}

#[test]
fn scenario_a_blue_green_rollout_follows_its_plan() {
    play("rollout-blue-green", |scene| {
        let steps = "[{replicas: 40%, traffic: 20%}, {replicas: 100%, traffic: 100%}]";
        let strategy = format!("{{blueGreen: {{steps: {steps}, trafficRoutings: {ROUTING}}}}}");
        assert_eq!(release::<Deployment>(scene, &strategy), [2, 5]);
    });
}

#[test]
fn scenario_a_step_hangs_where_the_plan_says() {
    play("rollout-hang", |scene| {
        running::<Deployment>(scene, "spec.replicas=5");
        let strategy = "{canary: {steps: [{replicas: 20%}, {replicas: 3}]}}";
        let plan = start::<Deployment>(scene, strategy, "web:2")
            .plan(5)
            .unwrap();
        assert_eq!(plan.hang.map(|it| it.step), Some(2));
        assert_eq!(settled::<Deployment>(scene).1, Verdict::Paused);
        approve(scene);

        let rollout: Rollout = scene.get(WEB);
        let versions = scene.observe(rollout, 15);
        assert!(
            versions
                .iter()
                .all(|it| !it.progress().verdict.is_settled())
        );
        assert_eq!(seen(scene), planned(&plan.steps[1]));
        let workload: Deployment = scene.get(WEB);
        let progress = versions.last().unwrap().progress_with(&workload);
        assert!(progress.blocked.is_some(), "{progress}");
    });
}

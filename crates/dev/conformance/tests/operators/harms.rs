//! Writes that once erased a field or deleted a pod that nobody had named.

use kcrd_admission::Admission;
use kcrd_core::build::pods;
use kcrd_core::{ActionError, Apply, Pause, Progress, SetImage, SetPartition, Verdict};
use kruise_apps::v1alpha1::{CloneSet, UnitedDeployment};
use kruise_apps::v1beta1::StatefulSet;
use kruise_rollouts::v1alpha1::Rollout as OldRollout;
use kruise_rollouts::v1beta1::Rollout;

use crate::fixtures::{ROUTING, WEB, running, settles, with_ingress};
use crate::rollouts::{settled, start};
use crate::scene::{Scene, play};

fn names(scene: &mut Scene) -> Vec<String> {
    scene.pods().into_keys().collect()
}

#[test]
fn scenario_retiring_a_pod_deletes_no_other() {
    play("retire-pod", |scene| {
        // Without the gate StatefulSetStartOrdinal, Kruise numbers the pods from 0 all the same.
        let set: StatefulSet = running(scene, "spec.replicas=3; spec.ordinals.start=7");
        assert_eq!(names(scene), ["web-0", "web-1", "web-2"]);
        assert!(set.retire_pod("web-8").is_err());

        let set: StatefulSet = scene.replace(WEB, |it: &mut StatefulSet| it.spec.ordinals = None);
        settles(scene, set, Verdict::Complete);
        let mut others = scene.pods();
        others.remove("web-1");
        let set = scene.act(WEB, |it: &StatefulSet| it.retire_pod("web-1"));
        settles(scene, set, Verdict::Complete);
        assert_eq!(scene.pods(), others);
    });
}

#[test]
fn scenario_a_united_deployment_with_claims_can_be_read_and_replaced() {
    const STORE: &str = "
apiVersion: apps.kruise.io/v1alpha1
kind: UnitedDeployment
metadata: {name: web}
spec:
  replicas: 0
  selector: {matchLabels: {app: web}}
  topology: {subsets: [{name: east}, {name: west}]}
  template:
    advancedStatefulSetTemplate:
      metadata: {labels: {app: web}}
      spec:
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: web, image: 'web:1'}]}
        volumeClaimTemplates:
          - metadata: {name: cache}
            spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
";
    play("united-claims", |scene| {
        let native = STORE.replace("advancedStatefulSetTemplate", "statefulSetTemplate");
        for (name, yaml) in [("advanced", STORE), ("native", &native)] {
            scene.create::<UnitedDeployment>(yaml, &format!("metadata.name={name}"));
            let change = |it: &mut UnitedDeployment| it.spec.revision_history_limit = Some(3);
            let replaced = scene.replace(name, change);
            assert_eq!(replaced.spec.revision_history_limit, Some(3));
        }
    });
}

#[test]
fn scenario_v1alpha1_refuses_to_erase_a_rollouts_routing() {
    play("rollout-erasure", |scene| {
        with_ingress(scene);
        running::<CloneSet>(scene, "");
        let steps = "[{replicas: 1, traffic: 10%}, {replicas: 2}, {replicas: 3}]";
        let strategy = format!(
            "{{canary: {{disableGenerateCanaryService: true, steps: {steps}, trafficRoutings: {ROUTING}}}}}"
        );
        start::<CloneSet>(scene, &strategy, "web:2");
        assert_eq!(settled::<CloneSet>(scene).1, Verdict::Paused);
        let old: OldRollout = scene.get(WEB);
        let apply = Apply::new(WEB).patch_over(Some(&old), "shop");
        for refusal in [old.approve(), old.jump_to(3), old.pause(), apply] {
            assert!(matches!(refusal, Err(ActionError::WouldErase { .. })));
        }
    });
}

#[test]
fn scenario_no_jump_sends_traffic_to_an_unready_pod() {
    play("rollout-jump-unready", |scene| {
        with_ingress(scene);
        running::<CloneSet>(scene, "");
        let steps = "[{replicas: 1, traffic: 25%}, {replicas: 2, traffic: 50%}]";
        let strategy = format!("{{canary: {{steps: {steps}, trafficRoutings: {ROUTING}}}}}");
        let rollout = start::<CloneSet>(scene, &strategy, "web:unready");
        let has_pod = |it: &Rollout| it.current_step().is_some_and(|it| it.new_pods == 1);
        let rollout = scene.wait(rollout, |it| it.is_some_and(has_pod));
        let rollout = scene.observe(rollout, 3).pop().unwrap();
        assert_eq!(scene.tally(), "3 web:1, 1 web:unready (not ready)");
        let refusal = rollout.jump_to(1);
        assert!(matches!(refusal, Err(ActionError::NotApplicable { .. })));
    });
}

/// What `change.skips-rollout` says of pods of two revisions.
#[test]
fn scenario_a_routed_rollout_lets_pods_of_two_revisions_go() {
    play("rollout-mixed-pods", |scene| {
        with_ingress(scene);
        running::<CloneSet>(scene, "spec.updateStrategy.partition=3");
        let set = scene.act(WEB, |it: &CloneSet| it.set_image(WEB, "web:2"));
        settles(scene, set, Verdict::AtPartition);
        let steps = "[{replicas: 1, traffic: 10%}, {replicas: 100%}]";
        let strategy = format!("{{canary: {{steps: {steps}, trafficRoutings: {ROUTING}}}}}");
        start::<CloneSet>(scene, &strategy, "web:3");
        let set = scene.act(WEB, |it: &CloneSet| it.set_partition(pods(0)));
        settles(scene, set, Verdict::Complete);
        assert_eq!(scene.tally(), "4 web:3");
    });
}

/// What `change.skips-rollout` says of a release that is under way.
#[test]
fn scenario_disabling_a_rollout_updates_the_other_pods() {
    play("rollout-disabled", |scene| {
        running::<CloneSet>(scene, "");
        start::<CloneSet>(
            scene,
            "{canary: {steps: [{replicas: 1}, {replicas: 2}]}}",
            "web:2",
        );
        assert_eq!(settled::<CloneSet>(scene).1, Verdict::Paused);
        scene.replace(WEB, |it: &mut Rollout| it.spec.disabled = Some(true));
        let set: CloneSet = scene.get(WEB);
        scene.wait(set, |it| {
            it.unwrap().progress().verdict == Verdict::Complete
        });
        assert_eq!(scene.tally(), "4 web:2");
    });
}

#[test]
fn scenario_a_rollout_that_is_never_reconciled_gets_a_warning() {
    const ROLLOUT: &str = "
apiVersion: rollouts.kruise.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  objectRef: {workloadRef: {apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, name: web}}
  strategy: {canary: {steps: [{replicas: 1, weight: 0}, {replicas: 2}]}}
";
    play("rollout-never-reconciled", |scene| {
        running::<CloneSet>(scene, "");
        let rollout: OldRollout = scene.create(ROLLOUT, "");
        let rollout = scene.observe(rollout, 5).pop().unwrap();
        let findings = rollout.check();
        assert!(findings.is_accepted() && findings.warnings().count() > 0);
        assert_eq!(rollout.plan(4).unwrap().steps[0].new_pods, 4);

        let set = scene.act(WEB, |it: &CloneSet| it.set_image(WEB, "web:2"));
        settles(scene, set, Verdict::Complete);
        assert_eq!(scene.tally(), "4 web:2");
    });
}

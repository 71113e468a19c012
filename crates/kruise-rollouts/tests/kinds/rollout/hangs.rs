use kruise_rollouts::Objects;
use kruise_rollouts::steps::{HangCause, Plan};
use testkit::{edited, yaml};

use super::{BLUE_GREEN, DEPLOYMENT, INGRESS, SERVICE, V1ALPHA1, V1BETA1, with_rollout};

const PARTITION: &str = "spec.strategy.canary.enableExtraWorkloadForCanary=false";
const CLONE_SET: &str =
    "spec.workloadRef={apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, name: storefront}";

/// The new pods of the steps that are reached, and what hangs.
fn outline(plan: &Plan) -> (Vec<i32>, Option<HangCause>) {
    let pods = plan.reached_steps().iter().map(|it| it.new_pods);
    (pods.collect(), plan.hang.as_ref().map(|it| it.cause))
}

#[test]
#[rustfmt::skip]
fn a_step_hangs_when_it_gets_fewer_pods_than_it_waits_for() {
    let hangs = Some(HangCause::Pods);
    for (base, edits, steps, replicas, pods, cause) in [
        (V1BETA1, PARTITION, "20% 4 100%", 10, &[2, 2][..], hangs),
        (V1BETA1, PARTITION, "50% 4 100%", 10, &[5, 5, 10], None),
        (V1BETA1, PARTITION, "4 20% 6", 10, &[4, 4, 4], hangs),
        (V1BETA1, "", "20% 4", 10, &[2, 4], None),
        (V1BETA1, CLONE_SET, "20% 4", 10, &[2, 4], None),
        (V1BETA1, CLONE_SET, "99% 100%", 150, &[148], hangs),
        (V1BETA1, CLONE_SET, "99% 100%", 200, &[198, 200], None),
        (V1BETA1, CLONE_SET, "98% 149", 150, &[147, 149], None),
        (BLUE_GREEN, "", "50% 100%", 6, &[3, 3], hangs),
        (BLUE_GREEN, "", "2 100%", 6, &[2, 4], hangs),
        (BLUE_GREEN, "", "2 4", 6, &[2, 4], None),
        (BLUE_GREEN, "", "7", 6, &[6], hangs),
        (BLUE_GREEN, "", "7", 0, &[0], None),
        (BLUE_GREEN, "spec.workloadRef.apiVersion=apps/v1; spec.workloadRef.kind=Deployment", "50% 7", 6, &[3, 6], None),
    ] {
        let strategy = if base == BLUE_GREEN { "blueGreen" } else { "canary" };
        let steps = Vec::from_iter(steps.split(' ').map(|it| format!("{{replicas: {it}}}")));
        let edits = format!("{edits}; spec.strategy.{strategy}.steps=[{}]", steps.join(", "));
        let plan = with_rollout!(base, &edits, |it| it.plan(replicas)).unwrap();
        assert_eq!(outline(&plan), (pods.to_vec(), cause), "{edits}");
        assert_eq!(plan.steps.len(), steps.len());
        assert_eq!(plan.steps.last().map(|it| it.new_pods), pods.last().copied());
    }
}

#[test]
fn a_routed_first_step_hangs_if_it_replaces_every_pod() {
    let shared = format!("{PARTITION}; spec.strategy.canary.disableGenerateCanaryService=true");
    for (edits, replicas, pods, cause) in [
        (PARTITION, 1, &[0][..], Some(HangCause::Traffic)),
        (PARTITION, 2, &[1, 1, 2], None),
        (&shared, 1, &[1, 1, 1], None),
        ("", 1, &[1, 1, 1], None),
    ] {
        let plan = with_rollout!(V1BETA1, edits, |it| it.plan(replicas)).unwrap();
        assert_eq!(outline(&plan), (pods.to_vec(), cause), "{edits}");
    }
}

#[test]
fn a_hang_names_its_step_its_field_and_its_numbers() {
    let edits = format!("{PARTITION}; spec.strategy.canary.steps[2]={{replicas: 7}}");
    let plan = with_rollout!(V1BETA1, &edits, |it| it.plan(10)).unwrap();
    let hang = plan.hang.unwrap();
    assert_eq!(hang.path, "spec.strategy.canary.steps[2].replicas");
    let text = hang.to_string();
    assert!(
        text.starts_with("step 3 hangs: it waits for 7 new pods and gets 3, because"),
        "{text}"
    );
}

#[test]
#[rustfmt::skip]
fn the_rollout_alone_shows_other_hangs() {
    let class = "spec.strategy.canary.trafficRoutings[0].ingress.classType";
    let step = "spec.strategy.canary.steps[1]";
    for (base, edits, pods, cause) in [
        (V1ALPHA1, format!("{step}.weight=0"), &[8][..], HangCause::NeverReconciled),
        (V1ALPHA1, format!("{step}.weight=120"), &[8], HangCause::NeverReconciled),
        (V1BETA1, format!("{step}.traffic=0%"), &[8], HangCause::NeverReconciled),
        (V1ALPHA1, "spec.strategy.canary.trafficRoutings=[{service: a, customNetworkRefs: []}]".into(), &[8], HangCause::NeverReconciled),
        (V1BETA1, "spec.workloadRef.kind=ReplicaSet".into(), &[0], HangCause::Workload),
        (V1BETA1, format!("{class}=traefik"), &[0], HangCause::NoScript),
        (V1BETA1, format!("{class}=higress; {step}.matches=[{{path: {{}}}}]"), &[1, 2], HangCause::Traffic),
        (V1BETA1, format!("{step}.requestHeaderModifier.remove=[a]"), &[1, 2], HangCause::Traffic),
        (BLUE_GREEN, "spec.strategy.blueGreen.disableGenerateCanaryService=true".into(), &[0], HangCause::Traffic),
    ] {
        let plan = with_rollout!(base, &edits, |it| it.plan(8)).unwrap();
        assert_eq!(outline(&plan), (pods.to_vec(), Some(cause)), "{edits}");
    }
}

#[test]
#[rustfmt::skip]
fn other_objects_show_the_rest() {
    let [deployment, service, ingress] = &[DEPLOYMENT, SERVICE, INGRESS].map(yaml);
    let on_delete = &edited(DEPLOYMENT, "kind=StatefulSet; spec.updateStrategy.type=OnDelete");
    let bare = &edited(INGRESS, "metadata.annotations=null");
    let elsewhere = &edited(INGRESS, "spec.rules[0].http.paths[0].backend.service.name=other");
    let abroad = &edited(SERVICE, "metadata.namespace=other");
    let scripts = &yaml("{apiVersion: v1, kind: ConfigMap, metadata: {name: kruise-rollout-configuration}, \
                         data: {lua.traffic.routing.ingress.traefik: return obj.annotations}}");
    let traefik = "spec.strategy.canary.trafficRoutings[0].ingress.classType=traefik";
    for (edits, others, pods, cause) in [
        ("", &[deployment, service, ingress][..], &[1, 2, 8][..], None),
        ("", &[], &[1, 2, 8], None),
        ("", &[deployment, service], &[0], Some(HangCause::MissingObject)),
        ("", &[deployment, abroad, ingress], &[0], Some(HangCause::MissingObject)),
        ("", &[bare], &[1], Some(HangCause::Traffic)),
        ("", &[elsewhere], &[1], Some(HangCause::Traffic)),
        ("spec.workloadRef.kind=StatefulSet", &[on_delete], &[0], Some(HangCause::Workload)),
        (traefik, &[scripts], &[1, 2, 8], None),
    ] {
        let others = Objects::from_iter(others.iter().copied());
        let plan = with_rollout!(V1BETA1, edits, |it| it.plan_among(8, &others)).unwrap();
        assert_eq!(outline(&plan), (pods.to_vec(), cause), "{edits}: {:?}", plan.hang);
    }
}

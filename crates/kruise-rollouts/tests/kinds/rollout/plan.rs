use kruise_rollouts::steps::{Plan, PlanError, StepWait};
use kruise_rollouts::v1beta1::{RollingStyleType, Rollout};
use testkit::object;

use super::{BLUE_GREEN, STYLE, V1ALPHA1, V1BETA1, with_rollout};

const PARTITION: &str = "spec.strategy.canary.enableExtraWorkloadForCanary=false";
const CLONE_SET: &str =
    "spec.workloadRef.apiVersion=apps.kruise.io/v1alpha1; spec.workloadRef.kind=CloneSet";
const DEPLOYMENT: &str = "spec.workloadRef.apiVersion=apps/v1; spec.workloadRef.kind=Deployment";

fn plan(base: &str, edits: &str, replicas: i32) -> Result<Plan, PlanError> {
    with_rollout!(base, edits, |it| it.plan(replicas))
}

/// New pods, old pods, weight, matches and wait.
fn rows(plan: &Plan) -> Vec<(i32, i32, Option<u8>, bool, StepWait)> {
    let steps = plan.steps.iter();
    steps
        .map(|it| {
            (
                it.new_pods,
                it.old_pods,
                it.traffic_percent,
                it.routes_matches,
                it.wait,
            )
        })
        .collect()
}

#[test]
fn both_versions_give_the_same_canary_plan() {
    for base in [V1ALPHA1, V1BETA1] {
        let plan = plan(base, "", 10).unwrap();
        assert_eq!(plan.style, RollingStyleType::Canary);
        assert_eq!(
            Vec::from_iter(plan.steps.iter().map(|it| it.number)),
            [1, 2, 3]
        );
        let expected = [
            (1, 10, None, true, StepWait::Approval),
            (3, 10, Some(20), false, StepWait::Seconds(600)),
            (10, 10, Some(100), false, StepWait::None),
        ];
        assert_eq!(rows(&plan), expected);
    }
}

#[test]
fn a_partition_replaces_pods_and_leaves_the_routing_alone_once_it_has_all() {
    for (base, edits) in [
        (V1ALPHA1, &*format!("{STYLE}=partition")),
        (V1BETA1, PARTITION),
        (V1BETA1, CLONE_SET),
    ] {
        let plan = plan(base, edits, 10).unwrap();
        assert_eq!(plan.style, RollingStyleType::Partition);
        let expected = [
            (1, 9, None, true, StepWait::Approval),
            (3, 7, Some(20), false, StepWait::Seconds(600)),
            (10, 0, Some(20), false, StepWait::None),
        ];
        assert_eq!(rows(&plan), expected);
    }
}

#[test]
fn blue_green_keeps_the_old_pods_and_waits_at_its_last_step() {
    let expected = [
        (4, 4, Some(0), false, StepWait::Approval),
        (4, 4, Some(50), false, StepWait::Seconds(300)),
        (4, 4, Some(100), false, StepWait::Approval),
    ];
    assert_eq!(rows(&plan(BLUE_GREEN, "", 4).unwrap()), expected);
}

#[test]
fn each_style_and_workload_has_its_own_limit() {
    const MAX: i32 = i32::MAX;
    let cases = [
        (V1BETA1, "canary", ""),
        (V1BETA1, "canary", CLONE_SET),
        (V1BETA1, "canary", PARTITION),
        (BLUE_GREEN, "blueGreen", DEPLOYMENT),
        (BLUE_GREEN, "blueGreen", ""),
    ];
    for (asked, total, expected) in [
        ("25%", 10, [3, 3, 3, 3, 3]),
        ("95%", 10, [10, 10, 9, 10, 10]),
        ("100%", 10, [10, 10, 10, 10, 10]),
        ("0100%", 10, [10, 10, 9, 10, 10]),
        ("12", 10, [10, 10, 10, 10, 10]),
        ("50%", 1, [1, 1, 1, 1, 1]),
        ("50%", 0, [0, 0, 0, 0, 0]),
        ("1%", 250, [3, 5, 3, 3, 3]),
        ("5%", 250, [13, 15, 13, 13, 13]),
        (
            "1%",
            MAX,
            [21_474_837, 42_949_672, 21_474_837, 21_474_837, 21_474_837],
        ),
        ("9223372036854775807%", MAX, [MAX, MAX, MAX - 1, MAX, MAX]),
    ] {
        let pods = cases.map(|(base, strategy, edits)| {
            let edits = format!("{edits}; spec.strategy.{strategy}.steps=[{{replicas: {asked}}}]");
            plan(base, &edits, total).unwrap().steps[0].new_pods
        });
        assert_eq!(pods, expected, "{asked} of {total}");
    }
}

#[test]
#[rustfmt::skip]
fn each_provider_routes_what_it_can() {
    let ingress = |class| format!("ingress: {{name: a, classType: '{class}'}}");
    let gateway = "gateway: {httpRouteName: a}".to_owned();
    let custom = |kind| format!("customNetworkRefs: [{{apiVersion: networking.istio.io/v1, kind: {kind}, name: a}}]");
    let header = "matches: [{headers: [{name: a, value: b}]}]";
    let query = "matches: [{queryParams: [{name: a, value: b}]}]";
    let (both, zero) = (&*format!("traffic: 5%, {header}"), &*format!("traffic: 0%, {header}"));
    for (provider, steps, expected) in [
        (ingress(""), [both, ""], [(Some(5), true), (None, false)]),
        (ingress("nginx"), [query, header], [(None, false), (None, true)]),
        (ingress("mse"), [query, "traffic: 5%"], [(None, true), (Some(5), true)]),
        (ingress("mse"), [header, "traffic: 5%"], [(None, true), (Some(5), false)]),
        (ingress("nginx"), [zero, "traffic: 0%"], [(None, false), (None, false)]),
        (ingress("nginx"), ["traffic: 5%", zero], [(Some(5), false), (Some(0), true)]),
        (gateway.clone(), [both, "traffic: 5%"], [(None, true), (Some(5), true)]),
        (gateway, ["traffic: 5%", header], [(Some(5), false), (None, false)]),
        (custom("VirtualService"), [both, "traffic: 5%"], [(None, true), (Some(5), false)]),
        (custom("DestinationRule"), [both, ""], [(None, false), (None, false)]),
        (custom("Own"), [both, ""], [(Some(5), true), (None, false)]),
    ] {
        let [first, second] = steps;
        let edits = format!(
            "spec.strategy.blueGreen={{steps: [{{replicas: 100%, {first}}}, {{replicas: 100%, {second}}}], \
             trafficRoutings: [{{service: a, {provider}}}]}}"
        );
        let plan = plan(BLUE_GREEN, &edits, 10).unwrap();
        let splits = Vec::from_iter(plan.steps.iter().map(|it| (it.traffic_percent, it.routes_matches)));
        assert_eq!((splits, plan.hang), (expected.to_vec(), None), "{edits}");
    }
    let unrouted = plan(V1BETA1, "spec.strategy.canary.trafficRoutings=null", 10).unwrap();
    assert!(unrouted.steps.iter().all(|it| it.traffic_percent.is_none() && !it.routes_matches));
}

#[test]
fn only_a_last_step_of_all_pods_skips_its_pause() {
    let steps = "[{replicas: 1, pause: {duration: -5}}, {replicas: 100%}, {replicas: 10}]";
    let plan = plan(V1BETA1, &format!("spec.strategy.canary.steps={steps}"), 10).unwrap();
    let waits = Vec::from_iter(plan.steps.iter().map(|it| it.wait));
    assert_eq!(
        waits,
        [StepWait::None, StepWait::Approval, StepWait::Approval]
    );
}

#[test]
fn what_cannot_be_planned_names_its_cause() {
    let error = |edit| {
        plan(V1BETA1, &format!("spec.strategy.canary{edit}"), 10)
            .unwrap_err()
            .to_string()
    };
    for (edit, expected) in [
        ("=null", "steps: there are no steps"),
        (
            ".steps[1].replicas=null",
            "steps[1]: the step does not say how many pods",
        ),
        (
            ".steps[1].replicas='5'",
            r#"steps[1]: "5" is no count or percentage of pods"#,
        ),
        (
            ".steps[1].replicas=-1",
            "steps[1]: -1 is no count or percentage of pods",
        ),
        (
            ".steps[1].traffic=101%",
            r#"steps[1]: "101%" is no share of traffic from 0% to 100%"#,
        ),
    ] {
        assert_eq!(error(edit), format!("spec.strategy.canary.{expected}"));
    }
    assert_eq!(
        object::<Rollout>(V1BETA1, "").plan(-1),
        Err(PlanError::NegativeReplicas(-1))
    );
}

#[test]
fn a_step_that_asks_for_fewer_pods_takes_none_back() {
    // Admission does not compare a count with a percentage.
    let steps = "spec.strategy.canary.steps=[{replicas: 5}, {replicas: 20%}, {replicas: 60%}]";
    for (edits, expected) in [
        ("", [(5, 10), (5, 10), (6, 10)]),
        (CLONE_SET, [(5, 5), (5, 5), (6, 4)]),
    ] {
        let plan = plan(V1BETA1, &format!("{edits}; {steps}"), 10).unwrap();
        let pods = Vec::from_iter(plan.steps.iter().map(|it| (it.new_pods, it.old_pods)));
        assert_eq!(pods, expected, "{edits}");
    }
}

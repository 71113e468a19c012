//! The constructors give objects that are admitted, and findings can go into a user's status.

use garde::Validate;
use k8s_openapi::api::apps::v1::Deployment;
use kcrd_admission::{Admission, EmbeddedSpec, Findings};
use kcrd_core::build::{Build, container, percent, pods};
use kcrd_core::{OperatorConfig, Release};
use kruise_apps::v1alpha1::{CloneSet, CloneSetSpec, CloneSetUpdateStrategyType as Type};
use kruise_apps::v1beta1::{DaemonSet, SidecarSet, StatefulSet};
use kruise_policy::v1alpha1::PodUnavailableBudget;
use kruise_rollouts::v1beta1::{CanaryStep, Rollout};
use kusionstack_apps::v1alpha1::{CollaSet, PodTransitionRule, TransitionRule};
use serde_json::json;

const LABELS: &[(&str, &str)] = &[("app", "web")];

fn web() -> CloneSet {
    CloneSet::running("web", LABELS, container("web", "web:1")).in_namespace("shop")
}

#[test]
fn each_constructor_gives_an_object_without_findings() {
    let image = || container("web", "web:1");
    let mut deployment = Deployment::default();
    deployment.metadata.name = Some("web".into());
    let steps = || {
        [
            CanaryStep::to(percent(20)).with_traffic(10),
            CanaryStep::to(percent(40)).then_wait(5),
        ]
    };
    let rules = [
        TransitionRule::max_unavailable("budget", percent(25)),
        TransitionRule::requiring("warm", &[("cache", "warm")]),
        TransitionRule::asking("drained", "http://drainer.shop.svc/drain"),
    ];
    let findings = [
        web().check(),
        StatefulSet::running("web", LABELS, image()).check(),
        DaemonSet::running("web", LABELS, image()).check(),
        CollaSet::running("web", LABELS, image()).check(),
        SidecarSet::injecting("logs", LABELS, image())
            .for_namespace("shop")
            .check(),
        PodUnavailableBudget::max_unavailable(&web(), percent(25)).check(),
        PodUnavailableBudget::min_available(&web(), pods(2)).check(),
        PodTransitionRule::guarding("web", LABELS, rules).check(),
        Rollout::in_batches(&web(), [CanaryStep::to(pods(1))]).check(),
        Rollout::canary(&deployment, steps())
            .through_ingress("web", "web")
            .check(),
        Rollout::blue_green(&deployment, steps())
            .through_ingress("web", "web")
            .check(),
    ];
    for (index, findings) in findings.iter().enumerate() {
        assert!(findings.is_empty(), "{index}: {findings}");
    }
}

#[test]
fn a_reference_and_an_owner_come_from_the_object() {
    let mut owner = web();
    owner.metadata.uid = Some("u".into());
    let budget = PodUnavailableBudget::min_available(&owner, pods(2));
    let budget = json!(budget.owned_by(&owner).owned_by(&owner));
    let mut reference =
        json!({"apiVersion": "apps.kruise.io/v1alpha1", "kind": "CloneSet", "name": "web"});
    assert_eq!(budget["spec"]["targetRef"], reference);
    assert_eq!(budget["metadata"]["namespace"], "shop");
    let owners = budget["metadata"]["ownerReferences"].as_array().unwrap();
    reference["uid"] = "u".into();
    assert_eq!(
        (owners.len(), &owners[0]["uid"], &owners[0]["controller"]),
        (1, &reference["uid"], &json!(true))
    );
}

#[test]
fn an_embedded_spec_is_checked_where_the_user_put_it() {
    #[derive(Validate)]
    #[garde(context(OperatorConfig))]
    struct App {
        #[garde(dive)]
        workloads: Vec<CloneSetSpec>,
    }

    let config = OperatorConfig::default();
    let faulty = web().with(|it| it.replicas = Some(-1));
    let findings = faulty.spec.check_at("spec.frontend", &config);
    let paths: Vec<&str> = findings.iter().map(|it| it.path.as_str()).collect();
    assert_eq!(paths, ["spec.frontend.replicas"]);
    assert!(web().spec.check_at("spec.frontend", &config).is_empty());

    let workloads = vec![web().spec, faulty.spec.clone()];
    let report = App { workloads }.validate().unwrap_err();
    let paths = report
        .iter()
        .map(|(path, _)| (path.to_string(), path.len()));
    assert_eq!(
        Vec::from_iter(paths),
        [("workloads[1].replicas".to_owned(), 3)]
    );

    let refused = faulty.checked(&config).unwrap_err();
    assert!(refused.moved("spec.template", "spec.pod").is_empty());
}

#[test]
fn findings_and_releases_survive_a_status() {
    let findings = web().with(|it| it.replicas = Some(-1)).check();
    let written = json!((&findings, Release::KruiseV1_8_4));
    assert_eq!(written[0][0]["severity"], "error");
    assert_eq!(written[0][0]["rule"], "cloneset.replicas-nonnegative");
    assert_eq!(written[1], "kruise-v1.8.4");
    let read: (Findings, Release) = serde_json::from_value(written).unwrap();
    assert_eq!(read, (findings, Release::KruiseV1_8_4));
}

#[test]
fn an_open_enum_parses_any_text_and_sorts_as_text() {
    let mut types = [
        "ReCreate".parse().unwrap(),
        Type::from("Later".to_owned()),
        Type::InPlaceOnly,
    ];
    types.sort();
    assert!(matches!(
        &types,
        [Type::InPlaceOnly, Type::Other(_), Type::ReCreate]
    ));
}

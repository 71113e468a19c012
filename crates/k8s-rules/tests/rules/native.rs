use k8s_rules::native::{self, Depth};
use k8s_rules::{Kubernetes, pod};
use serde_json::{Value, json};
use testkit::edit;

use crate::cases::{cases, objects, rich_pods};
use crate::mutation::Mutator;
use crate::paths;

fn wrong(object: &Value, old: Option<&Value>, minor: u16) -> Vec<String> {
    paths(&native::check(object, old, Kubernetes::v1(minor)))
}

fn object(kind: &str, edits: &str) -> Value {
    let mut object = objects().into_iter().find(|it| it["kind"] == kind).unwrap();
    edit(&mut object, edits);
    object
}

#[test]
fn each_fixture_is_valid_as_new_and_as_unchanged() {
    for object in objects().into_iter().chain(rich_pods()) {
        let (version, kind) = (object["apiVersion"].as_str(), object["kind"].as_str());
        assert!(native::depth(version.unwrap(), kind.unwrap()).is_some());
        assert_eq!(wrong(&object, None, 34), [""; 0], "{object}");
        assert_eq!(wrong(&object, Some(&object), 34), [""; 0], "{object}");
    }
}

#[test]
fn each_slip_is_found_at_its_path() {
    let mut failures = Vec::new();
    for case in cases() {
        let found = wrong(&case.object, case.old.as_ref(), 34);
        if found != case.wrong {
            failures.push(format!("{}\n    found {found:?}", case.name));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_rule_holds_from_the_version_that_brought_it() {
    let container = "spec.template.spec.containers[0]";
    for (kind, edits, lenient, strict) in [
        ("StatefulSet", format!("{container}.image=null"), 33, 34),
        ("StatefulSet", "spec.serviceName=A_b".to_owned(), 32, 33),
        (
            "Deployment",
            format!("{container}.lifecycle.preStop.sleep.seconds=5"),
            30,
            29,
        ),
        (
            "HorizontalPodAutoscaler",
            "spec.scaleTargetRef.apiVersion=null".to_owned(),
            33,
            34,
        ),
        (
            "HorizontalPodAutoscaler",
            "spec.minReplicas=0".to_owned(),
            35,
            34,
        ),
        (
            "Deployment",
            format!("{container}.env=[{{name: 1A}}]"),
            32,
            31,
        ),
        (
            "Deployment",
            format!("{container}.lifecycle.preStop.sleep.seconds=0"),
            33,
            32,
        ),
        (
            "Deployment",
            format!("{container}.resources.claims=[{{name: a}}]"),
            33,
            34,
        ),
        (
            "CronJob",
            "spec.timeZone=null; spec.schedule=TZ=UTC @daily".to_owned(),
            28,
            29,
        ),
    ] {
        let object = object(kind, &edits);
        assert_eq!(wrong(&object, None, lenient), [""; 0], "{edits}");
        assert_eq!(wrong(&object, None, strict).len(), 1, "{edits}");
    }
}

#[test]
fn an_update_may_keep_what_an_older_server_allowed() {
    let cost = "spec.template.metadata.annotations[controller.kubernetes.io/pod-deletion-cost]=low";
    let (valid, odd) = (object("Deployment", ""), object("Deployment", cost));
    assert_eq!(wrong(&odd, Some(&valid), 34).len(), 1);
    assert_eq!(wrong(&odd, Some(&odd), 34), [""; 0]);
}

#[test]
fn a_removed_version_names_its_replacement() {
    let removal = native::removal("batch/v1beta1", "CronJob").unwrap();
    assert_eq!(
        (removal.removed_in.minor(), removal.replacement),
        (25, Some("batch/v1"))
    );
    assert_eq!(
        native::removal("policy/v1beta1", "PodSecurityPolicy")
            .unwrap()
            .replacement,
        None
    );
    assert_eq!(native::removal("batch/v1", "CronJob"), None);
    assert_eq!(native::depth("batch/v1", "CronJob"), Some(Depth::Full));
    assert_eq!(native::depth("batch/v1beta1", "CronJob"), None);
}

#[test]
fn a_value_of_any_type_anywhere_is_judged_without_a_panic() {
    let samples: Vec<_> = objects().into_iter().chain(rich_pods()).collect();
    let odd = [
        json!(null),
        json!("é"),
        json!(i64::MIN),
        json!(i64::MAX),
        json!([null, [1]]),
        json!({ "é": {} }),
    ];
    let (mut mutator, mut random) = (Mutator::new(1, &samples), fastrand::Rng::with_seed(1));
    let mut refused = 0;
    for _ in 0..1500 {
        let (old, slips) = mutator.slip(&samples);
        let mut object = old.clone();
        if let Some(value) = object.pointer_mut(slips.split(" = ").next().unwrap()) {
            *value = random.choice(&odd).unwrap().clone();
        }
        refused += usize::from(!wrong(&object, None, 34).is_empty());
        wrong(&object, Some(&old), 28);
        wrong(&old, Some(&object), 34);
        pod::default_pod(&mut object, Kubernetes::RECORDED);
    }
    assert!(refused > 500, "{refused}");
}

//! Taking part in the PodOpsLifecycle.

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::jiff::Timestamp;
use kusionstack_apps::lifecycle::{Operation, Protection, Stage, wants_traffic};
use serde_json::json;
use testkit::{object, yaml};

use crate::support::body;

const POD: &str = "
metadata: {resourceVersion: '7', labels: {kusionstack.io/control: 'true'}, finalizers: [a.io/other]}
status: {conditions: [{type: Ready, status: 'True'}]}
";

fn key(word: &str) -> String {
    format!("{word}.podopslifecycle.kusionstack.io/restarter")
}

/// A pod with the labels of these steps.
fn pod(words: &[&str]) -> Pod {
    let mut pod: Pod = object(POD, "");
    let labels = words.iter().map(|it| (key(it), "restart".to_owned()));
    pod.metadata.labels.get_or_insert_default().extend(labels);
    pod
}

fn restart() -> Operation {
    Operation::new("restarter", "restart").unwrap()
}

#[test]
fn the_stage_follows_the_labels() {
    for (words, stage) in [
        (&[][..], None),
        (&["operating", "pre-check"], Some(Stage::PreCheck)),
        (
            &["operating", "pre-checked", "preparing"],
            Some(Stage::Preparing),
        ),
        (
            &["operating", "pre-checked", "operate"],
            Some(Stage::Operate),
        ),
        (&["pre-checked", "operate"], Some(Stage::PostCheck)),
        (&["operated", "post-check"], Some(Stage::PostCheck)),
        (
            &["operated", "post-checked", "completing"],
            Some(Stage::Completing),
        ),
    ] {
        assert_eq!(restart().stage(&pod(words)), stage, "{words:?}");
    }
}

#[test]
fn each_step_writes_its_labels() {
    let guarded = |labels| json!({ "metadata": { "resourceVersion": "7", "labels": labels } });
    assert_eq!(
        body(restart().begin(&pod(&[]), Timestamp::from_second(2).unwrap())),
        guarded(json!({ key("operating"): "2000000000", key("operation-type"): "restart" }))
    );
    let mine = pod(&["operating", "operation-type", "operate"]);
    assert_eq!(
        body(restart().finish(&mine)),
        guarded(json!({ key("operating"): null }))
    );
    assert_eq!(
        body(restart().cancel(&mine)),
        guarded(json!({ key("undo-operation-type"): "restart" }))
    );
}

#[test]
fn a_step_out_of_turn_is_an_error() {
    let (now, waiting) = (Timestamp::UNIX_EPOCH, pod(&["operating", "operation-type"]));
    let other_type = Operation::new("restarter", "update").unwrap();
    for (outcome, cause) in [
        (
            restart().begin(&object(POD, "metadata.labels={}"), now),
            "kusionstack.io/control",
        ),
        (restart().begin(&waiting, now), "PreCheck"),
        (restart().finish(&waiting), "PreCheck"),
        (restart().cancel(&pod(&[])), "has not begun"),
        (other_type.cancel(&waiting), "type \"restart\""),
    ] {
        let message = outcome.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(Operation::new("a/b", "restart").is_err() && Operation::new("a", "").is_err());
}

#[test]
fn a_protection_leaves_other_finalizers_alone() {
    let balancer = Protection::new("balancer").unwrap();
    let both = "[a.io/other, prot.podopslifecycle.kusionstack.io/balancer]";
    assert_eq!(
        body(balancer.hold(&pod(&[])))["metadata"]["finalizers"],
        yaml(both)
    );
    let held: Pod = object(POD, &format!("metadata.finalizers={both}"));
    assert!(balancer.holds(&held) && !balancer.holds(&pod(&[])));
    assert_eq!(
        body(balancer.release(&held))["metadata"]["finalizers"],
        yaml("[a.io/other]")
    );
}

#[test]
fn a_pod_that_is_being_prepared_wants_no_traffic() {
    assert!(wants_traffic(&pod(&["operating", "pre-check"])));
    assert!(!wants_traffic(&pod(&["operating", "preparing"])));
    assert!(!wants_traffic(&object(
        POD,
        "status.conditions[0].status='False'"
    )));
}

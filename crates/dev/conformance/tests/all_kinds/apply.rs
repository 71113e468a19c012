//! An `Apply` sends what was set, and knows when that would change nothing.

use kcrd_core::build::{Build, container, percent};
use kcrd_core::{Apply, OperatorConfig, Release, Stored};
use kruise_apps::v1alpha1::CloneSet;
use kruise_rollouts::v1beta1::{Rollout, RolloutSpec};
use serde::Serialize;
use serde_json::{Value, json};
use testkit::{edit, yaml};

/// What is sent, beside the type and the name.
fn sent(apply: impl Serialize) -> Value {
    let mut body = json!(apply);
    assert!(body["apiVersion"].is_string() && body["kind"].is_string());
    assert_eq!(body["metadata"], json!({"name": "web"}));
    edit(&mut body, "apiVersion=null; kind=null; metadata=null");
    body
}

fn web() -> CloneSet {
    CloneSet::running("web", &[("app", "web")], container("web", "web:1"))
}

#[test]
fn required_fields_that_were_not_set_stay_out() {
    let partition = Apply::<CloneSet>::new("web")
        .spec(|spec| spec.update_strategy.get_or_insert_default().partition = Some(percent(80)));
    assert_eq!(
        sent(partition),
        yaml("spec: {updateStrategy: {partition: 80%}}")
    );

    let node = Apply::<CloneSet>::new("web")
        .spec(|spec| spec.template.spec.get_or_insert_default().node_name = Some("a".into()));
    assert_eq!(sent(node), yaml("spec: {template: {spec: {nodeName: a}}}"));

    let spec = RolloutSpec {
        disabled: Some(false),
        ..RolloutSpec::default()
    };
    let assigned = Apply::<Rollout>::new("web").spec(|it| *it = spec.clone());
    for apply in [Apply::from(Rollout::new("web", spec.clone())), assigned] {
        assert_eq!(sent(apply), yaml("spec: {disabled: false}"));
    }
}

#[test]
fn a_required_zero_is_sent_only_if_it_was_assigned() {
    let counts = Apply::<CloneSet>::new("web")
        .status(|status| status.ready_replicas = 0)
        .status(|status| status.replicas = 3);
    assert_eq!(
        sent(counts),
        yaml("status: {readyReplicas: 0, replicas: 3}")
    );

    let nested = Apply::<Rollout>::new("web").status(|status| {
        let canary = status.canary_status.get_or_insert_default();
        canary.canary_replicas = 0;
        canary.canary_revision = String::new();
    });
    let expected = "status: {canaryStatus: {canaryReplicas: 0, canaryRevision: ''}}";
    assert_eq!(sent(nested), yaml(expected));
}

#[test]
fn a_whole_object_is_sent_without_what_is_the_servers() {
    let mut read = web();
    read.metadata.resource_version = Some("7".into());
    read.metadata.uid = Some("u".into());
    read.status = Some(Default::default());
    assert_eq!(sent(Apply::from(read)), json!({"spec": web().spec}));
}

/// `web()` as a cluster holds it after the manager `me` applied it, and `hpa` set its replicas.
fn live() -> CloneSet {
    let stored = web().as_stored(&OperatorConfig::default()).unwrap();
    let mut stored = json!(stored);
    let entry = |manager: &str, fields: &str| {
        json!({
            "manager": manager, "operation": "Apply", "apiVersion": "apps.kruise.io/v1alpha1",
            "fieldsV1": yaml(fields),
        })
    };
    let template = "{f:metadata: {f:labels: {f:app: {}}}, f:spec: {f:containers: {}}}";
    stored["metadata"]["managedFields"] = json!([
        entry(
            "me",
            &format!("f:spec: {{f:selector: {{}}, f:template: {template}}}")
        ),
        entry("hpa", "f:spec: {f:replicas: {}}"),
    ]);
    stored["spec"]["replicas"] = 7.into();
    serde_json::from_value(stored).unwrap()
}

#[test]
fn an_apply_changes_nothing_once_the_cluster_has_it() {
    let config = OperatorConfig::default();
    let changes = |set: CloneSet, by| Apply::from(set).would_change(&live(), by, &config);
    assert!(!changes(web(), "me"));
    assert!(!changes(
        web().with(|it| it.min_ready_seconds = Some(0)),
        "me"
    ));
    assert!(!changes(web().with(|it| it.replicas = Some(7)), "me"));

    assert!(changes(web(), "newcomer"));
    assert!(changes(web().with(|it| it.replicas = Some(0)), "me"));
    let other = CloneSet::running("web", &[("app", "web")], container("web", "web:2"));
    assert!(changes(other, "me"));
    // The manager gives a field up, so the server removes it.
    assert!(changes(web().with(|it| it.template.metadata = None), "me"));
    let labelled =
        Apply::from(web()).metadata(|it| it.labels = Some([("a".into(), "b".into())].into()));
    assert!(labelled.would_change(&live(), "me", &config));
}

#[test]
fn a_field_that_the_release_drops_is_no_change() {
    let deadline = web().with(|it| it.progress_deadline_seconds = Some(60));
    let mut config = OperatorConfig::default();
    let live = web().as_stored(&config).unwrap();
    assert!(!web().would_change(&live, &config));
    assert!(deadline.would_change(&live, &config));
    config.set_release(Release::KruiseV1_8_4);
    assert!(!deadline.would_change(&live, &config));
}

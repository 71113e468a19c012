use k8s_openapi::api::core::v1::PodTemplateSpec;
use kcrd_core::ActionError;
use kcrd_core::internal::action;
use kube_core::ObjectMeta;
use kube_core::params::Patch;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::yaml;

const PATH: &str = "spec.template";
const OBJECT: &str = "
metadata: {resourceVersion: '7'}
spec:
  template:
    spec:
      initContainers: [{name: setup, image: 'setup:1'}]
      containers:
        - {name: web, novelty: true, env: null}
        - {name: logs, env: [{name: A, novelty: true}]}
        - {name: proxy, env: [{name: RESTARTED_AT, valueFrom: {}}, {name: B}]}
";

fn parts() -> (ObjectMeta, PodTemplateSpec) {
    let object: Value = yaml(OBJECT);
    let metadata = ObjectMeta::deserialize(&object["metadata"]);
    let template = PodTemplateSpec::deserialize(&object["spec"]["template"]);
    (metadata.unwrap(), template.unwrap())
}

/// Applies the patch to a newer object, and expects the version that was read and these changes.
#[track_caller]
fn gives(patch: Result<Patch<Value>, ActionError>, changes: &[(&str, &str)]) {
    let mut object: Value = yaml(&OBJECT.replace("'7'", "'8'"));
    match patch.unwrap() {
        Patch::Json(operations) => json_patch::patch(&mut object, &operations).unwrap(),
        other => panic!("{other:?} would replace the list"),
    }
    let change = |text: String, (from, to): &(&str, &str)| text.replace(from, to);
    assert_eq!(
        object,
        yaml::<Value>(&changes.iter().fold(OBJECT.into(), change))
    );
}

#[test]
fn an_image_is_set_in_either_list() {
    let (metadata, template) = parts();
    let set = |name| action::set_image(&metadata, PATH, &template, name, "new:2");
    gives(set("logs"), &[("name: logs", "name: logs, image: 'new:2'")]);
    gives(set("setup"), &[("setup:1", "new:2")]);
    assert_eq!(
        set("wbe").unwrap_err().to_string(),
        r#"there is no container "wbe"; the object has ["web", "logs", "proxy", "setup"]"#
    );
    for image in ["", "new:2\n"] {
        let result = action::set_image(&metadata, PATH, &template, "web", image);
        assert!(matches!(result, Err(ActionError::InvalidArgument { .. })));
    }
}

#[test]
fn a_restart_sets_the_variable_in_each_container() {
    let (metadata, template) = parts();
    let at = "2025-03-01T12:00:00.75+02:00".parse().unwrap();
    let variable = "{name: RESTARTED_AT, value: '2025-03-01T10:00:00Z'}";
    gives(
        action::restart(&metadata, PATH, &template, at),
        &[
            ("env: null", &format!("env: [{variable}]")),
            ("novelty: true}]", &format!("novelty: true}}, {variable}]")),
            ("{name: RESTARTED_AT, valueFrom: {}}", variable),
        ],
    );
    let result = action::restart(&metadata, PATH, None, at);
    assert!(matches!(result, Err(ActionError::NotApplicable { .. })));
}

#[test]
fn a_pod_is_listed_for_deletion_once() {
    let listed = ["a".to_owned()];
    let delete = |name| action::delete_pod(&parts().0, "spec.pods", Some(&listed), name);
    for (name, pods) in [("a", json!(["a"])), ("b", json!(["a", "b"]))] {
        let expected = json!({ "metadata": { "resourceVersion": "7" }, "spec": { "pods": pods } });
        assert_eq!(delete(name), Ok(Patch::Merge(expected)));
    }
    assert!(matches!(
        delete(""),
        Err(ActionError::InvalidArgument { .. })
    ));
}

#[test]
fn a_guarded_action_needs_a_resource_version() {
    let template = parts().1;
    for metadata in ["{}", "resourceVersion: ''"].map(yaml::<ObjectMeta>) {
        for result in [
            action::guarded_merge(&metadata, "status.step", 2),
            action::set_image(&metadata, PATH, &template, "web", "new:2"),
        ] {
            assert_eq!(result, Err(ActionError::NoResourceVersion));
        }
    }
}

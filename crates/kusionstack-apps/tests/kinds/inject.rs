//! A CollaSet's pod after its PodDecorations.

use kusionstack_apps::inject::{Preview, preview};
use kusionstack_apps::v1alpha1::PodDecoration;
use serde_json::{Value, json};
use testkit::{object, yaml};

use crate::support::{COLLA_SET, DECORATION};

fn decorated(set: &str, decorations: &[&str]) -> Preview {
    let decorations = decorations
        .iter()
        .map(|it| object::<PodDecoration>(DECORATION, it));
    preview(&object(COLLA_SET, set), &Vec::from_iter(decorations))
}

fn names(list: &Value) -> Vec<&str> {
    let items = list.as_array().unwrap().iter();
    items.map(|it| it["name"].as_str().unwrap()).collect()
}

#[test]
fn a_pod_gets_each_part_but_the_runtime_class() {
    let edits = "spec.template.runtimeClassName=sandbox; spec.template.containers[0].readinessProbe={grpc: {port: 1}, tcpSocket: {port: 1}}; \
                 spec.template.affinity.nodeSelectorTerms=[{matchExpressions: [{key: pool, operator: Exists}]}]";
    let preview = decorated("", &[edits]);
    let expected = "
apiVersion: v1
kind: Pod
metadata:
  generateName: checkout-
  namespace: shop
  labels: {app: checkout, logs: shipped, kusionstack.io/control: 'true', collaset.kusionstack.io/instance-id: '0'}
spec:
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: Exists}]}]}}}
  containers:
    - name: shipper
      image: example.com/shipper:2.1
      readinessProbe: {tcpSocket: {port: 1}}
      volumeMounts: [{name: logs, mountPath: /logs, readOnly: true}]
    - name: server
      image: example.com/checkout:4.2
      env: [{name: LOG_DIR, value: /var/log/app}]
      ports: [{containerPort: 8080}]
      resources: {requests: {cpu: 250m}}
      volumeMounts: [{name: carts, mountPath: /var/lib/carts}, {name: logs, mountPath: /var/log/app}]
  tolerations: [{key: example.com/logging, operator: Exists, effect: NoSchedule}]
  volumes: [{name: carts, persistentVolumeClaim: {claimName: checkout-carts-xxxxx}}, {name: logs, emptyDir: {}}]
";
    assert_eq!(json!(preview.pod), yaml(expected));
    assert_eq!((preview.invalid.len(), preview.conflicts.len()), (0, 0));
    assert_eq!(
        preview.stored().spec.unwrap().dns_policy.unwrap(),
        "ClusterFirst"
    );
}

#[test]
fn decorations_go_by_weight_and_then_by_name_and_see_each_others_sidecars() {
    let adding = |name: &str, weight: i32| {
        format!(
            "metadata.name={name}; spec.weight={weight}; spec.template={{containers: [{{name: {name}, image: a, injectPolicy: AfterPrimaryContainer}}], \
             primaryContainers: [{{targetPolicy: Last, env: [{{name: BY, value: {name}}}]}}]}}"
        )
    };
    let preview = decorated("", &[&adding("a", 1), &adding("c", 0), &adding("b", 0)]);
    assert_eq!(preview.injected, ["b", "c", "a"]);
    let containers = &json!(preview.pod)["spec"]["containers"];
    assert_eq!(names(containers), ["server", "b", "c", "a"]);
    assert_eq!(containers[1]["env"][0]["value"], "c");
}

#[test]
fn only_a_selector_of_the_same_namespace_selects() {
    for edits in [
        "spec.selector=null",
        "metadata.namespace=other",
        "spec.selector.matchLabels.logs=shipped",
    ] {
        assert!(decorated("", &[edits]).injected.is_empty(), "{edits}");
    }
    let canary = |id| {
        format!(
            "spec.updateStrategy.rollingUpdate.selector.matchLabels[collaset.kusionstack.io/instance-id]='{id}'"
        )
    };
    assert!(decorated("", &[&canary(0)]).held.is_empty());
    assert_eq!(decorated("", &[&canary(1)]).held, ["logging"]);
}

#[test]
fn parts_replace_by_name_or_key() {
    let pod = "spec.template.spec";
    let set = format!(
        "{pod}.volumes=[{{name: logs, hostPath: {{path: /a}}}}]; {pod}.initContainers=[{{name: setup, image: own}}]; \
         {pod}.containers[0].volumeMounts[1]={{name: logs, mountPath: /own}}; {pod}.containers[0].env=[{{name: LOG_DIR, value: own}}]; \
         {pod}.tolerations=[{{key: example.com/logging, operator: Exists, effect: NoExecute}}]"
    );
    let added = "spec.template.initContainers=[{name: setup, image: added}]; spec.template.volumes[1]={name: carts, emptyDir: {}}";
    let preview = decorated(&set, &[added]);
    let spec = &json!(preview.pod)["spec"];
    assert_eq!(
        spec["initContainers"],
        json!([{ "name": "setup", "image": "own" }])
    );
    assert_eq!(
        spec["volumes"][1],
        json!({ "name": "logs", "emptyDir": {} })
    );
    assert!(spec["volumes"][0]["persistentVolumeClaim"].is_object());
    assert_eq!(
        spec["containers"][1]["env"],
        json!([{ "name": "LOG_DIR", "value": "/var/log/app" }])
    );
    assert_eq!(
        names(&spec["containers"][1]["volumeMounts"]),
        ["carts", "logs"]
    );
    assert_eq!(spec["tolerations"].as_array().unwrap().len(), 1);
    let said = [
        "init container \"setup\"",
        "mount at \"/own\"",
        "volume \"logs\"",
        "toleration",
    ];
    assert_eq!(preview.conflicts.len(), said.len());
    for (conflict, said) in preview.conflicts.iter().zip(said) {
        assert!(conflict.message.contains(said), "{conflict}");
    }
}

#[test]
fn metadata_follows_its_policy() {
    let result = |policy: &str, own: &str| {
        let set = format!("spec.template.metadata.annotations.a='{own}'");
        let patch = format!(
            r#"spec.template.metadata=[{{patchPolicy: {policy}, annotations: {{a: '{{"y":2}}'}}}}]"#
        );
        let preview = decorated(&set, &[&patch]);
        (
            preview.pod.metadata.annotations.unwrap()["a"].clone(),
            preview.invalid.len(),
        )
    };
    let own = r#"{"x":1}"#;
    assert_eq!(result("Retain", own), (own.into(), 0));
    assert_eq!(result("Overwrite", own), (r#"{"y":2}"#.into(), 0));
    assert_eq!(
        result("MergePatchJson", own),
        (r#"{"x":1,"y":2}"#.into(), 0)
    );
    assert_eq!(result("MergePatchJson", "text"), ("text".into(), 1));
}

#[test]
fn two_containers_of_one_name_make_an_invalid_pod() {
    let preview = decorated("", &["spec.template.containers[0].name=server"]);
    assert_eq!(preview.invalid.len(), 1);
    assert!(
        preview.invalid[0].starts_with("spec.containers[1].name: "),
        "{:?}",
        preview.invalid
    );
}

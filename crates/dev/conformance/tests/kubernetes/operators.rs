//! Each operator judges a pod with its own Kubernetes, and we warn of what the server would refuse.

use kcrd::{Checker, Context};
use kcrd_core::{OperatorConfig, Release};
use serde_json::json;
use testkit::edited;

const CLONE_SET: &str = "
apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: example.com/web:1}]}
";

/// The rules that do not hold after edits to the pod spec.
fn broken(release: Release, kind: &str, edits: &str) -> Vec<String> {
    let mut config = OperatorConfig::bare();
    config.set_release(release);
    let edits = format!("{kind}; {}", edits.replace('$', "spec.template.spec"));
    let verdict = Checker::new(config).judge(edited(CLONE_SET, &edits), Context::default());
    verdict
        .problems
        .iter()
        .map(|it| it.rule.to_string())
        .collect()
}

#[test]
fn a_release_judges_with_the_kubernetes_that_it_was_built_on() {
    let sleep = "$.containers[0].lifecycle.preStop.sleep.seconds=5";
    assert_eq!(broken(Release::KruiseV1_8_4, "", sleep), [""; 0]);
    assert!(broken(Release::KruiseV1_7_3, "", sleep).contains(&"cloneset.template-core".into()));

    let ports = "$.hostNetwork=true; $.containers[0].ports=[{containerPort: 80}]";
    assert_eq!(broken(Release::KruiseV1_9_0, "", ports), [""; 0]);
    assert_eq!(
        broken(Release::KruiseV1_8_4, "", ports),
        ["cloneset.template-core"]
    );
}

#[test]
fn what_only_the_server_refuses_is_a_warning() {
    let pages = "$.containers[0].resources.limits={cpu: '1', hugepages-2Mi: 3Mi}";
    let colla_set = "apiVersion=apps.kusionstack.io/v1alpha1; kind=CollaSet";
    for (release, kind) in [
        (Release::KruiseV1_9_0, ""),
        (Release::KuperatorV0_7_4, colla_set),
    ] {
        let mut rules = broken(release, kind, pages);
        rules.dedup();
        assert_eq!(rules, ["pod.refused"], "{release}");
    }
    let probe = "$.containers[0].livenessProbe={}";
    assert_eq!(
        broken(Release::KruiseV1_9_0, "", probe),
        ["cloneset.template-core"]
    );
    assert_eq!(
        broken(Release::KruiseV1_9_0, "kind=StatefulSet", probe),
        ["statefulset.pod-invalid"]
    );
}

#[test]
fn containers_that_an_operator_adds_are_judged_without_the_pods_own_parts() {
    let found = |head: &str, at: &str, limits: &str| -> Vec<String> {
        let edits = format!(
            "{head}; spec={{selector: {{matchLabels: {{app: web}}}}}}; \
             {at}.containers=[{{name: log, image: log, resources: {{limits: {limits}}}}}]"
        );
        let mut object = edited(CLONE_SET, &edits);
        if let Some(container) = object.pointer_mut("/spec/template/containers/0") {
            container["injectPolicy"] = "AfterPrimaryContainer".into();
            container["volumeMounts"] = json!([{ "name": "of-the-pod", "mountPath": "/logs" }]);
        }
        let verdict = Checker::new(OperatorConfig::bare()).judge(object, Context::default());
        verdict
            .problems
            .iter()
            .map(|it| format!("{} {}", it.rule, it.path))
            .collect()
    };
    for (head, at) in [
        (
            "apiVersion=apps.kusionstack.io/v1alpha1; kind=PodDecoration",
            "spec.template",
        ),
        ("kind=SidecarSet", "spec"),
    ] {
        assert_eq!(found(head, at, "{cpu: '1', hugepages-2Mi: 4Mi}"), [""; 0]);
        let expected = format!("pod.refused {at}.containers[0].resources.limits[hugepages-2Mi]");
        assert_eq!(
            found(head, at, "{cpu: '1', hugepages-2Mi: 3Mi}")[0],
            expected
        );
    }
}

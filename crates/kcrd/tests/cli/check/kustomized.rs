//! Without `--render`: what kustomize would complete or rename is no error, and all else still is.

use serde_json::json;

use super::{brief, report_in};

/// It lacks a selector, labels and an image.
const BARE: &str = "
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  template:
    spec:
      containers:
        - {name: web, volumeMounts: [{name: cache, mountPath: /cache}]}
";

const COMPLETION: &str = "
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  template:
    spec:
      volumes: [{name: cache, emptyDir: {}}]
      containers: [{name: web, image: example.com/web:1}]
";

const OVERLAY: &str = "
resources: [../base]
namePrefix: prod-
commonLabels: {app: web}
patches: [{path: fill.yaml}]
";

fn overlaid(base: &str, overlay: &str, patch: &str) -> serde_json::Value {
    let files = [
        ("base/kustomization.yaml", "resources: [web.yaml]"),
        ("base/web.yaml", base),
        ("prod/kustomization.yaml", overlay),
        ("prod/fill.yaml", patch),
    ];
    report_in(&files, ".")
}

fn paths(report: &serde_json::Value) -> Vec<&str> {
    let findings = report["findings"].as_array().unwrap().iter();
    findings.map(|it| it["path"].as_str().unwrap()).collect()
}

#[test]
fn a_base_that_an_overlay_completes_passes_with_a_note() {
    let report = overlaid(BARE, OVERLAY, COMPLETION);
    assert_eq!(report["findings"], json!([]));
    let summary = report["summary"].to_string();
    assert!(
        summary.contains("--render would build 1 overlay"),
        "{summary}"
    );
}

#[test]
fn what_the_overlay_does_not_mend_stays_an_error() {
    let typo = BARE.replace("{name: web, vol", "{name: web, tyt: true, vol");
    let container = "spec.template.spec.containers[0]";
    assert_eq!(
        paths(&overlaid(&typo, OVERLAY, COMPLETION)),
        [format!("{container}.tyt")]
    );

    let no_image = COMPLETION.replace("image: example.com/web:1", "tty: true");
    assert_eq!(
        paths(&overlaid(BARE, OVERLAY, &no_image)),
        [format!("{container}.image")]
    );

    let for_another = COMPLETION.replace("metadata: {name: web}", "metadata: {name: api}");
    assert!(
        paths(&overlaid(BARE, OVERLAY, &for_another)).contains(&&*format!("{container}.image"))
    );

    let only_metadata =
        OVERLAY.replace("commonLabels: {app: web}", "labels: [{pairs: {app: web}}]");
    assert!(paths(&overlaid(BARE, &only_metadata, COMPLETION)).contains(&"spec.selector"));
}

#[test]
fn each_way_of_completing_counts() {
    let service = |name: &str, port: &str| {
        format!(
            "{{apiVersion: v1, kind: Service, metadata: {{name: '{name}'}}, spec: {{ports: [{{port: {port}}}]}}}}"
        )
    };
    let namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: _}}".to_owned();
    let binding =
        "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: a},
        roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view},
        subjects: [{kind: ServiceAccount, name: default}]}";
    let operation = r#"'[{"op": "replace", "path": "/spec/ports/0/port", "value": 80}]'"#;
    let deletion = "'{apiVersion: v1, kind: Service, metadata: {name: a}, $patch: delete}'";
    let replacement = "{source: {kind: Service, name: b}, targets: [{select: {kind: Service}, fieldPaths: [spec.ports.0.port]}]}";
    for (object, setting) in [
        (namespace, "namespace: shop".to_owned()),
        (binding.to_owned(), "namespace: shop".into()),
        (service("-web", "80"), "namePrefix: shop".into()),
        (service("web-", "80"), "nameSuffix: shop".into()),
        (service("$(NAME)", "80"), "vars: [{name: NAME}]".into()),
        (
            service("a", "0"),
            format!("patches: [{{target: {{kind: Service}}, patch: {operation}}}]"),
        ),
        (
            service("a", "0"),
            format!("patchesStrategicMerge: [{deletion}]"),
        ),
        (service("a", "0"), format!("replacements: [{replacement}]")),
        (service("a", "0"), "components: [../port]".into()),
        (
            service("a", "0"),
            "transformers: [../port/transformer.yaml]".into(),
        ),
    ] {
        let patch = format!("target: {{name: a}}, patch: {operation}");
        let component = format!("{{kind: Component, patches: [{{{patch}}}]}}");
        let transformer = format!(
            "{{apiVersion: builtin, kind: PatchTransformer, metadata: {{name: p}}, {patch}}}"
        );
        let errors = |setting: &str| {
            let kustomization = format!("resources: [a.yaml]\n{setting}");
            let files = [
                ("app/kustomization.yaml", kustomization.as_str()),
                ("app/a.yaml", &object),
                ("port/kustomization.yaml", &component),
                ("port/transformer.yaml", &transformer),
            ];
            brief(&report_in(&files, "app"))
        };
        assert_eq!(errors(&setting), [""; 0], "{setting}");
        assert_ne!(errors("commonAnnotations: {a: b}"), [""; 0], "{setting}");
    }
}

#[test]
fn a_prefix_does_not_mend_every_name() {
    let object = "{apiVersion: v1, kind: ConfigMap, metadata: {name: Web_Settings}}";
    let files = [
        (
            "kustomization.yaml",
            "{resources: [a.yaml], namePrefix: a-}",
        ),
        ("a.yaml", object),
    ];
    assert_eq!(paths(&report_in(&files, ".")), ["metadata.name"]);
}

#[test]
fn what_is_switched_off_is_left_out() {
    let kustomization = "
resources:
  - web.yaml
# - spare.yaml
#patchesStrategicMerge:
#- debug.yaml
patches:
  # - path: 'more/tls.yaml' # Needs a certificate.
";
    let whole = include_str!("../../fixtures/repository/deploy/search.yaml");
    let part =
        "{apiVersion: apps/v1, kind: Deployment, metadata: {name: other}, spec: {replicas: 1}}";
    let files = [
        ("kustomization.yaml", kustomization),
        ("web.yaml", whole),
        ("debug.yaml", part),
        ("more/tls.yaml", part),
        ("patches/forgotten.yaml", part),
        ("bigger.yaml", &part.replace("other", "search")),
        ("spare.yaml", &whole.replace("image:", "imgae:")),
        ("dispatcher.yaml", &whole.replace("image:", "imgae:")),
    ];
    let report = report_in(&files, ".");
    assert_eq!(
        brief(&report),
        ["./dispatcher.yaml error schema.unknown-field"]
    );
    assert_eq!(
        report["summary"]["leftOut"]["switchedOffResource"],
        json!(["./spare.yaml"])
    );
    assert_eq!(
        report["summary"]["leftOut"]["switchedOffPatch"],
        json!([
            "./debug.yaml",
            "./more/tls.yaml",
            "./patches/forgotten.yaml"
        ])
    );
}

#[test]
fn kustomizations_that_include_each_other_are_read_once() {
    let files = [
        (
            "a/kustomization.yaml",
            "resources: [../b, ../b/../b, web.yaml]",
        ),
        ("b/kustomization.yaml", "resources: [../a, ../a/.]"),
        ("a/web.yaml", BARE),
    ];
    assert!(paths(&report_in(&files, ".")).contains(&"spec.selector"));
}

//! Whether a cluster's CRDs are those of a release: `kcrd diff`, and the same question in Rust.

use kcrd_core::{History, Release};
use kruise_apps::v1beta1::{SidecarSet, StatefulSet};
use serde_json::{Value, json};

use crate::run::{Run, folder, kcrd, kcrd_in};

/// A release's CRDs as a cluster gives them back after Helm, Argo CD and the operator have written.
fn cluster(release: Release) -> Vec<Value> {
    let kinds = kcrd::kinds().filter(|it| !release.chart_lacks().contains(&it.name()));
    let installed = |crd| {
        let mut crd = json!(crd);
        crd["metadata"]["labels"] =
            json!({"app.kubernetes.io/managed-by": "Helm", "app.kubernetes.io/instance": "a"});
        crd["metadata"]["annotations"] =
            json!({"meta.helm.sh/release-name": "a", "argocd.argoproj.io/tracking-id": "a"});
        if let Some(webhook) = crd.pointer_mut("/spec/conversion/webhook") {
            webhook["conversionReviewVersions"] = json!(["v1", "v1beta1"]);
            webhook["clientConfig"]["service"]["namespace"] = "elsewhere".into();
            webhook["clientConfig"]["caBundle"] =
                json!(k8s_openapi::ByteString("-----BEGIN CERTIFICATE".into()));
        }
        crd
    };
    kinds
        .filter_map(|it| it.crd_for(release))
        .map(installed)
        .collect()
}

fn diff(line: &str, crds: &[Value]) -> Run {
    let list = json!({"apiVersion": "v1", "kind": "List", "items": crds});
    kcrd(
        &Vec::from_iter(format!("diff {line}").split(' ')),
        &list.to_string(),
    )
}

fn named<'a>(crds: &'a mut [Value], kind: &str) -> &'a mut Value {
    crds.iter_mut()
        .find(|it| it["spec"]["names"]["kind"] == kind)
        .unwrap()
}

#[test]
fn a_healthy_cluster_is_named_as_its_releases() {
    let mut crds = [Release::KruiseV1_8_4, Release::RolloutsV0_5_5]
        .map(cluster)
        .concat();
    let widget = crd_conform::manifest::read_objects("tests/fixtures/diff/old.yaml");
    crds.extend(widget.unwrap());
    let run = diff("-", &crds);
    let expected = "The CRDs of Kruise are kruise-v1.8.4.\n\
                    The CRDs of Kruise Rollouts are rollouts-v0.5.5.\n\
                    21 CRDs compared: no differences\n";
    assert_eq!((run.code, run.stdout.as_str()), (0, expected), "{run}");
    let run = diff("- kruise-v1.8.3 --fail-on=any", &crds);
    assert_eq!(run.stdout, "17 CRDs compared: no differences\n", "{run}");
}

#[test]
fn a_missing_crd_and_an_edited_field_are_shown_against_the_nearest_release() {
    let mut crds = cluster(Release::RolloutsV0_5_5);
    crds.retain(|it| it["spec"]["names"]["kind"] != "TrafficRouting");
    let spec = "/spec/versions/1/schema/openAPIV3Schema/properties/spec/properties";
    let fields = named(&mut crds, "Rollout").pointer_mut(spec).unwrap();
    fields.as_object_mut().unwrap().remove("disabled");
    let run = diff("-", &crds);
    assert_eq!(run.code, 1);
    for line in [
        "The CRDs of Kruise Rollouts are nearest to rollouts-v0.5.5.",
        "breaking    Rollout v1beta1 .spec.disabled: field-removed",
        "breaking    TrafficRouting: crd-removed",
    ] {
        assert!(run.stdout.contains(line), "{line}: {run}");
    }
    let report: Value = diff("- --format=json", &crds).stdout.parse().unwrap();
    assert_eq!(
        report["releases"],
        json!([{"release": "rollouts-v0.5.5", "exact": false}])
    );
}

#[test]
fn a_webhook_that_cannot_be_the_operators_is_breaking_on_either_side() {
    let config = "/spec/conversion/webhook/clientConfig";
    let service =
        |name, path| json!({"service": {"namespace": "system", "name": name, "path": path}});
    let mut blank_bundle = service("kruise-rollout-webhook-service", "/convert");
    blank_bundle["caBundle"] = "Cg==".into();
    for (pointer, value, cause) in [
        (
            "/spec/conversion",
            json!({"strategy": "None"}),
            "is missing",
        ),
        (
            config,
            service("webhook-service", "/convert"),
            "is a placeholder",
        ),
        (config, blank_bundle, "is a placeholder"),
        (
            config,
            service("kruise-webhook-service", "/convert"),
            "is Kruise's, and not",
        ),
        (
            config,
            service("kruise-rollout-webhook-service", "/"),
            "only at the path /convert",
        ),
    ] {
        let mut crds = cluster(Release::RolloutsV0_6_2);
        *named(&mut crds, "Rollout").pointer_mut(pointer).unwrap() = value;
        for line in ["-", "- rollouts-v0.6.2", "rollouts-v0.6.2 -"] {
            let run = diff(line, &crds);
            let is_alone = run.stdout.contains("1 breaking, 0 compatible");
            assert!(
                run.code == 1 && run.stdout.contains(cause) && is_alone,
                "{line}: {run}"
            );
        }
    }
    let mut crds = cluster(Release::RolloutsV0_6_2);
    *named(&mut crds, "Rollout").pointer_mut(config).unwrap() =
        json!({"url": "https://example.com/convert"});
    assert_eq!(diff("- --fail-on=any", &crds).code, 0);
}

#[test]
fn a_new_version_with_its_webhook_loses_nothing() {
    let run = kcrd(
        &[
            "diff",
            "kruise-v1.8.4",
            "kruise-v1.9.1",
            "--kind=SidecarSet",
        ],
        "",
    );
    assert!(
        run.stdout
            .contains("compatible  SidecarSet v1beta1: version-added"),
        "{run}"
    );
    assert!(!run.stdout.contains("is lost"), "{run}");
    assert!(
        run.stderr
            .contains("kruise-v1.9.1 is taken as kruise-v1.9.0"),
        "{run}"
    );
}

#[test]
fn a_controller_asks_the_same_of_one_crd() {
    let mut crds = cluster(Release::KruiseV1_8_4);
    let crd = named(&mut crds, "StatefulSet");
    let ask = |crd: &Value| {
        StatefulSet::conformance(&serde_json::from_value(crd.clone()).unwrap()).unwrap()
    };
    assert_eq!(ask(crd).to_string(), "the CRD is that of kruise-v1.8.4");
    assert_eq!(
        SidecarSet::conformance(&serde_json::from_value(crd.clone()).unwrap()),
        None
    );

    let spec = "/spec/versions/1/schema/openAPIV3Schema/properties/spec/properties";
    let fields = crd.pointer_mut(spec).unwrap();
    fields["replicas"]["maximum"] = 9.into();
    fields["ours"] = json!({"type": "object", "properties": {"a": {"type": "string"}}});
    let edited = ask(crd);
    assert!(
        edited.deviations.len() == 2 && !edited.can_lose_data(),
        "{edited}"
    );

    crd.pointer_mut(spec)
        .unwrap()
        .as_object_mut()
        .unwrap()
        .remove("ordinals");
    crd["spec"]["conversion"] = Value::Null;
    let found = ask(crd);
    let losing = found.deviations.iter().filter(|it| it.loses_data);
    let losing = Vec::from_iter(losing.map(|it| it.path.as_str()));
    assert_eq!(losing, ["v1beta1.spec.ordinals", "spec.conversion"]);
    assert_eq!(found.release, Release::KruiseV1_8_4);
}

#[test]
#[ignore = "needs helm"]
fn tools_a_chart_is_rendered_and_named_as_its_release() {
    let crds = kcrd(&["print", "--release=rollouts-v0.5.5"], "").stdout;
    let namespace = "namespace: {{ .Values.namespace }}\n";
    let template = crds.replace("namespace: kruise-rollout\n", namespace);
    assert_ne!(template, crds);
    let files = folder(&[
        ("c/Chart.yaml", "{apiVersion: v2, name: c, version: 1.0.0}"),
        ("c/values.yaml", "namespace: delivery"),
        ("c/templates/crds.yaml", &template),
    ]);
    let diff = |line: &str| kcrd_in(files.path(), &Vec::from_iter(line.split(' ')), "");
    let run = diff("diff --render c");
    assert!(run.stdout.contains("are rollouts-v0.5.5."), "{run}");
    let run = diff("diff --render c rollouts-v0.5.5 --fail-on=any");
    assert_eq!(run.stdout, "4 CRDs compared: no differences\n", "{run}");
    let run = diff("diff c rollouts-v0.5.5");
    assert!(run.code == 2 && run.stderr.contains("--render"), "{run}");
}

//! What a run without options judges, what it owns up to, and how it words a mistake.

use serde_json::json;

use super::change::DEPLOYMENT;
use super::{CLONE_SET, assert_clean, assert_one, brief, edited, findings, report, report_in};
use crate::run::kcrd;

const CRD: &str = include_str!("../../fixtures/check/crds/widget.yaml");
const WIDGET: &str =
    "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {size: 12}}";

#[test]
fn an_object_is_judged_by_a_crd_before_or_after_it() {
    let faulty = CLONE_SET.replace("image:", "imgae:");
    let filler = format!("{CLONE_SET}---\n").repeat(200);
    for stream in [
        format!("{CRD}\n---\n{WIDGET}\n---\n{faulty}"),
        format!("{WIDGET}\n---\n{faulty}---\n{filler}{CRD}"),
    ] {
        let found = findings(&[], &stream);
        let rules = Vec::from_iter(found.iter().map(|it| &it["rule"]));
        assert_eq!(rules, ["schema.range", "schemaless.unknown-field"]);
    }
}

#[test]
fn a_run_that_checks_nothing_fails_and_says_why() {
    assert_one(&[], WIDGET, "input.nothing-checked", "", "--crds");
    assert_clean(&["--ignore=input.nothing-checked"], WIDGET);
    assert_clean(&[], &format!("{WIDGET}\n---\n{CLONE_SET}"));
    let report = report_in(&[("mkdocs.yml", "site_name: a\ntheme: b\n")], ".");
    assert_eq!(brief(&report), [". error input.nothing-checked"]);
}

#[test]
fn the_summary_says_what_it_assumed_in_every_format() {
    let quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: a}}";
    let stream = format!("{quota}\n---\n{DEPLOYMENT}");
    for format in ["text", "github", "junit", "sarif"] {
        let options = ["--release=kruise-v1.8.4", "--kubernetes=1.31"];
        let run = kcrd(
            &[&["check", "--format", format, "-"], &options[..]].concat(),
            &stream,
        );
        for line in [
            "Assumed kruise-v1.8.4, rollouts-v0.6.2, kuperator-v0.7.4 and Kubernetes 1.31.",
            "Judged 0 objects as updates, and 1 for fields and types only.",
        ] {
            assert!(run.to_string().contains(line), "{run}");
        }
    }
    let summary = &report(&[], &stream)["summary"];
    assert_eq!(
        json!([
            summary["releases"][0],
            summary["kubernetes"],
            summary["fieldsAndTypesOnly"]
        ]),
        json!(["kruise-v1.9.0", "1.34", 1])
    );
}

#[test]
fn any_real_gate_can_be_set() {
    let gates = "--set=SidecarTerminator=true,AdvancedDeployment=true,EnhancedLivenessProbe=false";
    assert_clean(&[gates], CLONE_SET);
}

#[test]
fn an_object_that_is_too_large_for_a_client_side_apply_is_a_warning() {
    let with = |length: usize, edits: &str| {
        let mut crd: serde_json::Value = edited(CRD, edits).parse().unwrap();
        let schema = &mut crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"];
        schema["description"] = "w".repeat(length).into();
        crd.to_string()
    };
    let rule = "kubernetes.too-large-to-apply";
    let finding = assert_one(&[], &with(263_000, ""), rule, "", "--server-side");
    assert_eq!(finding["severity"], "warning");
    assert_clean(&[], &with(255_000, ""));
    let argo = "metadata.annotations={argocd.argoproj.io/sync-options: ServerSideApply=true}";
    assert_clean(&[], &with(263_000, argo));
}

#[test]
fn a_hint_never_names_a_field_that_is_set_already() {
    let set = edited(
        CLONE_SET,
        "kind=DaemonSet; spec.replicas=null; \
         spec.updateStrategy={type: RollingUpdate, rollingUpdate: {type: Standard}}",
    );
    let message = |manifest: &str| {
        let mut found = findings(&[], manifest).into_iter();
        found
            .rfind(|it| it["rule"].as_str().unwrap().ends_with("unknown-field"))
            .unwrap()["message"]
            .clone()
    };
    assert_eq!(
        message(&set),
        "unknown field; did you mean `rollingUpdateType`?"
    );
    let free = edited(&set, "spec.updateStrategy.type=null");
    assert_eq!(
        message(&free),
        "unknown field; it exists at `spec.updateStrategy.type`"
    );
    let stray = edited(DEPLOYMENT, "spec.template.spec.image=example.com/other:1");
    assert_eq!(message(&stray), "unknown field");
    let volume = "spec.template.spec.volumes=[{name: a, nfs: {server: a, path: /a, pool: a}}]";
    assert_eq!(message(&edited(DEPLOYMENT, volume)), "unknown field");
    let selector = edited(DEPLOYMENT, "spec.template.spec.selector={disk: fast}");
    assert_eq!(
        message(&selector),
        "unknown field; did you mean `nodeSelector`?"
    );
}

#[test]
fn a_quoted_count_is_one_finding() {
    for (edits, path) in [
        ("{maxUnavailable: '3'}", "maxUnavailable"),
        ("{maxUnavailable: 0, maxSurge: '3'}", "maxSurge"),
    ] {
        let set = edited(CLONE_SET, &format!("spec.updateStrategy={edits}"));
        let found = findings(&[], &set);
        let paths = Vec::from_iter(found.iter().map(|it| it["path"].as_str().unwrap()));
        assert_eq!(paths, [format!("spec.updateStrategy.{path}")]);
    }
}

#[test]
fn a_value_that_no_field_can_hold_is_one_finding() {
    let container = "spec.template.spec.containers[0]";
    for (path, value, rule) in [
        ("spec.replicas".into(), "99999999999", "schemaless.format"),
        ("spec.replicas".into(), "many", "schema.type"),
        ("spec.novelty".into(), "1", "schema.unknown-field"),
        (format!("{container}.tty"), "1", "schemaless.type"),
        (
            format!("{container}.novelty"),
            "1",
            "schemaless.unknown-field",
        ),
    ] {
        assert_one(
            &[],
            &edited(CLONE_SET, &format!("{path}={value}")),
            rule,
            &path,
            "",
        );
    }
}

#[test]
fn a_key_that_is_repeated_with_its_value_loses_nothing() {
    let twice = CLONE_SET.replace("replicas: 3", "replicas: 3\n  replicas: 3");
    let finding = assert_one(
        &[],
        &twice,
        "input.duplicate-key",
        "spec.replicas",
        "one value",
    );
    assert_eq!(finding["severity"], "warning");
    assert_eq!(kcrd(&["convert", "--to=v1beta1", "-"], &twice).code, 1);
}

#[test]
fn an_array_of_objects_is_told_to_become_a_list() {
    let array = format!("[{}]", edited(CLONE_SET, ""));
    assert_one(&[], &array, "input.not-an-object", "", "`items` of a List");
}

#[test]
fn mending_what_the_operator_could_not_decode_is_no_error() {
    let old = edited(CLONE_SET, "spec.template.spec.containers[0].tty=1");
    let files = [("old.json", &*old), ("new.yaml", CLONE_SET)];
    assert_eq!(
        report_in(&files, "--base old.json new.yaml")["findings"],
        json!([])
    );
}

//! What each layer and option finds, and that one mistake gives one finding.

use super::{
    CLONE_SET, SIDECAR_SET, assert_clean, assert_one, brief, edited, findings, report, report_in,
};
use crate::run::kcrd;

const CONTAINER: &str = "spec.template.spec.containers[0]";
const WIDGET: &str =
    "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {size: 3}}";

#[test]
fn numeric_quantities_octal_modes_and_nulls_are_clean() {
    assert_clean(&[], CLONE_SET);
}

#[test]
fn a_null_in_a_map_or_a_list_is_a_zero_value_as_in_go() {
    let with = |container: &str| {
        let nulls = "metadata.annotations={a: null}; spec.template.metadata.annotations={a: null}";
        edited(CLONE_SET, &format!("{nulls}; {CONTAINER}.{container}"))
    };
    assert_clean(&[], &with("args=[null]"));
    assert_clean(&[], &with("resources={requests: {cpu: null}}"));
    let path = format!("{CONTAINER}.env[0].name");
    assert_one(
        &[],
        &with("env=[null]"),
        "cloneset.template-core",
        &path,
        "missing",
    );
}

#[test]
fn a_bad_second_document_is_one_finding_with_its_line() {
    let bad = CLONE_SET.replace("replicas: 3", "replicas: three");
    let stream = format!("{CLONE_SET}---\n{bad}---\n{CLONE_SET}");
    let finding = assert_one(
        &[],
        &stream,
        "schema.type",
        "spec.replicas",
        "not \"three\"",
    );
    assert_eq!(finding["line"], CLONE_SET.lines().count() + 8);
    assert_eq!(finding["column"], 3);
    assert_eq!(report(&[], &stream)["summary"]["checked"], 3);
}

#[test]
fn slips_in_a_pod_template_are_found_although_the_server_takes_them() {
    let (unknown, image) = ("schemaless.unknown-field", format!("{CONTAINER}.imgae"));
    let port = format!("{CONTAINER}.ports[0].containerPort");
    for (right, wrong, rule, path, words) in [
        (
            "image:",
            "imgae:",
            unknown,
            &*image,
            "did you mean `image`?",
        ),
        (
            " labels:",
            " lables:",
            unknown,
            "spec.template.metadata.lables",
            "did you mean `labels`?",
        ),
        (
            "      volumes:",
            "    volumes:",
            unknown,
            "spec.template.volumes",
            "at `spec.template.spec.volumes`",
        ),
        (
            "8080",
            "'8080'",
            "schemaless.type",
            &port,
            "remove the quotes",
        ),
    ] {
        let manifest = CLONE_SET.replace(right, wrong);
        assert_one(&[], &manifest, rule, path, words);
        assert_clean(&["--schema-only"], &manifest);
    }
}

#[test]
fn a_sidecar_has_the_fields_of_a_container_beside_its_own() {
    let manifest = edited(
        SIDECAR_SET,
        "spec.containers[0].podInjectPolcy=AfterAppContainer",
    );
    let path = "spec.containers[0].podInjectPolcy";
    assert_one(
        &[],
        &manifest,
        "schemaless.unknown-field",
        path,
        "`podInjectPolicy`",
    );
}

#[test]
fn a_misspelt_misplaced_or_missing_required_field_is_one_finding() {
    let misspelt = CLONE_SET.replace("selector:", "selecter:");
    assert_one(
        &[],
        &misspelt,
        "schema.unknown-field",
        "spec.selecter",
        "`selector`",
    );
    assert_eq!(findings(&["--schema-only"], &misspelt).len(), 2);
    let misplaced = edited(
        CLONE_SET,
        "spec.selector=null; selector.matchLabels.app=web",
    );
    assert_one(
        &[],
        &misplaced,
        "schema.unknown-field",
        "selector",
        "`spec.selector`",
    );
    let outdented = CLONE_SET.replace("    matchLabels:", "    {}\n  matchLabels:");
    assert_one(
        &[],
        &outdented,
        "schema.unknown-field",
        "spec.matchLabels",
        "`spec.selector.matchLabels`",
    );
    let missing = edited(CLONE_SET, "spec.selector=null");
    assert_one(&[], &missing, "schema.required", "spec.selector", "missing");
}

#[test]
fn admission_rules_run_unless_only_the_schema_is_asked_for() {
    let manifest = edited(CLONE_SET, "spec.updateStrategy.type=Sideways");
    let found = findings(&[], &manifest);
    assert_eq!(found.len(), 1, "{found:?}");
    assert_eq!(found[0]["path"], "spec.updateStrategy.type");
    assert_clean(&["--schema-only"], &manifest);
    assert_clean(&["--ignore", found[0]["rule"].as_str().unwrap()], &manifest);
}

#[test]
fn a_feature_gate_can_be_set() {
    let job = "{apiVersion: apps.kruise.io/v1alpha1, kind: ImagePullJob, metadata: {name: a},
                spec: {image: 'nginx:1', completionPolicy: {type: Always}}}";
    assert_clean(&[], job);
    let off = ["--set", "ImagePullJobGate=false"];
    assert_one(
        &off,
        job,
        "imagepulljob.gate",
        "kind",
        "--set ImagePullJobGate=true",
    );
}

#[test]
fn status_values_are_judged_on_request() {
    let manifest = edited(
        SIDECAR_SET,
        "status={matchedPods: many, readyPods: 0, updatedPods: 0}",
    );
    assert_clean(&[], &manifest);
    assert_one(
        &["--status"],
        &manifest,
        "schema.type",
        "status.matchedPods",
        "integer",
    );
}

#[test]
fn a_release_is_told_which_one_has_the_field_or_the_version() {
    let old = ["--release", "kruise-v1.7.3"];
    assert_clean(&old, SIDECAR_SET);
    let manifest = edited(
        SIDECAR_SET,
        "spec.containers[0].shareVolumeDevicePolicy.type=enabled",
    );
    assert_clean(&[], &manifest);
    let path = "spec.containers[0].shareVolumeDevicePolicy";
    assert_one(
        &old,
        &manifest,
        "schemaless.unknown-field",
        path,
        "kruise-v1.9.0 is the first release",
    );
    let manifest = edited(SIDECAR_SET, "apiVersion=apps.kruise.io/v1beta1");
    assert_one(
        &old,
        &manifest,
        "kind.not-in-release",
        "apiVersion",
        "kruise-v1.9.0 is the first release",
    );
}

#[test]
fn a_removed_field_names_the_last_release_that_has_it() {
    let manifest = "{apiVersion: apps.kruise.io/v1alpha1, kind: UnitedDeployment, metadata: {name: a},
        spec: {selector: {}, topology: {scheduleStrategy: {adaptive: {unschedulableLastSeconds: 5}}}}}";
    let path = "spec.topology.scheduleStrategy.adaptive.unschedulableLastSeconds";
    assert_one(
        &["--schema-only"],
        manifest,
        "schema.unknown-field",
        path,
        "kruise-v1.8.4 is the last release",
    );
}

#[test]
fn a_field_of_the_other_version_names_it() {
    let manifest = edited(
        SIDECAR_SET,
        "apiVersion=apps.kruise.io/v1beta1; spec.namespace=shop",
    );
    assert_one(
        &[],
        &manifest,
        "schema.unknown-field",
        "spec.namespace",
        "exists in apps.kruise.io/v1alpha1",
    );
}

#[test]
fn unknown_kinds_and_versions_are_errors_only_in_our_groups() {
    for (edits, rule, path, words) in [
        (
            "kind=Sidecarset",
            "kind.unknown",
            "kind",
            "did you mean `SidecarSet`?",
        ),
        (
            "kind=Rollout",
            "kind.unknown",
            "kind",
            "exists in rollouts.kruise.io",
        ),
        (
            "apiVersion=apps.kruise.io/v1",
            "kind.unknown-version",
            "apiVersion",
            "apps.kruise.io/v1beta1",
        ),
        (
            "apiVersion=apps.kruise.io",
            "kind.unknown-version",
            "apiVersion",
            "apps.kruise.io/v1beta1",
        ),
        (
            "apiVersion=null; apiversion=v1",
            "kind.missing",
            "apiversion",
            "`apiVersion`",
        ),
    ] {
        assert_one(&[], &edited(SIDECAR_SET, edits), rule, path, words);
    }
    let foreign = edited(CLONE_SET, "apiVersion=example.com/v1; kind=StatefulSet");
    let report = report(&["--ignore=input.nothing-checked"], &foreign);
    assert_eq!(report["findings"], serde_json::json!([]));
    assert_eq!(
        report["summary"]["skippedKinds"]["example.com/v1 StatefulSet"],
        1
    );
}

#[test]
fn given_crds_judge_their_kinds_and_own_up_to_cel() {
    let crds = ["--crds", "fixtures/check/crds"];
    assert_one(
        &crds,
        &edited(WIDGET, "spec.size=12"),
        "schema.range",
        "spec.size",
        "at most 10",
    );
    assert_one(
        &crds,
        &edited(WIDGET, "apiVersion=example.com/v2"),
        "kind.unknown-version",
        "apiVersion",
        "example.com/v1",
    );
    let unlucky = edited(WIDGET, "spec.size=7");
    assert_one(&crds, &unlucky, "schema.cel", "spec.size", "must not be 7");

    let mistyped = edited(WIDGET, "spec.size=big");
    assert_one(&crds, &mistyped, "schema.type", "spec.size", "an integer");

    // Only a server reads a hexadecimal fraction.
    let rule = "double('0x1p4') > double(self.size)";
    let crd = include_str!("../../fixtures/check/crds/widget.yaml");
    let crd = crd.replace("self.size != 7", &format!("{rule:?}"));
    let stream = format!("{crd}---\n{WIDGET}");
    assert_one(&[], &stream, "schema.unevaluated", "spec", rule);
    let waived = kcrd(&["check", "--ignore=schema.unevaluated", "-"], &stream);
    let note = format!("Widget: `{rule}` was not evaluated");
    assert!(
        waived.code == 0 && waived.stdout.contains(&note),
        "{waived}"
    );
}

#[test]
fn a_given_crd_of_our_own_kind_replaces_only_the_first_layer() {
    let dir = tempfile::tempdir().unwrap();
    let field =
        "spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.newer.type=string";
    let crd = edited(&kcrd(&["print", "SidecarSet"], "").stdout, field);
    std::fs::write(dir.path().join("crd.json"), crd).unwrap();
    let crds = ["--crds", dir.path().to_str().unwrap()];
    let manifest = edited(SIDECAR_SET, "spec.newer=a; spec.containers[0].comand=[a]");
    assert_one(
        &crds,
        &manifest,
        "schemaless.unknown-field",
        "spec.containers[0].comand",
        "`command`",
    );
}

#[test]
fn a_required_field_may_be_left_to_the_webhook_that_sets_it() {
    let decoration = "{apiVersion: apps.kusionstack.io/v1alpha1, kind: PodDecoration, \
                      metadata: {name: d}, spec: {selector: {}, template: {metadata: [{labels: {a: b}}]}}}";
    assert_clean(&[], decoration);
    let (rule, words) = ("schema.required", "missing");
    let policy = "spec.template.metadata[0].patchPolicy";
    assert_one(&["--schema-only"], decoration, rule, policy, words);
    let nameless = edited(decoration, "spec.template.containers=[{image: a}]");
    let name = "spec.template.containers[0].name";
    // The webhook writes the name back empty, and Kuperator does not judge these containers.
    let finding = assert_one(&[], &nameless, "pod.refused", name, words);
    assert_eq!(finding["severity"], "warning");
}

#[test]
fn an_ignored_finding_that_holds_admission_back_leaves_a_note() {
    let manifest = edited(
        CLONE_SET,
        "spec.replicas=many; spec.selector.matchLabels.app=other",
    );
    let run = kcrd(&["check", "--ignore=schema.type", "-"], &manifest);
    assert!(
        run.stdout
            .contains("note: the admission rules did not run on 1 object"),
        "{run}"
    );
    assert!(!kcrd(&["check", "-"], &manifest).stdout.contains("note:"));
}

#[test]
fn an_unknown_id_to_ignore_gets_the_likely_one() {
    let run = kcrd(&["check", "--ignore=shema.type", "-"], CLONE_SET);
    assert!(
        run.code == 0 && run.stderr.contains("did you mean `schema.type`?"),
        "{run}"
    );
    assert_eq!(
        kcrd(
            &["check", "--ignore=shema.type", "--strict", "-"],
            CLONE_SET
        )
        .code,
        2
    );
}

#[test]
fn a_version_of_our_kind_that_only_a_given_crd_has_still_gets_its_pods_checked() {
    let crd = edited(
        &kcrd(&["print", "CloneSet"], "").stdout,
        "spec.versions[0].name=v2",
    );
    let future = edited(CLONE_SET, "apiVersion=apps.kruise.io/v2");
    let slips = [
        ("a.json", future.replace("\"image\"", "\"imgae\"")),
        (
            "b.json",
            edited(&future, &format!("{CONTAINER}.name=Web_1")),
        ),
    ];
    let files = [
        ("crd.json", &*crd),
        (slips[0].0, &slips[0].1),
        (slips[1].0, &slips[1].1),
        ("c.json", &future),
    ];
    let report = report_in(&files, "--crds crd.json a.json b.json c.json");
    let expected = [
        "a.json error schemaless.unknown-field",
        "b.json error cloneset.template-core",
    ];
    assert_eq!(brief(&report), expected);
    assert_eq!(
        report["summary"]["versionUnknown"]["apps.kruise.io/v2 CloneSet"],
        3
    );
}

#[test]
fn a_crd_gets_the_servers_verdict_as_input_and_as_an_option() {
    let crd = include_str!("../../fixtures/check/crds/widget.yaml");
    assert_clean(&[], crd);
    let misnamed = edited(crd, "metadata.name=gadgets.example.com");
    let files = [("crd.json", &*misnamed), ("w.yaml", WIDGET)];
    for line in ["crd.json", "--crds crd.json w.yaml"] {
        assert_eq!(
            brief(&report_in(&files, line)),
            ["crd.json error crd.names"]
        );
    }
}

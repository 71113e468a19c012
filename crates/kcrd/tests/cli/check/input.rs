//! Files as people save them, and commands that cannot run.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;

use super::{
    CLONE_SET, SIDECAR_SET, assert_clean, assert_one, brief, edited, findings, report, report_in,
};
use crate::run::{kcrd, kcrd_in};

#[test]
fn encodings_and_line_ends_do_not_move_a_finding() {
    let text = CLONE_SET.replace("image:", "imgae:");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let dir = tempfile::tempdir().unwrap();
    let output = |bytes: &[u8]| {
        fs::write(dir.path().join("web.yaml"), bytes).unwrap();
        kcrd_in(dir.path(), &["check", "web.yaml"], "").to_string()
    };
    let plain = output(text.as_bytes());
    assert!(plain.contains("web.yaml:19:11: error"), "{plain}");
    assert_eq!(output(windows.as_bytes()), plain);
    assert_eq!(output(&utf16), plain);
}

#[test]
fn the_items_of_a_list_are_checked_and_located() {
    let (good, bad) = (edited(CLONE_SET, ""), edited(CLONE_SET, "spec.replicas=[]"));
    let list =
        format!("{{\"apiVersion\": \"v1\", \"kind\": \"List\", \"items\": [\n{good},\n{bad}\n]}}");
    assert_eq!(
        assert_one(&[], &list, "schema.type", "spec.replicas", "a list")["line"],
        3
    );
}

#[test]
fn a_repeated_key_a_bare_yes_and_a_template_are_named() {
    for (right, wrong, rule, path, words) in [
        (
            "replicas: 3",
            "replicas: 3\n  replicas: 4",
            "input.duplicate-key",
            "spec.replicas",
            "twice",
        ),
        (
            "namespace: shop",
            "namespace: yes",
            "schema.type",
            "metadata.namespace",
            "quote it",
        ),
        (
            "replicas: 3",
            "replicas: {{ .Values.count }}",
            "input.template",
            "",
            "helm template",
        ),
        (
            "namespace: shop",
            "namespace: '{{ .Release.Namespace }}'",
            "schema.metadata",
            "metadata.namespace",
            "unrendered",
        ),
    ] {
        assert_one(&[], &CLONE_SET.replace(right, wrong), rule, path, words);
    }
    assert_one(&[], "- a\n", "input.not-an-object", "", "no apiVersion");
    assert_one(&[], &"[".repeat(100_000), "input.limit", "", "200 levels");
}

#[test]
fn an_empty_input_fails_unless_its_rule_is_ignored() {
    let finding = assert_one(&[], "# nothing yet\n---\n", "input.empty", "", "fail?");
    assert_eq!(finding["severity"], "error");
    assert_clean(&["--ignore=input.empty"], "");
    let files = [("a/empty.yaml", ""), ("b/web.yaml", CLONE_SET)];
    assert_eq!(brief(&report_in(&files, "a")), ["a error input.empty"]);
    assert!(brief(&report_in(&files, "a b")).is_empty());
    assert_eq!(
        brief(&report_in(&files, "- b")),
        ["<stdin> error input.empty"]
    );
}

#[test]
fn one_long_stream_is_reported_in_order_with_its_own_lines() {
    let faulty = CLONE_SET.replace("image:", "imgae:");
    let stream = format!("{faulty}---\n").repeat(400);
    assert!(stream.len() > 200_000);
    let lines: Vec<_> = findings(&[], &stream)
        .iter()
        .map(|it| it["line"].clone())
        .collect();
    let length = faulty.lines().count() + 1;
    assert_eq!(lines, Vec::from_iter((0..400).map(|it| 19 + it * length)));
}

#[test]
fn a_flood_of_errors_ends_the_run_and_ignored_ones_do_not_count() {
    let stream = "---\na\n".repeat(30_000) + "---\n" + &CLONE_SET.replace("image:", "imgae:");
    let summary = &report(&["--max-errors=5"], &stream)["summary"];
    assert_eq!(
        (&summary["errors"], &summary["stopped"]),
        (&5.into(), &true.into())
    );
    let options = ["--max-errors=5", "--ignore=input.not-an-object"];
    let path = "spec.template.spec.containers[0].imgae";
    assert_one(&options, &stream, "schemaless.unknown-field", path, "image");
}

#[test]
fn every_command_reads_a_null_as_a_cluster_does() {
    let set = edited(
        SIDECAR_SET,
        "metadata.annotations={note: null}; spec.containers[0].args=[null]",
    );
    let template = "{metadata: {labels: {logs: ship}, annotations: {sum: null}}, spec: {containers: [{name: a, image: a}]}}";
    let workload = format!(
        "{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: a}}, spec: {{template: {template}}}}}"
    );
    assert_clean(&[], &set);
    let converted = kcrd(&["convert", "--to=v1beta1", "-"], &set);
    assert!(
        converted.code == 0 && converted.stdout.contains("note: \"\""),
        "{converted}"
    );
    let injected = kcrd(&["inject", "-"], &format!("{set}\n---\n{workload}"));
    assert!(
        injected.code == 0 && injected.stdout.contains("sum: \"\""),
        "{injected}"
    );
}

#[test]
fn many_files_are_reported_in_order_and_a_broken_one_stops_nothing() {
    let dir = tempfile::tempdir().unwrap();
    let names: Vec<_> = (0..300).map(|number| format!("{number:03}.yaml")).collect();
    for (number, name) in names.iter().enumerate() {
        let text = match number % 3 {
            0 => "\0".into(),
            1 => "a: [".into(),
            _ => CLONE_SET.replace("image:", "imgae:"),
        };
        fs::write(dir.path().join(name), text).unwrap();
    }
    let run = kcrd_in(dir.path(), &["check", "--format=json", "."], "");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let findings = report["findings"].as_array().unwrap().iter();
    let files: Vec<_> = findings
        .map(|it| &it["file"].as_str().unwrap()[2..])
        .collect();
    assert_eq!(files, names);
    assert_eq!(run.code, 1);
}

#[test]
fn a_command_that_cannot_run_exits_with_2_and_names_the_cause() {
    for (line, cause) in [
        ("missing.yaml", "cannot read missing.yaml"),
        ("cli/check", "has no .yaml"),
        ("- --crds -", "only once"),
        (
            "- --crds fixtures/check/deploy/clean.yaml",
            "no CustomResourceDefinition",
        ),
        ("- --release kruise-v1.2", "kruise-v1.7.3"),
        ("- --release kruise-v1.7.3,kruise-v1.8.4", "one operator"),
        ("- --set Gate=true", "ImagePullJobGate"),
        ("- --set KruiseDaemon", "NAME=VALUE"),
    ] {
        let args: Vec<_> = ["check"].into_iter().chain(line.split(' ')).collect();
        let run = kcrd(&args, CLONE_SET);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{line}: {run}");
        assert!(run.stderr.contains(cause), "{line}: {run}");
    }
}

#[test]
fn a_closed_pipe_leaves_the_verdict() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(env!("CARGO_BIN_EXE_kcrd"))
        .args(["check", "tests/fixtures/check/deploy"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(1), 0));
}

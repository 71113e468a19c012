//! Files as people save them, and commands that cannot run.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;

use super::{CLONE_SET, assert_clean, assert_one, edited};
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
    assert_clean(&[], "# nothing yet\n---\n");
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
        ("- --release kruise-v1.7", "kruise-v1.7.3"),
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

use std::fs;

use serde_json::Value;

use crate::run::{Run, kcrd, kcrd_in};

const OLD: &str = include_str!("../fixtures/diff/old.yaml");

/// Runs `kcrd diff` with `line`, in which `./` is the folder of fixtures.
fn diff(line: &str, stdin: &str) -> Run {
    let line = format!("diff {}", line.replace("./", "fixtures/diff/"));
    kcrd(&line.split(' ').collect::<Vec<_>>(), stdin)
}

fn gadget() -> String {
    OLD.replace("Widget", "Gadget").replace("widget", "gadget")
}

#[test]
fn reports_in_each_format() {
    for format in ["text", "markdown", "json"] {
        let run = diff(&format!("./old.yaml ./new.yaml --format {format}"), "");
        insta::assert_snapshot!(format, run);
    }
}

#[test]
fn the_exit_code_follows_the_threshold_and_the_acceptances() {
    for (line, code) in [
        ("./old.yaml ./old.yaml --fail-on any", 0),
        ("./old.yaml ./new.yaml", 1),
        ("./old.yaml ./new.yaml --accept ./accepted.yaml", 0),
        (
            "./old.yaml ./new.yaml --accept ./accepted.yaml --fail-on any",
            1,
        ),
    ] {
        let run = diff(line, "");
        assert_eq!(run.code, code, "{line}: {run}");
    }
}

#[test]
fn the_crds_of_a_cluster_are_narrowed_by_kind_or_to_the_common_ones() {
    let both = format!("{OLD}---\n{}", gadget());
    for (options, code) in [
        ("", 1),
        (" --common", 0),
        (" --kind widget", 0),
        (" --kind gadgets", 1),
    ] {
        let run = diff(&format!("- ./old.yaml{options}"), &both);
        assert_eq!(run.code, code, "{options}: {run}");
    }
}

#[test]
fn a_file_saved_on_windows_equals_the_clean_one() {
    let dir = tempfile::tempdir().unwrap();
    let text = format!("\u{feff}{}", OLD.replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(dir.path().join("CRD.YML"), utf16).unwrap();
    let run = kcrd_in(dir.path(), &["diff", ".", "-", "--fail-on=any"], OLD);
    assert_eq!(run.stdout, "1 CRD compared: no differences\n", "{run}");
}

#[test]
fn a_path_outranks_a_release_of_its_name_and_says_so() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("kruise-v1.9.0"), OLD).unwrap();
    let run = kcrd_in(dir.path(), &["diff", "kruise-v1.9.0", "-"], OLD);
    assert_eq!(run.code, 0, "{run}");
    assert!(run.stderr.contains("not the built-in release"), "{run}");
}

#[test]
fn kruise_1_9_removed_a_field_of_united_deployment() {
    let run = diff("kruise-v1.8.4 kruise-v1.9.0 --format json", "");
    assert_eq!(run.code, 1, "{run}");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let path = ".spec.topology.scheduleStrategy.adaptive.unschedulableLastSeconds";
    let differences = report["differences"].as_array().unwrap();
    let found = differences.iter().find(|it| it["path"] == path).unwrap();
    assert_eq!(found["kind"], "UnitedDeployment");
    assert_eq!(found["change"], "field-removed");
    assert_eq!(found["breaking"], true);
}

#[test]
fn what_cannot_be_compared_exits_with_2_and_says_why() {
    for (line, stdin, cause) in [
        (
            "./old.yaml ./none.yaml",
            "",
            "none.yaml is no file or folder",
        ),
        (
            "./old.yaml kruise-v1.2",
            "",
            "the releases are kruise-v1.7.3",
        ),
        (
            "vendor/kruise/1.8.3 kruise-v1.8.4",
            "",
            "is no file or folder",
        ),
        ("kruise-v1.8.4", "", "needs a second side"),
        ("./old.yaml", "", "none of these CRDs is one of Kruise or "),
        (
            "./old.yaml kruise-v1.8.4",
            "",
            "has no CRD of kruise-v1.8.4",
        ),
        ("- -", OLD, "standard input can be read only once"),
        (
            "./old.yaml -",
            "",
            "standard input: there is no CustomResourceDefinition",
        ),
        ("./old.yaml -", "spec: [", "standard input:1:"),
        (
            "./old.yaml ./accepted.yaml",
            "",
            "accepted.yaml: there is no CustomResourceDefinition",
        ),
        (
            "./old.yaml ./",
            "",
            "old.yaml: the CRD widgets.example.com is defined twice",
        ),
        (
            "./old.yaml ./new.yaml --accept ./none.yaml",
            "",
            "none.yaml: ",
        ),
        (
            "./old.yaml ./new.yaml --accept ./old.yaml",
            "",
            "old.yaml: unknown field",
        ),
        (
            "./old.yaml ./new.yaml --kind Wigdet",
            "",
            "neither side has the kind \"Wigdet\"",
        ),
        ("./old.yaml - --common", &gadget(), "no CRD in common"),
    ] {
        let run = diff(line, stdin);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{line}: {run}");
        assert!(run.stderr.contains(cause), "{line}: {run}");
    }
}

#[test]
fn breaking_differences_can_be_shown_alone() {
    let run = diff("./old.yaml ./new.yaml --show breaking", "");
    let mut lines: Vec<_> = run.stdout.lines().collect();
    let all = diff("./old.yaml ./new.yaml", "").stdout;
    assert_eq!(lines.pop(), all.lines().last());
    assert!(lines.len() + 1 < all.lines().count(), "{run}");
    assert!(lines.iter().all(|it| it.starts_with("breaking")), "{run}");
    assert_eq!(run.code, 1);
}

#[test]
fn the_file_of_entries_is_written_once_and_needs_reasons() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("accepted.yaml");
    let sides = ["fixtures/diff/old.yaml", "fixtures/diff/new.yaml"];
    let run = |flag| {
        kcrd(
            &["diff", sides[0], sides[1], flag, file.to_str().unwrap()],
            "",
        )
    };
    assert_eq!(run("--write-accept").code, 1);
    assert!(run("--accept").stderr.contains("the reason is blank"));
    let filled = fs::read_to_string(&file)
        .unwrap()
        .replace("\"\"", "Agreed.");
    fs::write(&file, filled).unwrap();
    assert_eq!(run("--write-accept").code, 2);
    assert_eq!(run("--accept").code, 0);
}

#[cfg(unix)]
#[test]
fn a_file_of_entries_that_cannot_be_written_whole_is_not_left() {
    let dir = tempfile::tempdir().unwrap();
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/diff");
    let script = r#"trap '' XFSZ; ulimit -f 0; exec "$0" diff "$1/old.yaml" "$1/new.yaml" --write-accept a.yaml"#;
    let mut command = std::process::Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_kcrd"), fixtures]);
    let output = command.current_dir(dir.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);
}

#[test]
fn no_format_lets_a_crd_steer_a_terminal_or_a_runner() {
    let new = OLD.replace("maximum: 10", "enum: [\"##[error]a\\u202eb\"]");
    for format in ["text", "markdown", "json"] {
        let run = diff(&format!("./old.yaml - --format={format}"), &new);
        assert!(run.stdout.contains("error]a"), "{run}");
        let is_raw = run.stdout.contains("##[") || run.stdout.contains('\u{202e}');
        assert!(!is_raw, "{run}");
    }
}

#[test]
fn a_flood_of_crds_is_refused() {
    let crd = |number| {
        let head = r#""apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition""#;
        let spec = r#""spec":{"names":{"kind":"A"},"versions":[{}]}"#;
        format!(r#"{{{head},"metadata":{{"name":"a{number}"}},{spec}}}"#)
    };
    let run = diff("./old.yaml -", &String::from_iter((0..20_001).map(crd)));
    assert!(run.code == 2 && run.stderr.contains("over 20000"), "{run}");
}

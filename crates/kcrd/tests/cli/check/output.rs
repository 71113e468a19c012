//! The formats.

use insta::assert_snapshot;

use super::{SIDECAR_SET, edited};
use crate::run::{Run, kcrd};

fn check(format: &str) -> Run {
    let files = ["clean", "faulty"].map(|name| format!("fixtures/check/deploy/{name}.yaml"));
    kcrd(&["check", "--format", format, &files[0], &files[1]], "")
}

#[test]
fn text() {
    assert_snapshot!(check("text"));
}

#[test]
fn json() {
    assert_snapshot!(check("json"));
}

#[test]
fn junit() {
    assert_snapshot!(check("junit"));
}

#[test]
fn github() {
    assert_snapshot!(check("github"));
}

#[test]
fn a_key_stays_text_in_every_format() {
    let manifest = edited(SIDECAR_SET, r#"spec={"a\n::error::%0A</failure>&\"\e": 1}"#);
    let output = |format| {
        kcrd(
            &["check", "--schema-only", "--format", format, "-"],
            &manifest,
        )
        .stdout
    };
    assert!(output("text").contains(r#"at spec.a\n::error::%0A</failure>&"\u{1b}"#));
    assert!(output("github").contains(r"spec.a\n::error::%250A"));
    assert_eq!(output("github").lines().count(), 4);
    assert!(output("junit").contains(r"spec.a\n::error::%0A&lt;/failure&gt;&amp;&quot;\u{1b}"));
    assert_eq!(output("junit").matches("</failure>").count(), 1);
}

#[test]
fn sarif() {
    let run = check("sarif");
    let log: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(log["version"], "2.1.0");
    assert_snapshot!(
        run.to_string()
            .replace(env!("CARGO_PKG_VERSION"), "VERSION")
    );
}

#[test]
fn colour_adds_nothing_but_escapes() {
    let text = |when| kcrd(&["check", "--color", when, "fixtures/check/deploy"], "").stdout;
    assert!(
        text("always").contains("\x1b[31merror:"),
        "{}",
        text("always")
    );
    assert_eq!(
        anstream::adapter::strip_str(&text("always")).to_string(),
        text("auto")
    );
}

#[cfg(unix)]
#[test]
fn a_file_name_or_a_value_cannot_command_a_runner() {
    let manifest = edited(SIDECAR_SET, r#"spec.paused="\u202e""#);
    let manifest = manifest.replace("paused", "##[group]");
    let name = "::error::a b\n.json";
    let folder = crate::run::folder(&[(name, &manifest)]);
    for format in ["text", "json", "junit", "sarif", "github"] {
        let run = crate::run::kcrd_in(folder.path(), &["check", "--format", format, name], "");
        assert_eq!(run.code, 1, "{run}");
        assert!(
            !run.stdout.contains("##[") && !run.stdout.contains('\u{202e}'),
            "{run}"
        );
        assert!(
            !run.stdout
                .lines()
                .any(|it| it.trim_start().starts_with("::error::")),
            "{run}"
        );
    }
    let run = crate::run::kcrd_in(
        folder.path(),
        &["check", "--crds", "a\n::error::\x1b", name],
        "",
    );
    assert!(run.stderr.contains(r"a\n::error::\u{1b}"), "{run}");
}

#[test]
fn sarif_doubles_a_brace() {
    let manifest = edited(SIDECAR_SET, r#"spec.revisionHistoryLimit="{0}""#);
    let run = kcrd(&["check", "--format=sarif", "-"], &manifest);
    assert!(run.stdout.contains(r#"not \"{{0}}\""#), "{run}");
}

//! The four formats.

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
    assert_eq!(output("github").lines().count(), 2);
    assert!(output("junit").contains(r"spec.a\n::error::%0A&lt;/failure&gt;&amp;&quot;\u{1b}"));
    assert_eq!(output("junit").matches("</failure>").count(), 1);
}

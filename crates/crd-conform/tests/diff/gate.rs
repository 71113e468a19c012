//! Verdicts, accepted differences and the reports.

use std::fs;

use crd_conform::diff::{CrdSet, FailOn, Gate, Report, Show};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::{SPEC, patched, widget};

fn file(text: impl ToString) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text.to_string()).unwrap();
    file
}

fn with_fields(fields: Value) -> Value {
    patched(widget(), SPEC, json!({"properties": fields}))
}

fn compare(gate: &Gate, new: impl IntoIterator<Item = Value>) -> Report {
    gate.compare(
        &CrdSet::new([widget()]).unwrap(),
        &CrdSet::new(new).unwrap(),
    )
}

fn accepting(entries: Value) -> Gate {
    Gate::new(FailOn::Breaking)
        .accepting(file(json!({"accepted": entries})))
        .unwrap()
}

#[test]
fn fails_on_breaking_differences_or_on_any() {
    let passes = |new: Value| {
        [FailOn::Breaking, FailOn::Any].map(|it| compare(&Gate::new(it), [new.clone()]).passed)
    };
    assert_eq!(passes(widget()), [true, true]);
    assert_eq!(
        passes(with_fields(json!({"x": {"type": "string"}}))),
        [true, false]
    );
    assert_eq!(passes(with_fields(json!({"colour": null}))), [false, false]);
}

#[test]
fn a_crd_on_one_side_is_a_difference_and_a_shared_kind_shows_the_crds_name() {
    let other = patched(
        widget(),
        "",
        json!({"metadata": {"name": "widgets.other.io"}}),
    );
    insta::assert_snapshot!(compare(&Gate::new(FailOn::Breaking), [other]), @r#"
    breaking    widgets.example.com: crd-removed: "widgets.example.com" -> absent
    compatible  widgets.other.io: crd-added: absent -> "widgets.other.io"
    2 CRDs compared: 1 breaking, 1 compatible, 0 accepted
    "#);
}

#[test]
fn an_acceptance_covers_only_what_it_names() {
    let entry = json!({"kind": "Widget", "path": ".spec.colour", "reason": "Unused."});
    for (patch, covers) in [
        (json!({}), true),
        (
            json!({"kind": "widgets.example.com", "version": "v1", "change": "field-removed"}),
            true,
        ),
        (json!({"kind": "Gadget"}), false),
        (json!({"version": "v2"}), false),
        (json!({"path": ".spec"}), false),
        (json!({"path": null}), false),
        (json!({"change": "type"}), false),
    ] {
        let gate = accepting(json!([patched(entry.clone(), "", patch.clone())]));
        let report = compare(&gate, [with_fields(json!({"colour": null}))]);
        assert_eq!(
            (report.passed, report.unused_acceptances.is_empty()),
            (covers, covers),
            "{patch}"
        );
    }
}

#[test]
fn a_bad_file_of_acceptances_is_refused() {
    for (text, cause) in [
        ("- kind: Widget", "expected a map with the key `accepted`"),
        ("accepted: [{kind: A, reason: }]", "missing field `reason`"),
        ("acepted: []", "unknown field `acepted`"),
        (
            "accepted: [{kind: Widget}]",
            "entry 1: missing field `reason`",
        ),
        (
            "accepted: [{kind: A, reason: b}, {kind: A, reason: ' '}]",
            "entry 2: the reason is blank",
        ),
        (
            "accepted: [{kind: A, reason: b, change: gone}]",
            "unknown variant `gone`",
        ),
        (
            "accepted: [{kind: A, reason: b, verison: v1}]",
            "unknown field `verison`",
        ),
    ] {
        let file = file(text);
        let error = Gate::new(FailOn::Any)
            .accepting(&file)
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with(file.path().to_str().unwrap()) && error.contains(cause),
            "{error}"
        );
    }
    assert!(
        Gate::new(FailOn::Any)
            .accepting(file("# none yet\naccepted:\n"))
            .is_ok()
    );
}

#[test]
fn reports_keep_odd_text_as_text() {
    let gate = accepting(json!([
        {"kind": "Widget", "path": ".spec.size", "reason": "Agreed with <b>@all</b>.\nTwice."},
        {"kind": "Widget", "path": ".spec.gone", "reason": "Long ago."},
    ]));
    let report = compare(
        &gate,
        [with_fields(json!({
            "colour": {"pattern": "^(a|`b`)$"},
            "size": {"format": "int64"},
            "x": {"type": "string", "default": "long ".repeat(30)},
        }))],
    );
    insta::assert_snapshot!("text", report);
    insta::assert_snapshot!("markdown", report.to_markdown());
    insta::assert_snapshot!("json", serde_json::to_string_pretty(&report).unwrap());
}

#[test]
fn the_assertion_passes_a_compatible_change() {
    Gate::new(FailOn::Breaking).assert(
        file(widget()),
        [with_fields(json!({"x": {"type": "string"}}))],
    );
}

#[test]
#[should_panic(expected = "Widget v1 .spec.colour: field-removed")]
fn the_assertion_names_a_breaking_change() {
    Gate::new(FailOn::Breaking).assert(file(widget()), [with_fields(json!({"colour": null}))]);
}

#[test]
#[should_panic(expected = "could not compare the CRDs: no/such.yaml")]
fn the_assertion_fails_on_a_missing_file() {
    Gate::new(FailOn::Breaking).assert("no/such.yaml", [widget()]);
}

#[test]
fn an_entry_can_cover_a_subtree() {
    let items = json!({"items": {"properties": {"name": null}}});
    let new = with_fields(json!({"ports": items}));
    for (path, subtree, covers) in [
        (".spec.ports", true, true),
        (".spec.ports[].name", true, true),
        (".", true, true),
        ("", true, true),
        (".spec.ports", false, false),
        (".spec.port", true, false),
    ] {
        let gate =
            accepting(json!([{"kind": "Widget", "path": path, "subtree": subtree, "reason": "r"}]));
        let report = compare(&gate, [new.clone()]);
        assert_eq!(
            (report.passed, report.unused_acceptances.is_empty()),
            (covers, covers),
            "{path}"
        );
    }
}

#[test]
fn the_written_entries_pass_once_they_have_reasons() {
    let odd = "a\"\n\u{2028}\u{1b}: #é";
    let new = with_fields(json!({"colour": null, odd: {"type": "string"}}));
    let written = |fail_on| compare(&Gate::new(fail_on), [new.clone()]).to_acceptances();
    insta::assert_snapshot!(written(FailOn::Breaking), @r#"
    accepted:
      - kind: "Widget"
        version: "v1"
        path: ".spec.colour"
        change: field-removed
        reason: ""
    "#);
    let gate = |text: String| Gate::new(FailOn::Any).accepting(file(text));
    assert!(
        gate(written(FailOn::Any))
            .unwrap_err()
            .to_string()
            .contains("the reason is blank")
    );
    let filled = written(FailOn::Any).replace("reason: \"\"", "reason: Agreed.");
    assert!(compare(&gate(filled).unwrap(), [new]).passed);
}

#[test]
fn breaking_differences_come_first_and_markers_are_folded() {
    let new = with_fields(json!({
        "labels": {"x-kubernetes-map-type": "granular"},
        "ports": {"x-kubernetes-list-type": "atomic"},
        "size": {"format": "int64"},
    }));
    let report = compare(&Gate::new(FailOn::Breaking), [new]);
    insta::assert_snapshot!(report, @r#"
    breaking    Widget v1 .spec.size: format: "int32" -> "int64"
    compatible  2 list and map markers only spell out the default
    1 CRD compared: 1 breaking, 2 compatible, 0 accepted
    "#);
    assert_eq!(report.to_markdown().matches("\n| ").count(), 3);
    assert_eq!(report.clone().showing(Show::All).lines().len(), 3);
    insta::assert_snapshot!(report.showing(Show::Breaking), @r#"
    breaking    Widget v1 .spec.size: format: "int32" -> "int64"
    1 CRD compared: 1 breaking, 2 compatible, 0 accepted
    "#);
}

#[test]
fn an_error_cannot_start_a_line_or_steer_a_terminal() {
    let entries = file(json!({"accepted": [{"\n::error::\u{1b}[2J": 1}]}));
    let error = Gate::new(FailOn::Any)
        .accepting(entries)
        .unwrap_err()
        .to_string();
    assert!(error.contains(r"\n::error::\u{1b}[2J"), "{error}");
}

#[test]
fn a_change_that_repeats_takes_one_line() {
    let limited = |most: u8| json!({"type": "object", "properties": {"name": {"maxLength": most}}});
    let crd = |most: u8| {
        let fields = json!({"a": limited(most), "b": limited(most), "c": limited(most), "d": limited(most + 1)});
        CrdSet::new([with_fields(fields)]).unwrap()
    };
    let report = Gate::new(FailOn::Breaking).compare(&crd(9), &crd(5));
    assert_eq!(
        report.lines(),
        [
            "breaking    Widget v1 .spec.a.name: maxLength: 9 -> 5",
            "            - the same at 2 more places",
            "breaking    Widget v1 .spec.d.name: maxLength: 10 -> 6",
        ]
    );
    assert!(report.summary().contains("4 breaking"));
    assert_eq!(report.showing(Show::All).lines().len(), 4);
}

#[test]
fn a_value_cannot_command_a_runner_or_reorder_a_line() {
    let new = with_fields(json!({"size": {"enum": ["##[error]a", "##vso[b]", "c\u{202e}d"]}}));
    let report = compare(&Gate::new(FailOn::Breaking), [new]);
    for text in [report.to_string(), report.to_markdown()] {
        assert!(
            text.contains(r"##\[error]a") && text.contains(r"##vso\[b]"),
            "{text}"
        );
        assert!(text.contains(r"c\u{202e}d"), "{text}");
    }
}

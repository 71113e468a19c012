//! `diff` and `check`.

use std::fs;

use serde_json::{Value, json};

use super::{Checkout, FILE, SPEC, assert_contains, commit, widget};

const RETYPED: &str = r#"Widget v1 .spec.size: type: "integer" -> "string""#;

fn retype(checkout: &mut Checkout) {
    checkout.edit_types(&format!("{SPEC}/properties/size"), "type", json!("string"));
}

#[test]
fn a_clean_checkout_passes_and_names_what_it_was_compared_with() {
    let checkout = Checkout::new();
    insta::assert_snapshot!("clean_offline", checkout.expect(0, "check"));
    insta::assert_snapshot!("clean", checkout.expect(0, "check --upstream ./upstream"));
}

#[test]
fn every_sort_of_edit_is_caught_and_named() {
    let field = |name: &str| format!("{SPEC}/properties/{name}");
    let (spec, fields) = (SPEC.to_owned(), format!("{SPEC}/properties"));
    let column = "/spec/versions/0/additionalPrinterColumns/0".to_owned();
    let mut checkout = Checkout::new();
    for (pointer, key, value, line) in [
        (field("size"), "type", json!("string"), RETYPED),
        (
            field("size"),
            "format",
            json!("int64"),
            r#".spec.size: format: "int32" -> "int64""#,
        ),
        (
            spec,
            "required",
            Value::Null,
            ".spec.size: required: true -> false",
        ),
        (
            field("colour"),
            "default",
            json!("off"),
            r#".spec.colour: default: "on" -> "off""#,
        ),
        (
            field("colour"),
            "enum",
            json!(["on"]),
            r#".spec.colour: enum: ["off","on"] -> ["on"]"#,
        ),
        (
            field("ports"),
            "x-kubernetes-list-type",
            json!("atomic"),
            r#".spec.ports: x-kubernetes-list-type: absent -> "atomic""#,
        ),
        (
            column,
            "type",
            json!("string"),
            r#"additionalPrinterColumns.Size.type: column: "integer" -> "string""#,
        ),
        (
            "/spec".to_owned(),
            "scope",
            json!("Cluster"),
            r#"spec.scope: scope: "Namespaced" -> "Cluster""#,
        ),
        (
            "/spec/names".to_owned(),
            "listKind",
            Value::Null,
            r#"spec.names.listKind: names: "WidgetList" -> absent"#,
        ),
        (
            fields.clone(),
            "extra",
            json!({"type": "string"}),
            ".spec.extra: field-added",
        ),
        (fields, "colour", Value::Null, ".spec.colour: field-removed"),
    ] {
        checkout.edit_types(&pointer, key, value);
        for command in [
            "diff --upstream ./upstream",
            "check --upstream ./upstream",
            "diff",
            "check",
        ] {
            assert_contains(&checkout.expect(1, command), line);
        }
    }
}

#[test]
fn a_keyword_that_only_upstream_knows_is_compared() {
    let checkout = Checkout::new();
    let mut crd = widget(true);
    crd.pointer_mut(SPEC).unwrap()["x-novel"] = json!(1);
    fs::write(
        checkout.path("upstream/acme-v2").join(FILE),
        crd.to_string(),
    )
    .unwrap();
    checkout.expect(0, "pin --upstream ./upstream");
    assert_contains(
        &checkout.expect(1, "diff --upstream ./upstream"),
        ".spec: x-novel: 1 -> absent",
    );
    checkout.expect(1, "check");
}

#[test]
fn a_retyped_field_is_named_before_and_after_generate() {
    let mut checkout = Checkout::new();
    let first = commit(&checkout.project.root);
    retype(&mut checkout);
    insta::assert_snapshot!("retyped_offline", checkout.expect(1, "check"));

    checkout.expect(0, "generate");
    insta::assert_snapshot!("retyped", checkout.expect(1, "check --upstream ./upstream"));
    let from_git = |checkout: &Checkout| {
        let output = checkout.expect(1, "check");
        assert_contains(&output, RETYPED);
        assert_contains(&output, &format!("in commit {}", &first[..7]));
    };
    from_git(&checkout);
    commit(&checkout.project.root);
    from_git(&checkout);
}

#[test]
fn with_no_good_copy_it_says_how_to_fetch() {
    let mut checkout = Checkout::new();
    retype(&mut checkout);
    checkout.expect(0, "generate");
    assert_contains(
        &checkout.expect(1, "check"),
        "acme-v2: Widget differs from the digest in the lock. To see where, run `cargo xtask fetch`",
    );
}

#[test]
fn a_kind_on_one_side_only_is_a_difference() {
    let mut checkout = Checkout::new();
    checkout.catalog.kinds[0].plural = "gadgets";
    for command in ["diff", "diff --upstream ./upstream"] {
        let output = checkout.expect(1, command);
        assert_contains(
            &output,
            "upstream has example.com_widgets.yaml, but no Rust type",
        );
        assert_contains(
            &output,
            "example.com_gadgets.yaml is generated, but upstream has no",
        );
    }
}

#[test]
fn diff_can_be_narrowed() {
    let mut checkout = Checkout::new();
    let other = widget(true).to_string();
    fs::write(
        checkout.path("upstream/acme-v1/example.com_others.yaml"),
        other,
    )
    .unwrap();
    checkout.expect(0, "pin --upstream ./upstream");
    checkout.expect(1, "diff --upstream ./upstream");
    checkout.expect(0, "diff --upstream ./upstream --kind widget");
    checkout.expect(0, "diff --release acme-v2");
    retype(&mut checkout);
    checkout.expect(1, "diff --kind widgets");
    checkout.expect_error(
        "diff --kind Gadget",
        "unknown kind `Gadget`; the kinds are Widget",
    );
    checkout.expect_error(
        "diff --release acme-v3",
        "the releases are acme-v2, acme-v1",
    );
    checkout.catalog.kinds[0].plural = "gadgets";
    checkout.catalog.kinds[0].build = Box::new(|_| None);
    checkout.expect_error("diff --kind Widget", "none of the chosen releases has");
}

#[test]
fn stale_missing_and_stray_files_fail() {
    let mut checkout = Checkout::new();
    checkout.edit_types(SPEC, "description", json!("New words."));
    checkout.expect(0, "diff");
    assert_contains(
        &checkout.expect(1, "check"),
        "widgets.yaml is not what the Rust types give",
    );
    fs::rename(
        checkout.path("schemas").join(FILE),
        checkout.path("schemas/old.yaml"),
    )
    .unwrap();
    let output = checkout.expect(1, "check");
    assert_contains(&output, "schemas/example.com_widgets.yaml is missing");
    assert_contains(&output, "schemas/old.yaml belongs to no kind");
}

#[test]
fn bad_upstream_files_are_errors_that_name_the_file() {
    let checkout = Checkout::new();
    let name = format!("upstream/acme-v1/{FILE}");
    for (text, cause) in [
        ("spec: [".to_owned(), ":1:"),
        (String::new(), " holds 0 objects, not one CRD"),
        (
            "{apiVersion: v1, kind: Pod}".to_owned(),
            ": expected apiextensions.k8s.io/v1",
        ),
    ] {
        fs::write(checkout.path(&name), text).unwrap();
        for task in ["check", "diff", "pin"] {
            checkout.expect_error(
                &format!("{task} --upstream ./upstream"),
                &format!("{name}{cause}"),
            );
        }
    }
    for task in ["check", "diff", "pin"] {
        checkout.expect_error(
            &format!("{task} --upstream ./nowhere"),
            "cannot read the folder nowhere/acme-v2",
        );
    }
}

#[test]
fn upstream_files_must_match_the_lock() {
    let checkout = Checkout::new();
    let (check, dir) = (
        "check --upstream ./upstream",
        checkout.path("upstream/acme-v1"),
    );
    fs::write(dir.join(FILE), format!("# A comment.\n{}", widget(false))).unwrap();
    checkout.expect_error(
        check,
        "upstream/acme-v1/example.com_widgets.yaml has another SHA-256",
    );
    fs::rename(dir.join(FILE), dir.join("new.yaml")).unwrap();
    checkout.expect_error(
        check,
        "upstream/acme-v1/example.com_widgets.yaml is missing",
    );
    checkout.expect_error(check, "upstream/acme-v1/new.yaml is not in the lock");
}

#[test]
fn a_forged_structure_digest_is_found_out_by_the_real_files() {
    let checkout = Checkout::new();
    let lock = fs::read_to_string(checkout.project.lock()).unwrap();
    let line = lock
        .lines()
        .find(|line| line.contains("structure:"))
        .unwrap();
    let forged = lock.replace(line.trim(), "structure: forged");
    fs::write(checkout.project.lock(), forged).unwrap();
    checkout.expect_error("check --upstream ./upstream", "another structure digest");
}

#[test]
fn a_bad_lock_is_an_error_that_names_it() {
    let checkout = Checkout::new();
    let lock = fs::read_to_string(checkout.project.lock()).unwrap();
    for (text, cause) in [
        ("releases: [".to_owned(), ""),
        (
            "formatVersion: 2\nreleases: 7".to_owned(),
            "the format version is 2",
        ),
        (
            lock.replace("tag: v1", "tag: v9"),
            "acme-v1 has another repository, tag or commit",
        ),
        (
            lock.replace("acme-v1:", "acme-v0:"),
            "it pins the unknown release acme-v0",
        ),
    ] {
        fs::write(checkout.project.lock(), text).unwrap();
        checkout.expect_error("check", &format!("error: schemas/upstream.lock: {cause}"));
    }
    fs::remove_file(checkout.project.lock()).unwrap();
    checkout.expect_error("check", "cannot read schemas/upstream.lock");
}

/// Also fails if the digested structure changes without a new format version.
#[test]
fn a_stored_lock_of_format_version_1_opens_and_its_digests_hold() {
    let mut checkout = Checkout::new();
    for release in &mut checkout.catalog.releases {
        release.origin.repository = "https://example.com/acme".to_owned();
    }
    fs::write(checkout.project.lock(), include_str!("version-1.lock")).unwrap();
    checkout.expect(0, "check");
    retype(&mut checkout);
    checkout.expect(1, "diff");
}

#[test]
fn a_lock_from_before_a_release_still_proves_the_others() {
    let mut checkout = Checkout::new();
    let newest = checkout.catalog.releases.remove(0);
    checkout.expect(0, "pin --upstream ./upstream");
    checkout.catalog.releases.push(newest);
    checkout.expect(0, "diff --release acme-v1");
    let text = checkout.expect(1, "check");
    assert_contains(&text, "acme-v2 is not pinned; run `cargo xtask pin`");
    assert_contains(&text, "acme-v1                1  equal");
}

#[test]
fn diff_writes_entries_and_accepts_them_once_they_have_reasons() {
    let mut checkout = Checkout::new();
    checkout.edit_types("/spec/names", "shortNames", json!(["wg"]));
    let harmless = checkout.expect(1, "diff --show breaking --upstream ./upstream");
    assert_contains(&harmless, "none of the differences is breaking");
    retype(&mut checkout);
    let breaking = checkout.expect(
        1,
        "diff --show breaking --write-accept ./accepted.yaml --upstream ./upstream",
    );
    assert_contains(&breaking, RETYPED);
    let file = checkout.dir.path().join("accepted.yaml");
    let filled = fs::read_to_string(&file)
        .unwrap()
        .replace("\"\"", "Agreed.");
    fs::write(&file, filled).unwrap();
    checkout.expect(0, "diff --accept ./accepted.yaml --upstream ./upstream");
}

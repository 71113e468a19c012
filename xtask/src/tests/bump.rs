//! `bump`, on a made-up operator and on a copy of this workspace.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{Checkout, FILE, SPEC, assert_contains, commit, widget, widget_kind};
use crate::bump::ROWS;
use crate::catalog::{Origin, Release};
use crate::project::Project;
use crate::{cargo, files, git};

const TYPES: &str = "pub struct WidgetSpec {
    /// Our colour.
    pub colour: Option<Colour>,
    /// Our ports.
    #[api(since = AcmeV2_0_0)]
    pub ports: Option<Vec<i64>>,
    /// Our size.
    pub size: i32,
}

pub struct Widget {
    /// Our spec.
    pub spec: WidgetSpec,
}
";

fn row(number: u32) -> String {
    let fields =
        "name: \"\",\n        commit: \"\",\n        charts: None,\n        kubernetes: 1,";
    format!(
        "    /// Acme.\n    AcmeV{number}_0_0 = Row {{\n        {fields}\n        quirk: {number},\n    }};\n"
    )
}

fn write(file: &Path, text: impl AsRef<[u8]>) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

/// With `ports` from 2.0.0 on, and a description on each field.
fn described(name: &str, whose: &str) -> Value {
    let mut crd = widget(name >= "acme-v2" || name == "acme-next");
    let spec = crd.pointer_mut(SPEC).unwrap();
    spec["description"] = format!("{whose} spec.").into();
    let fields = &mut spec["properties"];
    for (name, field) in fields.as_object_mut().unwrap() {
        field["description"] = format!("{whose} {name}.").into();
    }
    crd
}

impl Checkout {
    /// With the releases 1.0.0 and 2.0.0, whose source is in `remote/`.
    fn for_bump() -> Self {
        let mut checkout = Self::new();
        checkout.catalog.kinds = vec![widget_kind(|it| described(&it.name, "Our"))];
        checkout.catalog.releases.clear();
        write(&checkout.path("crates/acme/src/widget/v1.rs"), TYPES);
        write(
            &checkout.path(ROWS),
            format!("releases! {{\n{}{}}}\n", row(1), row(2)),
        );
        write(
            &checkout.path("remote/go.mod"),
            "k8s.io/api v0.33.1\nk8s.io/api => k8s.io/api v0.31.2",
        );
        for tag in ["v1.0.0", "v2.0.0"] {
            let release = checkout.publish(tag, &described(&format!("acme-{tag}"), "Their"));
            checkout.catalog.releases.push(release);
        }
        checkout.expect(0, "pin");
        checkout
    }

    fn publish(&self, tag: &str, crd: &Value) -> Release {
        let remote = self.path("remote");
        write(&remote.join("config/crd/bases").join(FILE), crd.to_string());
        write(&remote.join("pkg/webhook/widget/validate.go"), tag);
        write(&remote.join("pkg/webhook/widget/validate_test.go"), tag);
        write(&remote.join("apis/v1/defaults.go"), "the same");
        let commit = commit(&remote);
        git::text(
            &remote,
            &["update-ref", &format!("refs/tags/{tag}"), "HEAD"],
        )
        .unwrap();
        let tag = tag.starts_with('v').then(|| tag.to_owned());
        let name = format!("acme-{}", tag.as_deref().unwrap_or("next"));
        let repository = remote.display().to_string();
        Release {
            name,
            is_current: false,
            origin: Origin {
                repository,
                tag,
                commit,
            },
        }
    }

    /// Both halves of a run, with the build between them. Gives the rows and what was printed.
    fn bump(&mut self, code: u8, tag: &str, crd: &Value) -> (String, String) {
        let (release, line) = (self.publish(tag, crd), format!("bump acme {tag}"));
        assert_contains(&self.expect(0, &line), "goes on in xtask");
        self.catalog.releases.retain(|it| it.name != release.name);
        self.catalog.releases.push(release);
        (
            fs::read_to_string(self.path(ROWS)).unwrap(),
            self.expect(code, &line),
        )
    }
}

#[test]
fn a_release_without_changes_needs_no_edit() {
    let mut checkout = Checkout::for_bump();
    let (rows, _) = checkout.bump(0, "v2.10.1", &described("acme-v2", "Their"));
    let commit = &checkout.catalog.releases[2].origin.commit;
    let row = &rows[rows.find("AcmeV2_10_1").unwrap()..];
    for part in [
        commit,
        "charts: Some(([2, 10], 1..=1))",
        "kubernetes: 31",
        "quirk: 2,\n    };\n}",
    ] {
        assert_contains(row, part);
    }
    checkout.expect(0, "diff --release acme-v2.10.1");
}

#[test]
fn each_difference_is_printed_as_rust_without_upstreams_words() {
    let mut crd = described("acme-v2", "Their");
    let spec = crd.pointer_mut(SPEC).unwrap();
    let limits = json!({"type": "object", "description": "Their limits.", "required": ["type"], "properties": {
        "type": {"type": "string", "enum": ["Hard"]},
        "podID": {"type": "integer", "format": "int32", "default": 3},
    }});
    spec["properties"]["limits"] = json!({"type": "array", "items": limits});
    spec["properties"]["size"]["minimum"] = 2.into();
    spec["properties"].as_object_mut().unwrap().remove("ports");
    spec["required"] = json!(["colour"]);
    let mut beta = crd["spec"]["versions"][0].clone();
    beta["name"] = "v2".into();
    beta["schema"]["openAPIV3Schema"]["properties"]["spec"]["properties"]["more"] = limits;
    let column = json!({"name": "On", "type": "string", "jsonPath": ".spec.colour", "priority": 1});
    crd["spec"]["versions"][0]["additionalPrinterColumns"] = json!([column]);
    crd["spec"]["versions"].as_array_mut().unwrap().push(beta);
    let (_, text) = Checkout::for_bump().bump(1, "v3.0.0", &crd);
    assert!(!text.contains("Their"), "{text}");
    insta::assert_snapshot!("edits", text);
}

#[test]
fn a_struct_that_changes_in_only_one_of_its_uses_is_drafted_and_not_edited() {
    let twice = |name: &str, whose: &str| {
        let mut crd = described(name, whose);
        let spec = crd.pointer(SPEC).unwrap().clone();
        crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["status"] = spec;
        crd
    };
    let mut checkout = Checkout::for_bump();
    checkout.catalog.kinds = vec![widget_kind(move |it| twice(&it.name, "Our"))];
    let mut crd = twice("acme-v2", "Their");
    crd.pointer_mut(SPEC).unwrap()["properties"]["usePVCName"] = json!({"type": "boolean"});
    let (_, text) = checkout.bump(1, "v3.0.0", &crd);
    assert_contains(&text, "Widget v1 at spec has the drafted");
    assert_contains(
        &text,
        "#[api(rename = \"usePVCName\")]\n    pub use_pvc_name: Option<bool>",
    );
    assert!(!text.contains("since = "), "{text}");
}

#[test]
fn a_new_version_shares_a_struct_that_only_gains_keywords() {
    let mut crd = described("acme-v2", "Their");
    let mut new = crd.clone();
    new.pointer_mut(SPEC).unwrap()["properties"]["size"]["maximum"] = 9.into();
    let mut new = new["spec"]["versions"][0].take();
    new["name"] = "v2".into();
    crd["spec"]["versions"].as_array_mut().unwrap().push(new);
    let (_, text) = Checkout::for_bump().bump(1, "v3.0.0", &crd);
    assert_contains(
        &text,
        "On `size`:\n    #[api(keywords(only = v2, \"maximum\": 9))]",
    );
    assert!(!text.contains("struct WidgetSpec"), "{text}");
}

#[test]
fn an_edit_goes_to_the_struct_that_has_the_field_inline_and_a_new_field_beside_it() {
    let mut checkout = Checkout::for_bump();
    let outer = "}\n\npub struct Outer {\n    /// All else.\n    #[api(inline)]\n    pub rest: WidgetSpec,\n    /// Our size.";
    write(
        &checkout.path("crates/acme/src/widget/v1.rs"),
        TYPES.replace("    /// Our size.", outer),
    );
    let mut crd = described("acme-v2", "Their");
    let fields = &mut crd.pointer_mut(SPEC).unwrap()["properties"];
    fields["ports"]["maxItems"] = 4.into();
    fields["weight"] = json!({"type": "boolean"});
    let (_, text) = checkout.bump(1, "v3.0.0", &crd);
    assert_contains(
        &text,
        "in WidgetSpec\n// As in Widget v1 at spec.\n    // On `ports`",
    );
    assert_contains(&text, "in Outer\n// As in Widget v1 at spec.\n    /// TODO");
}

#[test]
fn a_difference_outside_the_fields_is_named() {
    let mut crd = described("acme-v2", "Their");
    crd["spec"]["names"]["shortNames"] = json!(["wdg"]);
    let (_, text) = Checkout::for_bump().bump(1, "v3.0.0", &crd);
    assert_contains(&text, "// Widget differs outside its fields");
    assert_contains(&text, "wdg");
}

#[test]
fn an_older_release_goes_before_ours() {
    let mut crd = described("acme-v2", "Their");
    let fields = &mut crd.pointer_mut(SPEC).unwrap()["properties"];
    fields["weight"] = json!({"type": "boolean"});
    fields.as_object_mut().unwrap().remove("colour");
    let (rows, text) = Checkout::for_bump().bump(1, "v0.9.0", &crd);
    assert!(rows.starts_with("releases! {\n    /// The release `acme-v0.9.0`.\n    AcmeV0_9_0"));
    assert_contains(
        &text,
        "#[api(until = AcmeV0_9_0)]\n    pub weight: Option<bool>,",
    );
    assert_contains(&text, "On `ports`, remove `since`");
    assert_contains(
        &text,
        "On `colour`, which must be an `Option`:\n    #[api(since = AcmeV1_0_0)]",
    );
}

#[test]
fn a_branch_becomes_the_next_release_and_moves_it() {
    let mut checkout = Checkout::for_bump();
    let crd = described("acme-next", "Their");
    let (first, _) = checkout.bump(0, "trunk", &crd);
    let (second, _) = checkout.bump(0, "later", &crd);
    assert!(first != second && first.len() == second.len());
    assert_contains(
        &second,
        "    };\n    /// A commit of upstream's main branch",
    );
    checkout.expect(0, "diff --release acme-next");
}

#[test]
fn what_cannot_be_added_changes_nothing() {
    let checkout = Checkout::for_bump();
    checkout.expect_error("bump other v3.0.0", "the operators are acme");
    checkout.expect_error("bump acme v3.0.0", "cannot get v3.0.0");
    checkout.expect_error("bump acme v3.0.0 --source ./upstream", "with --commit");
    checkout.publish("v1.0.0", &widget(false));
    checkout.expect_error("bump acme v1.0.0", "acme-v1.0.0 is the commit");
    checkout.publish("v3.0.0", &json!({"kind": "Pod"}));
    checkout.expect_error("bump acme v3.0.0", FILE);
    assert!(
        !fs::read_to_string(checkout.path(ROWS))
            .unwrap()
            .contains("V3")
    );
}

/// Follows "Add an upstream release" in docs/contributing/architecture.md.
#[test]
#[ignore = "builds a copy of the workspace"]
fn rebuilds_with_a_new_release_and_its_new_field_after_one_edit() {
    let (ours, copy) = (Project::of_this_checkout(), tempfile::tempdir().unwrap());
    let root = copy.path();
    let mut names = ["Cargo.lock", "Cargo.toml", ".cargo/config.toml"]
        .map(String::from)
        .to_vec();
    for dir in ["crates", "schemas", "xtask"] {
        names.extend(
            files::below(&ours.root.join(dir))
                .unwrap()
                .iter()
                .map(|it| format!("{dir}/{it}")),
        );
    }
    for name in names {
        write(&root.join(&name), fs::read(ours.root.join(name)).unwrap());
    }
    // Under another version the copy shares the libraries' build, and replaces none of ours.
    let manifest = fs::read_to_string(root.join("Cargo.toml")).unwrap();
    let version = concat!(env!("CARGO_PKG_VERSION"), "\"");
    write(
        &root.join("Cargo.toml"),
        manifest.replace(version, "99.0.0\""),
    );
    let xtask = |code: i32, line: &str| {
        let mut cargo = cargo::command();
        cargo.arg("xtask").args(line.split(' ')).current_dir(root);
        let output = cargo
            // xtask does not read this one, so it keeps upstream's files inside the copy.
            .env("CARGO_BUILD_TARGET_DIR", &ours.target)
            .env_remove("CARGO_TARGET_DIR")
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(code), "{text}");
        text
    };

    let catalog = crate::catalog::workspace();
    let newest = catalog
        .releases
        .iter()
        .rfind(|it| it.name.starts_with("kuperator"));
    for (name, crd) in catalog.crds(newest.unwrap(), |_| true) {
        let mut crd = serde_json::to_value(crd).unwrap();
        if name.ends_with("operationjobs.yaml") {
            let field = json!({"type": "integer", "format": "int32", "minimum": 1});
            crd.pointer_mut(SPEC).unwrap()["properties"]["retryLimit"] = field;
        }
        write(
            &root.join("source/config/crd/bases").join(name),
            crd.to_string(),
        );
    }
    write(&root.join("source/go.mod"), "require k8s.io/api v0.22.6");
    let bump = format!(
        "bump kuperator v9.0.0 --source source --commit {}",
        "9".repeat(40)
    );
    let advice = xtask(1, &bump);

    let paragraph = advice
        .split("\n\n")
        .find(|it| it.contains("retry_limit"))
        .unwrap();
    let (place, _) = paragraph.trim_start_matches("// ").split_once(',').unwrap();
    let (file, line) = place.split_once(':').unwrap();
    let types = fs::read_to_string(root.join(file)).unwrap();
    let mut lines: Vec<&str> = types.lines().collect();
    let line: usize = line.parse().unwrap();
    lines.splice(
        line..line,
        paragraph.lines().filter(|it| it.starts_with(' ')),
    );
    write(&root.join(file), lines.join("\n"));

    xtask(0, &bump);
    xtask(0, "generate");
    assert_contains(&xtask(0, "check"), "kuperator-v9.0.0");
}

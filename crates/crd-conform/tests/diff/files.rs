//! Reading the CRDs of one side.

use std::fs;

use crd_conform::diff::{Change, CrdSet, CrdStructure, FailOn, Gate};
use crd_conform::manifest::Source;
use serde_json::json;

use crate::{patched, widget};

fn from_text(text: impl ToString) -> Result<CrdSet, String> {
    CrdSet::from_source(&Source::new("in.yaml", text.to_string())).map_err(|it| it.to_string())
}

#[test]
fn a_folder_gives_its_crds_and_skips_other_kinds() {
    let dir = tempfile::tempdir().unwrap();
    fs::create_dir(dir.path().join("bases")).unwrap();
    fs::write(dir.path().join("bases/widget.json"), widget().to_string()).unwrap();
    fs::write(
        dir.path().join("bundle.yaml"),
        format!("kind: Service\n---\n{}", widget()),
    )
    .unwrap();
    fs::write(dir.path().join("kustomization.yaml"), "resources: [bases]").unwrap();
    assert_eq!(
        CrdSet::read(&dir).unwrap(),
        CrdSet::new([widget()]).unwrap()
    );
}

#[test]
fn a_list_gives_its_items() {
    let list = json!({"apiVersion": "v1", "kind": "List", "items": [widget()]});
    assert_eq!(from_text(list).unwrap(), CrdSet::new([widget()]).unwrap());
}

#[test]
fn each_error_names_the_file_and_the_cause() {
    let with = |patch| patched(widget(), "", patch).to_string();
    let twice = format!(
        "{}\n---\n{}",
        widget(),
        with(json!({"spec": {"scope": "Cluster"}}))
    );
    for (text, cause) in [
        (String::new(), "there is no CustomResourceDefinition here"),
        (
            "kind: Service".to_owned(),
            "there is no CustomResourceDefinition here",
        ),
        (
            "kind: CustomResourceDefinition\na: 1\na: 2".to_owned(),
            "the key a is written twice",
        ),
        ("a: [".to_owned(), "in.yaml:"),
        (
            with(json!({"apiVersion": "apiextensions.k8s.io/v1beta1"})),
            "found apiextensions.k8s.io/v1beta1",
        ),
        (
            with(json!({"kind": "CustomResource"})),
            "found apiextensions.k8s.io/v1 CustomResource",
        ),
        (
            with(json!({"metadata": null})),
            "a CRD needs a string at metadata.name",
        ),
        (
            with(json!({"spec": {"versions": []}})),
            "has no spec.versions",
        ),
        (twice, "widgets.example.com is defined twice"),
    ] {
        let error = from_text(text).unwrap_err();
        assert!(
            error.starts_with("in.yaml") && error.contains(cause),
            "{error}"
        );
    }
    let error = CrdSet::read("no/such/folder").unwrap_err().to_string();
    assert!(error.starts_with("no/such/folder: "), "{error}");
    assert!(CrdStructure::new(7).is_err());
}

#[test]
#[ignore = "needs upstream's CRDs"]
fn shared_kruise_1_9_removed_a_field_of_united_deployment() {
    let read =
        |release| CrdSet::read(testkit::shared_dir().join("upstream").join(release)).unwrap();
    let report =
        Gate::new(FailOn::Breaking).compare(&read("kruise-v1.8.4"), &read("kruise-v1.9.0"));
    let found = report
        .differences
        .iter()
        .find(|it| it.path.ends_with(".unschedulableLastSeconds"));
    let found = found.unwrap();
    assert_eq!(
        (found.kind.as_str(), found.change),
        ("UnitedDeployment", Change::FieldRemoved)
    );
    assert!(found.breaking && !report.passed);
}

#[test]
fn a_repeated_key_matters_only_in_a_crd() {
    let read = |text: String| CrdSet::from_source(&crd_conform::manifest::Source::new("in", text));
    assert!(read(format!("kind: Pod\nspec: 1\nspec: 2\n---\n{}", widget())).is_ok());
    assert!(read(widget().to_string().replacen('{', r#"{"spec":1,"#, 1)).is_err());
}

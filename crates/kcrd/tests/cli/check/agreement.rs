//! The binary's verdict against a real API server's, recorded and live.

use std::collections::BTreeSet;

use fastrand::Rng;
use kcrd_admission::{Kind, Version};
use kcrd_core::Release;
use serde_json::{Value, json};
use testkit::{Generator, Installed, corpus, dry_run_create};

use super::findings;

/// The findings of each object.
pub(super) fn judge(options: &[&str], objects: &[Value]) -> Vec<Vec<Value>> {
    let lines: String = objects.iter().map(|it| format!("{it}\n")).collect();
    let mut by_object = vec![Vec::new(); objects.len()];
    for finding in findings(options, &lines) {
        by_object[finding["line"].as_u64().unwrap() as usize - 1].push(finding);
    }
    by_object
}

fn versions() -> impl Iterator<Item = (&'static Kind, &'static Version)> {
    kcrd::kinds().flat_map(|kind| kind.versions().iter().map(move |version| (kind, version)))
}

fn current_versions() -> impl Iterator<Item = (&'static Kind, &'static Version)> {
    versions()
        .filter(|(kind, version)| kind.is_served(version.name(), kind.current_release().unwrap()))
}

fn current_schema(kind: &Kind, version: &Version) -> Value {
    let current = kind.current_release().unwrap();
    kind.schema(version.name(), current).unwrap()
}

#[test]
fn an_object_with_every_field_set_passes_the_first_two_layers() {
    let full = |(kind, version)| {
        Generator::new(5).object_of(kind, version, &current_schema(kind, version))
    };
    let objects: Vec<_> = current_versions().map(full).collect();
    for finding in judge(&["--status"], &objects).concat() {
        let (layer, _) = finding["rule"].as_str().unwrap().split_once('.').unwrap();
        assert!(
            !["schema", "schemaless", "kind", "operator"].contains(&layer),
            "{finding}"
        );
    }
}

#[test]
fn every_release_has_a_schema_for_each_version_that_it_serves() {
    for &release in Release::ALL {
        let served = versions().filter(|(kind, version)| kind.is_served(version.name(), release));
        let object = |(kind, version): (&Kind, &Version)| json!({"apiVersion": version.api_version(), "kind": kind.name(), "spec": 1});
        let objects: Vec<_> = served.map(object).collect();
        for found in judge(&["--release", release.name()], &objects) {
            assert!(
                found.iter().any(|it| it["rule"] == "schema.type"),
                "{release}: {found:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn shared_verdicts_and_unknown_paths_are_the_servers() {
    let cases = ["manifests", "filled", "slips"].map(corpus).concat();
    assert_eq!(cases.len(), 1059);
    let mut objects: Vec<_> = cases.iter().map(|case| case["object"].clone()).collect();
    for object in &mut objects {
        object["metadata"] = json!({"name": "object"});
    }
    let verdicts = judge(&["--schema-only", "--status"], &objects);
    for (number, (case, found)) in cases.iter().zip(verdicts).enumerate() {
        let (unknown, invalid): (Vec<_>, Vec<_>) = found
            .iter()
            .partition(|it| it["rule"] == "schema.unknown-field");
        assert_eq!(
            invalid.is_empty(),
            case["accepted"],
            "case {number}: {invalid:?}"
        );
        let unknown: BTreeSet<_> = unknown.iter().map(|it| it["path"].as_str()).collect();
        let expected = case["unknown"].as_array().unwrap().iter();
        assert_eq!(
            unknown,
            expected.map(Value::as_str).collect(),
            "case {number}"
        );
    }
}

/// Drops, renames, doubles or retypes one value somewhere in `value`.
pub(super) fn slip(value: &mut Value, rng: &mut Rng) {
    let go_on = rng.u32(..4) != 0;
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let key = rng.choice(fields.keys()).unwrap().clone();
            match (go_on, rng.bool()) {
                (true, _) => slip(&mut fields[&key], rng),
                (false, true) => drop(fields.remove(&key)),
                (false, false) => {
                    let moved = fields.remove(&key).unwrap();
                    fields.insert(key + "s", moved);
                }
            }
        }
        Value::Array(items) if !items.is_empty() && go_on => slip(&mut items[0], rng),
        Value::Array(items) if !items.is_empty() => items.push(items[0].clone()),
        _ => {
            let others =
                json!([null, true, -1, 0.5, 1_i64 << 40, "", "some text", [], [1], {}, {"a": 1}]);
            *value = rng.choice(others.as_array().unwrap()).unwrap().clone();
        }
    }
}

#[test]
#[ignore = "needs an API server"]
fn live_verdicts_on_fresh_slips_are_the_servers() {
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut rng = Rng::with_seed(seed);
    let (mut crds, mut objects, mut sent) = (Vec::new(), Vec::new(), Vec::new());
    for (kind, version) in current_versions() {
        let schema = current_schema(kind, version);
        // Each version is installed alone, in a group that no other test uses.
        let group = format!("{}.{}.check.test", version.name(), kind.group());
        let mut crd = kind.crd();
        crd.metadata.name = Some(format!("{}.{group}", kind.plural()));
        crd.spec.group = group.clone();
        crd.spec.versions.retain(|it| it.name == version.name());
        crd.spec.versions[0].storage = true;
        crds.push(crd);
        for _ in 0..30 {
            let mut object = Generator::new(rng.u64(..))
                .sparse()
                .object_of(kind, version, &schema);
            match rng.u32(..8) {
                0 => slip(&mut object["metadata"]["labels"], &mut rng),
                1 => slip(&mut object["status"], &mut rng),
                _ => slip(&mut object["spec"], &mut rng),
            }
            objects.push(object.clone());
            object["apiVersion"] = format!("{group}/{}", version.name()).into();
            sent.push(object);
        }
    }
    let _crds = Installed::crd(&json!({"apiVersion": "v1", "kind": "List", "items": crds}));

    let (ours, servers) = (judge(&["--schema-only"], &objects), dry_run_create(&sent));
    for ((object, found), stored) in objects.iter().zip(&ours).zip(&servers) {
        assert_eq!(
            found.is_empty(),
            stored.is_some(),
            "seed {seed}: {found:?} for {object}"
        );
    }
    let taken = servers.iter().flatten().count();
    println!("the server took {taken} of {} objects", servers.len());
    assert!((servers.len() / 5..servers.len() * 4 / 5).contains(&taken));
}

//! `--kubernetes`, `--base` and the CRD check against a real API server, on seeded slips.

use crd_conform::manifest::Source;
use fastrand::Rng;
use serde_json::{Value, json};
use testkit::{Installed, kubectl_ok, server_accepts};

use super::agreement::{judge, slip};
use crate::run::folder;

const NATIVE: &str = include_str!("../../fixtures/check/native.yaml");
const LEDGER: &str = include_str!("../../fixtures/check/ledger.yaml");

fn objects(text: &str) -> Vec<Value> {
    Source::new("fixture", text).objects().unwrap()
}

/// Moves the objects to a new namespace, so that no name is taken by another test or an earlier run.
fn move_apart(objects: &mut [Value]) {
    let new =
        json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"generateName": "kcrd-"}});
    let create = ["create", "-o=jsonpath={.metadata.name}", "-f=-"];
    let name = kubectl_ok(&create, &new.to_string());
    for object in objects {
        object["metadata"]["namespace"] = name.as_str().into();
    }
}

fn lines(objects: &[Value]) -> String {
    objects.iter().map(|it| format!("{it}\n")).collect()
}

/// Copies of each object, each with a slip below the pointer and outside its identity.
fn slips(objects: &[Value], within: &str, copies: usize) -> Vec<Value> {
    let mut rng = Rng::with_seed(std::env::var("SEED").map_or(1, |it| it.parse().unwrap()));
    let all = objects
        .iter()
        .flat_map(|it| std::iter::repeat_n(it, copies));
    let with_slip = |object: &Value| {
        let mut body = object.clone();
        let head = ["apiVersion", "kind", "metadata"];
        body.as_object_mut()
            .unwrap()
            .retain(|key, _| !head.contains(&key.as_str()));
        slip(body.pointer_mut(within).unwrap(), &mut rng);
        for key in head {
            body[key] = object[key].clone();
        }
        body
    };
    all.map(with_slip).collect()
}

/// We refuse nothing that the server takes, and refuse `percent` of what it refuses.
fn compare(verb: &str, options: &[&str], objects: &[Value], percent: usize) {
    let taken = server_accepts(verb, objects);
    let (mut refused, mut missed) = (0, 0);
    for ((object, found), taken) in objects.iter().zip(judge(options, objects)).zip(taken) {
        let error = found.iter().find(|it| it["severity"] == "error");
        assert!(
            !taken || error.is_none(),
            "the server takes {object}: {error:?}"
        );
        refused += usize::from(!taken);
        if !taken && error.is_none() {
            println!("only the server refuses {object}");
            missed += 1;
        }
    }
    println!(
        "{verb}: the server refused {refused} of {}, and we {}",
        objects.len(),
        refused - missed
    );
    assert!((objects.len() / 5..objects.len() * 19 / 20).contains(&refused));
    assert!((refused - missed) * 100 >= refused * percent);
}

#[test]
#[ignore = "needs an API server"]
fn live_new_objects_of_kubernetes_own_kinds_get_the_servers_verdict() {
    let mut native = objects(NATIVE);
    move_apart(&mut native);
    compare(
        "create",
        &["--kubernetes=1.34"],
        &slips(&native, "", 30),
        95,
    );
}

#[test]
#[ignore = "needs an API server"]
fn live_crds_get_the_servers_verdict() {
    let crd = LEDGER.replace("base.check.test", "crd.check.test");
    let fields = "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties";
    compare("create", &[], &slips(&objects(&crd)[..1], fields, 120), 95);
}

#[test]
#[ignore = "needs an API server"]
fn live_updates_get_the_servers_verdict() {
    let [crd, ledger] = objects(LEDGER).try_into().unwrap();
    let _installed = Installed::crd(&crd);
    let mut base = [objects(NATIVE), vec![ledger]].concat();
    move_apart(&mut base);
    kubectl_ok(&["create", "-f", "-"], &lines(&base));

    let files = folder(&[("base.json", &lines(&base)), ("crd.json", &crd.to_string())]);
    let path = |name| files.path().join(name).display().to_string();
    let options = [
        "--kubernetes=1.34",
        "--base",
        &path("base.json"),
        "--crds",
        &path("crd.json"),
    ];
    let (ledger, native) = base.split_last().unwrap();
    compare("replace", &options, &slips(native, "", 20), 95);
    compare(
        "replace",
        &options,
        &slips(std::slice::from_ref(ledger), "/spec", 120),
        100,
    );
    kubectl_ok(&["delete", "--wait=false", "-f", "-"], &lines(&base));
}

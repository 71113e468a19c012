//! `kcrd schema`.

use std::collections::HashMap;

use crd_conform::manifest::{find_files, read_objects};
use serde_json::Value;

use crate::run::{folder, kcrd_in};

#[test]
fn a_release_gets_the_versions_that_it_serves_with_descriptions_and_known_values() {
    let folder = folder(&[]);
    let write = |line: &str| kcrd_in(folder.path(), &Vec::from_iter(line.split(' ')), "");
    let run = write("schema SidecarSet --release kruise-v1.7.3 --out old");
    assert_eq!(run.code, 0, "{run}");
    let file = |version| {
        folder
            .path()
            .join(format!("old/apps.kruise.io/sidecarset_{version}.json"))
    };
    assert!(!file("v1beta1").exists());
    let schema: Value = std::fs::read_to_string(file("v1alpha1"))
        .unwrap()
        .parse()
        .unwrap();
    let sidecar = &schema["properties"]["spec"]["properties"]["containers"]["items"]["properties"];
    assert!(
        sidecar["image"]["description"].is_string()
            && sidecar["podInjectPolicy"]["description"].is_string()
    );
    assert_eq!(
        sidecar["podInjectPolicy"]["examples"][0],
        "BeforeAppContainer"
    );
    assert!(sidecar["shareVolumeDevicePolicy"].is_null());
    assert_eq!(
        write("schema TrafficRouting --release rollouts-v0.1.1 --out old").code,
        2
    );
}

#[test]
fn an_independent_validator_takes_the_valid_fixtures_and_refuses_a_slip_in_a_container() {
    let folder = folder(&[]);
    assert_eq!(
        kcrd_in(folder.path(), &["schema", "--out", "."], "").code,
        0
    );
    let (mut compiler, mut schemas, mut compiled) =
        (boon::Compiler::new(), boon::Schemas::new(), HashMap::new());
    let mut complaint = |object: &Value| {
        let (group, version) = object["apiVersion"].as_str()?.split_once('/')?;
        let kind = object["kind"].as_str()?.to_lowercase();
        let file = folder.path().join(format!("{group}/{kind}_{version}.json"));
        let compile = || {
            compiler
                .compile(file.to_str().unwrap(), &mut schemas)
                .unwrap()
        };
        let schema = *compiled.entry(file.clone()).or_insert_with(compile);
        schemas
            .validate(object, schema)
            .err()
            .map(|it| format!("{it:#}"))
    };
    let checker = kcrd::Checker::new(kcrd::OperatorConfig::helm()).status(true);
    let crates = [
        "kruise-apps",
        "kruise-policy",
        "kruise-rollouts",
        "kusionstack-apps",
    ];
    let folders = crates.map(|it| format!("{}/../{it}/tests/fixtures", env!("CARGO_MANIFEST_DIR")));
    let (mut valid, mut slips) = (0, 0);
    for file in folders.iter().flat_map(find_files).flatten() {
        for object in read_objects(&file).unwrap_or_default() {
            let verdict = checker.judge(object.clone(), kcrd::Context::default());
            let is_ours = object["apiVersion"]
                .as_str()
                .is_some_and(|it| kcrd::kinds().any(|kind| it.starts_with(kind.group())));
            if !is_ours || verdict.is_skipped() || !verdict.is_accepted() {
                continue;
            }
            assert_eq!(complaint(&object), None, "{}", file.display());
            valid += 1;
            for pointer in ["/spec/containers/0", "/spec/template/spec/containers/0"] {
                let mut slipped = object.clone();
                if let Some(container) = slipped.pointer_mut(pointer) {
                    container["imgae"] = "example.com/web:1".into();
                    assert!(
                        complaint(&slipped).unwrap().contains("imgae"),
                        "{}",
                        file.display()
                    );
                    slips += 1;
                }
            }
        }
    }
    println!("{valid} valid fixtures and {slips} slips");
    assert!(valid >= 25 && slips >= 5);
}

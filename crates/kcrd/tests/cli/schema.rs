//! `kcrd schema`.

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

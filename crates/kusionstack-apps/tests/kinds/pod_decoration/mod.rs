mod progress;
mod rules;

use kusionstack_apps::v1alpha1::PodDecoration;
use kusionstack_apps::{History, Release, SetImage};
use testkit::{object, yaml};

use crate::support::{assert_defaults, body};

const FIXTURE: &str = include_str!("../../fixtures/pod_decoration.yaml");

#[test]
fn defaults() {
    let inject = "spec.template.containers[0].injectPolicy";
    let plain = format!("spec.weight=0; spec.historyLimit=20; {inject}=BeforePrimaryContainer");
    let [patch, target] = [
        "metadata[0].patchPolicy",
        "primaryContainers[0].targetPolicy",
    ]
    .map(|it| format!("spec.template.{it}"));
    assert_defaults::<PodDecoration>(FIXTURE, "", &plain);
    assert_defaults::<PodDecoration>(
        FIXTURE,
        &format!("spec.historyLimit=0; {inject}=''; {patch}=null; {target}=null"),
        &format!("{plain}; {patch}=Retain; {target}=All"),
    );
    assert_defaults::<PodDecoration>(
        FIXTURE,
        &format!("spec.weight=-3; spec.historyLimit=2; {inject}=AfterPrimaryContainer"),
        "",
    );
}

#[test]
fn a_container_loses_what_kubernetes_1_22_lacked() {
    let edits = "spec.template.containers[0].readinessProbe.grpc.port=80; \
                 spec.template.initContainers=[{name: proxy, restartPolicy: Always}]";
    let dropped = object::<PodDecoration>(FIXTURE, edits).dropped_by(Release::KuperatorV0_7_4);
    let mut paths: Vec<String> = dropped.unwrap().into_iter().map(|it| it.path).collect();
    paths.sort();
    assert_eq!(
        paths,
        [
            "spec.template.containers[0].readinessProbe.grpc",
            "spec.template.initContainers[0].restartPolicy"
        ]
    );
}

#[test]
fn set_image_finds_only_added_containers() {
    let decoration: PodDecoration = object(
        FIXTURE,
        "metadata.resourceVersion='7'; spec.template.initContainers=[{name: setup}]",
    );
    for (name, list) in [("shipper", "containers"), ("setup", "initContainers")] {
        let expected = format!(
            "[{{op: replace, path: /metadata/resourceVersion, value: '7'}}, {{op: add, path: /spec/template/{list}/0/image, value: new}}]"
        );
        assert_eq!(body(decoration.set_image(name, "new")), yaml(&expected));
    }
    assert!(decoration.set_image("server", "new").is_err());
}

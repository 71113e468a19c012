use kruise_apps::Defaults;
use kruise_apps::v1alpha1::{PodContainerProbe, PodProbeMarker};
use testkit::object;

use super::V1ALPHA1;

#[test]
fn the_crd_gives_a_grpc_probe_an_empty_service() {
    let mut marker: PodProbeMarker = object(V1ALPHA1, "spec.probes[0].probe.grpc.port=9000");
    marker.apply_defaults();
    let grpc = marker.spec.probes[0].probe.grpc.as_ref().unwrap();
    assert_eq!(grpc.service.as_deref(), Some(""));
}

#[test]
fn a_pods_annotation_round_trips() {
    let text = r#"[{"name":"idle","containerName":"app","probe":{"tcpSocket":{"port":"admin"}},"podConditionType":"example.com/idle"}]"#;
    let pod = object("{}", &format!("annotations[kruise.io/podprobe]='{text}'"));
    let probes = PodContainerProbe::from_metadata(&pod).unwrap().unwrap();
    assert_eq!(probes[0].container_name, "app");
    assert_eq!(serde_json::to_string(&probes).unwrap(), text);
}

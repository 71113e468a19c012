use kruise_apps::v1alpha1::ContainerRecreateRequestSyncContainerStatus as Synced;
use kube_core::ObjectMeta;
use serde_json::json;

#[test]
fn the_synced_statuses_are_read_from_their_annotation() {
    let mut request = ObjectMeta::default();
    assert_eq!(Synced::from_metadata(&request), Ok(None));
    let list = json!([{ "name": "web", "ready": true, "restartCount": 2, "containerID": "containerd://0a" }]);
    let key = "crr.apps.kruise.io/sync-container-statuses";
    request.annotations = Some([(key.into(), list.to_string())].into());
    assert_eq!(json!(Synced::from_metadata(&request).unwrap()), list);
}

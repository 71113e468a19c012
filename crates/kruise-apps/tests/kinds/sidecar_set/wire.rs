use kruise_apps::{History, Release, v1alpha1, v1beta1};
use testkit::{edited, object};

use super::{AS_V1ALPHA1, V1BETA1};

#[test]
fn wire_form() {
    insta::assert_json_snapshot!(
        "v1alpha1",
        object::<v1alpha1::SidecarSet>(V1BETA1, &format!("{AS_V1ALPHA1}; spec.namespace=shop"))
    );
    insta::assert_json_snapshot!("v1beta1", object::<v1beta1::SidecarSet>(V1BETA1, ""));
}

#[test]
fn an_edit_keeps_each_container_whole() {
    let mut set: v1beta1::SidecarSet = object(V1BETA1, "");
    set.spec.revision_history_limit = Some(3);
    let expected = edited(V1BETA1, "spec.revisionHistoryLimit=3");
    assert_eq!(serde_json::to_value(&set).unwrap(), expected);
}

#[test]
fn an_older_release_drops_newer_fields() {
    let set: v1alpha1::SidecarSet = object(
        V1BETA1,
        "apiVersion=apps.kruise.io/v1alpha1; spec.containers[0].shareVolumeDevicePolicy={type: enabled}; status={matchedPods: 1}",
    );
    assert_eq!(set.dropped_by(Release::KruiseV1_9_0), Ok(vec![]));
    let dropped = set.dropped_by(Release::KruiseV1_7_3).unwrap();
    assert_eq!(
        dropped.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["spec.containers[0].shareVolumeDevicePolicy (first kept by kruise-v1.9.0)"]
    );
}

#[test]
fn an_older_release_lacks_the_newer_version() {
    let set: v1beta1::SidecarSet = object(V1BETA1, "");
    assert_eq!(
        set.dropped_by(Release::KruiseV1_8_4)
            .unwrap_err()
            .to_string(),
        "kruise-v1.8.4 does not serve SidecarSet v1beta1; kruise-v1.9.0 is the first that does"
    );
}

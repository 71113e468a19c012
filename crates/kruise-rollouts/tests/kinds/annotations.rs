use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kruise_rollouts::v1beta1::{BatchReleaseControlInfo, RolloutState};

const IN_PROGRESSING: &str = "rollouts.kruise.io/in-progressing";
const CONTROL_INFO: &str = "batchrelease.rollouts.kruise.io/control-info";

fn annotated(key: &str, value: &str) -> ObjectMeta {
    let annotations = Some([(key.into(), value.into())].into());
    ObjectMeta {
        annotations,
        ..Default::default()
    }
}

#[test]
fn a_workload_names_its_rollout() {
    let workload = annotated(IN_PROGRESSING, r#"{"rolloutName":"web"}"#);
    let state = RolloutState::from_metadata(&workload).unwrap().unwrap();
    assert_eq!(state.rollout_name, "web");
    assert_eq!(BatchReleaseControlInfo::from_metadata(&workload), Ok(None));
}

#[test]
fn a_workload_names_its_batch_release() {
    let json = r#"{"apiVersion":"rollouts.kruise.io/v1beta1","controller":true,"kind":"BatchRelease","name":"web","uid":"41"}"#;
    let workload = annotated(CONTROL_INFO, json);
    let info = BatchReleaseControlInfo::from_metadata(&workload)
        .unwrap()
        .unwrap();
    assert_eq!(info.controller.name, "web");
    assert_eq!(serde_json::to_string(&info).unwrap(), json);
    assert_eq!(RolloutState::from_metadata(&workload), Ok(None));
}

#[test]
fn broken_json_names_the_key() {
    let error = RolloutState::from_metadata(&annotated(IN_PROGRESSING, "{")).unwrap_err();
    assert_eq!(error.key, IN_PROGRESSING);
}

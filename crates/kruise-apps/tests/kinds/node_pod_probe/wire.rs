use kruise_apps::v1alpha1::{NodePodProbe, ProbeState};
use kruise_apps::{Admission, Defaults};
use testkit::{object, yaml};

use super::V1ALPHA1;

#[test]
fn the_fixture_is_sound_and_has_no_defaults() {
    let mut node: NodePodProbe = object(V1ALPHA1, "");
    assert_eq!(node.check().to_string(), "");
    node.apply_defaults();
    assert_eq!(serde_json::to_value(&node).unwrap(), yaml(V1ALPHA1));
    assert_eq!(node.spec.pod_probes.unwrap()[0].ip, "192.0.2.17");
}

#[test]
fn a_result_without_a_state_or_times_decodes() {
    let node: NodePodProbe = object(
        V1ALPHA1,
        "status.podProbeStatuses[0].probeStates=[{name: a, state: '', lastProbeTime: null, lastTransitionTime: null}]",
    );
    let pods = node.status.unwrap().pod_probe_statuses.unwrap();
    let result = &pods[0].probe_states.as_ref().unwrap()[0];
    assert_eq!(result.state, ProbeState::Other(String::new()));
    assert_eq!(result.last_probe_time, None);
}

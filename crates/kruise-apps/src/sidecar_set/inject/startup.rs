//! The steps of Kruise's pod webhook that need no SidecarSet: they govern how a pod starts.

use k8s_openapi::api::core::v1::{
    ConfigMapKeySelector, Container, EnvVar, EnvVarSource, Pod, PodReadinessGate,
};
use kcrd_core::OperatorConfig;
use serde_json::{Value, json};

use crate::keys::{
    CONTAINER_LAUNCH_BARRIER_ENV, CONTAINER_LAUNCH_PRIORITY_ANNOTATION,
    CONTAINER_LAUNCH_PRIORITY_ENV, CONTAINER_PROBE_CONTEXT_ANNOTATION, KRUISE_POD_READY_CONDITION,
    USING_ENHANCED_LIVENESS_ANNOTATION,
};
use crate::sidecar_set::go_json;

pub(super) fn add_readiness_gate(pod: &mut Pod, config: &OperatorConfig) {
    if !is_owned_by_kruise(pod) && !config.kruise_pod_readiness_gate {
        return;
    }
    let spec = pod.spec.get_or_insert_default();
    let gates = spec.readiness_gates.get_or_insert_default();
    let gate = PodReadinessGate {
        condition_type: KRUISE_POD_READY_CONDITION.into(),
    };
    if !gates.contains(&gate) {
        gates.push(gate);
    }
}

fn is_owned_by_kruise(pod: &Pod) -> bool {
    let mut owners = pod.metadata.owner_references.iter().flatten();
    let controller = owners.find(|it| it.controller == Some(true));
    controller.is_some_and(|it| it.api_version.starts_with("apps.kruise.io/"))
}

fn has_annotation(pod: &Pod, key: &str, value: &str) -> bool {
    let annotations = pod.metadata.annotations.as_ref();
    annotations.and_then(|it| it.get(key).map(String::as_str)) == Some(value)
}

/// A container whose launch priority is not a number.
pub(super) struct BadPriority {
    pub(super) container: String,
    pub(super) value: String,
}

/// Makes each container wait for a key of a ConfigMap, if their launch priorities differ.
pub(super) fn add_launch_barriers(pod: &mut Pod) -> Result<(), BadPriority> {
    let is_ordered = has_annotation(pod, CONTAINER_LAUNCH_PRIORITY_ANNOTATION, "Ordered");
    let Some(spec) = pod.spec.as_mut().filter(|it| it.containers.len() > 1) else {
        return Ok(());
    };
    let priorities: Vec<i64> = match is_ordered {
        true => (0..).map(|it| -it).take(spec.containers.len()).collect(),
        false => Result::from_iter(spec.containers.iter().map(priority))?,
    };
    if priorities.iter().min() == priorities.iter().max() {
        return Ok(());
    }
    // The ConfigMap is named after the pod, so Kruise draws the name now.
    let name = pod.metadata.name.get_or_insert_default();
    if let Some(prefix) = pod
        .metadata
        .generate_name
        .as_ref()
        .filter(|_| name.is_empty())
    {
        *name = prefix.chars().take(58).chain("xxxxx".chars()).collect();
    }
    for (container, priority) in spec.containers.iter_mut().zip(priorities) {
        let barrier = ConfigMapKeySelector {
            name: format!("{name}-barrier"),
            key: format!("p_{priority}"),
            optional: None,
        };
        container.env.get_or_insert_default().push(EnvVar {
            name: CONTAINER_LAUNCH_BARRIER_ENV.into(),
            value: None,
            value_from: Some(EnvVarSource {
                config_map_key_ref: Some(barrier),
                ..Default::default()
            }),
        });
    }
    Ok(())
}

/// The last entry counts, but each must be a number.
fn priority(container: &Container) -> Result<i64, BadPriority> {
    let variables = container.env.iter().flatten();
    let mut entries = variables.filter(|it| it.name == CONTAINER_LAUNCH_PRIORITY_ENV);
    entries.try_fold(0, |_, entry| {
        let value = entry.value.as_deref().unwrap_or_default();
        value.parse().map_err(|_| BadPriority {
            container: container.name.clone(),
            value: value.to_owned(),
        })
    })
}

/// Moves the liveness probes into an annotation, from which Kruise's daemon runs them.
pub(super) fn take_over_liveness_probes(pod: &mut Pod, config: &OperatorConfig) {
    let is_on = config.enhanced_liveness_probe_gate && config.kruise_daemon_gate;
    if !is_on
        || !is_owned_by_kruise(pod)
        || !has_annotation(pod, USING_ENHANCED_LIVENESS_ANNOTATION, "true")
    {
        return;
    }
    let take = |container: &mut Container| {
        let probe = go_json::value_of(&container.liveness_probe.take()?);
        Some(json!({ "name": container.name, "livenessProbe": probe }))
    };
    let containers = pod.spec.iter_mut().flat_map(|it| &mut it.containers);
    let probes: Vec<Value> = containers.filter_map(take).collect();
    if !probes.is_empty() {
        let mut text = String::new();
        go_json::write(&probes.into(), go_json::NAMED_PROBE, &mut text);
        let annotations = pod.metadata.annotations.get_or_insert_default();
        annotations.insert(CONTAINER_PROBE_CONTEXT_ANNOTATION.into(), text);
    }
}

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use kcrd_core::AnnotationError;
use kcrd_core::internal::{api, json_annotation, resource};

use crate::keys::POD_PROBE_MARKER_PROBES_ANNOTATION;
use crate::node_pod_probe::v1alpha1::{ContainerProbeSpec, ProbeState};

/// Runs probes of your own in matching pods, and marks each pod with the results.
///
/// Unlike Kubernetes' probes, a failure restarts nothing. It only sets a condition, labels or
/// annotations, which other controllers can act on.
///
/// ```
/// use kruise_apps::v1alpha1::PodProbeMarker;
///
/// let marker: PodProbeMarker = serde_json::from_value(serde_json::json!({
///     "metadata": { "name": "db-role" },
///     "spec": {
///         "selector": { "matchLabels": { "app": "db" } },
///         "probes": [{
///             "name": "primary",
///             "containerName": "db",
///             "probe": { "exec": { "command": ["is-primary"] }, "periodSeconds": 5 },
///             "markerPolicy": [{ "state": "Succeeded", "labels": { "role": "primary" } }],
///         }],
///     },
/// }))?;
///
/// assert_eq!(marker.spec.probes[0].probe.period_seconds, Some(5));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1")]
#[kube(plural = "podprobemarkers", namespaced)]
pub struct PodProbeMarker {
    /// Only pods of its namespace are probed.
    pub metadata: ObjectMeta,
    /// What to probe, and what to make of the results.
    pub spec: PodProbeMarkerSpec,
    /// How many pods it covers. The results are on the pods, and in each node's NodePodProbe.
    pub status: Option<PodProbeMarkerStatus>,
}

/// Which pods a PodProbeMarker probes, and how.
#[api]
pub struct PodProbeMarkerSpec {
    /// The pods to probe. It may not be empty, and cannot be changed later.
    #[api(pointer)]
    pub selector: LabelSelector,
    /// At least one.
    pub probes: Vec<PodContainerProbe>,
}

/// One probe, and what its result does to the pod. It needs `podConditionType`, `markerPolicy` or
/// both.
#[api]
pub struct PodContainerProbe {
    /// Unique within the marker, without `#`, and not a built-in pod condition such as `Ready`.
    pub name: String,
    /// The container to probe.
    pub container_name: String,
    /// Exactly one of `exec`, `httpGet` and `tcpSocket`, without a `host`; Kruise ignores `grpc`.
    /// Nothing is defaulted, so `httpGet` needs its `path` and `scheme`.
    pub probe: ContainerProbeSpec,
    /// Labels and annotations for the pod, with at most one item for each result.
    pub marker_policy: Option<Vec<ProbeMarkerPolicy>>,
    /// A pod condition that is true while the probe succeeds, such as `example.com/idle`. Unique
    /// within the marker.
    pub pod_condition_type: Option<String>,
}

impl PodContainerProbe {
    /// Reads the probes that Kruise left on a pod for its serverless platform to run. `None` if
    /// there are none, as on a node with Kruise's daemon.
    pub fn from_metadata(pod: &ObjectMeta) -> Result<Option<Vec<Self>>, AnnotationError> {
        json_annotation(pod, &[POD_PROBE_MARKER_PROBES_ANNOTATION])
    }
}

/// What a pod carries while a probe has one result. It needs a label or an annotation.
#[api]
pub struct ProbeMarkerPolicy {
    /// `Succeeded` or `Failed`.
    pub state: ProbeState,
    /// Set on the pod while the probe is in that state.
    pub labels: Option<BTreeMap<String, String>>,
    /// Set on the pod while the probe is in that state.
    pub annotations: Option<BTreeMap<String, String>>,
}

/// How many pods a PodProbeMarker covers.
#[api]
pub struct PodProbeMarkerStatus {
    /// The `metadata.generation` that this status describes.
    pub observed_generation: i64,
    /// Selected pods that are being probed, whatever their results.
    pub matched_pods: Option<i64>,
}

use k8s_openapi::api::core::v1::Probe;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, Time};
use kcrd_core::internal::{api, resource};

/// The probes that Kruise's daemon runs on one node, and their results.
///
/// It is cluster-scoped. Kruise derives it from the PodProbeMarkers, so read it and change those.
///
/// ```
/// use kruise_apps::v1alpha1::{NodePodProbe, ProbeState};
///
/// let node: NodePodProbe = serde_json::from_value(serde_json::json!({
///     "metadata": { "name": "node-1" },
///     "status": { "podProbeStatuses": [{
///         "namespace": "shop", "name": "db-0", "uid": "4f1c",
///         "probeStates": [{ "name": "db-role#primary", "state": "Failed" }],
///     }] },
/// }))?;
///
/// let pods = node.status.and_then(|it| it.pod_probe_statuses).unwrap_or_default();
/// let mut results = pods.iter().flat_map(|pod| pod.probe_states.iter().flatten());
/// assert!(results.any(|it| it.state == ProbeState::Failed));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1")]
#[kube(plural = "nodepodprobes")]
pub struct NodePodProbe {
    /// The name is the node's.
    pub metadata: ObjectMeta,
    /// What the daemon should probe.
    pub spec: NodePodProbeSpec,
    /// What the daemon found.
    pub status: Option<NodePodProbeStatus>,
}

/// What the daemon on a node should probe.
#[api]
pub struct NodePodProbeSpec {
    /// One for each pod on the node that a PodProbeMarker selects.
    pub pod_probes: Option<Vec<PodProbe>>,
}

/// The probes of one pod.
#[api]
pub struct PodProbe {
    /// The pod's name.
    pub name: String,
    /// The pod's namespace.
    pub namespace: String,
    /// The pod's `metadata.uid`, which tells it from an earlier pod of the same name.
    pub uid: String,
    /// The pod's address, which TCP and HTTP probes connect to. Its JSON name is in capitals.
    #[api(rename = "IP")]
    pub ip: String,
    /// The probes of all the markers that select it.
    pub probes: Option<Vec<ContainerProbe>>,
}

/// One probe of one container.
#[api]
pub struct ContainerProbe {
    /// The marker's name and the probe's, joined by `#`.
    pub name: String,
    /// The container to probe.
    pub container_name: String,
    /// What to run, and how often.
    pub probe: ContainerProbeSpec,
}

/// Go's name for a Kubernetes probe in these kinds. It adds no field.
pub type ContainerProbeSpec = Probe;

/// What the daemon on a node found.
#[api]
pub struct NodePodProbeStatus {
    /// One for each pod that has been probed.
    pub pod_probe_statuses: Option<Vec<PodProbeStatus>>,
}

/// The results of one pod.
#[api]
pub struct PodProbeStatus {
    /// The pod's name.
    pub name: String,
    /// The pod's namespace.
    pub namespace: String,
    /// The pod's `metadata.uid`, which tells it from an earlier pod of the same name.
    pub uid: String,
    /// One for each probe that has run.
    pub probe_states: Option<Vec<ContainerProbeState>>,
}

/// The result of one probe.
#[api]
pub struct ContainerProbeState {
    /// The marker's name and the probe's, joined by `#`.
    pub name: String,
    /// The result, once the probe's threshold for it is reached.
    pub state: ProbeState,
    /// When the reported run took place. The daemon does not report every run.
    pub last_probe_time: Option<Time>,
    /// When `state` last changed.
    pub last_transition_time: Option<Time>,
    /// The probe's output, or its error.
    pub message: Option<String>,
}

/// The result of a probe.
#[api]
pub enum ProbeState {
    /// It passed `successThreshold` times in a row.
    Succeeded,
    /// It failed `failureThreshold` times in a row.
    Failed,
    /// There is no verdict. A marker policy may not name this state.
    Unknown,
}

//! What Kruise Rollouts steers on a workload during a release.

use kube_core::ObjectMeta;
use serde_json::Value;

/// From the change of the template until the last step.
const IN_PROGRESS: &str = "rollouts.kruise.io/in-progressing";
/// From the first step until the workload is handed back.
const CONTROLLED: &str = "batchrelease.rollouts.kruise.io/control-info";
/// During a blue-green release.
const SURGED: &str = "rollouts.kruise.io/original-deployment-strategy";

fn has(workload: &ObjectMeta, annotation: &str) -> bool {
    let value = workload
        .annotations
        .as_ref()
        .and_then(|it| it.get(annotation));
    value.is_some_and(|it| !it.is_empty())
}

/// Whether a Rollout, or a BatchRelease of its own, holds the workload.
pub(crate) fn is_held(workload: &ObjectMeta) -> bool {
    has(workload, IN_PROGRESS) || has(workload, CONTROLLED)
}

/// The JSON pointers of the fields that the release sets for as long as it lasts.
///
/// The pause of Kruise's own workloads is not among them. The operator clears it as a release begins
/// and ends, and in between it only stops more pods from being updated.
pub(crate) fn steered_fields(metadata: &ObjectMeta, workload: &Value) -> &'static [&'static str] {
    let is_v1alpha1 = workload["apiVersion"] == "apps.kruise.io/v1alpha1";
    match (workload["kind"].as_str(), has(metadata, SURGED)) {
        _ if !is_held(metadata) => &[],
        (Some("Deployment"), false) => &["/spec/paused", "/spec/strategy"],
        (Some("Deployment"), true) => &[
            "/spec/paused",
            "/spec/strategy",
            "/spec/minReadySeconds",
            "/spec/progressDeadlineSeconds",
        ],
        (Some("CloneSet"), false) if is_v1alpha1 => &["/spec/updateStrategy/partition"],
        (Some("CloneSet"), true) if is_v1alpha1 => &[
            "/spec/updateStrategy/partition",
            "/spec/updateStrategy/maxSurge",
            "/spec/updateStrategy/maxUnavailable",
            "/spec/minReadySeconds",
        ],
        (Some("CloneSet"), true) => &[
            "/spec/updateStrategy/rollingUpdate/partition",
            "/spec/updateStrategy/rollingUpdate/maxSurge",
            "/spec/updateStrategy/rollingUpdate/maxUnavailable",
            "/spec/minReadySeconds",
        ],
        // The operator treats any other kind like a StatefulSet.
        _ => &["/spec/updateStrategy/rollingUpdate/partition"],
    }
}

//! A preview of a pod after Kruise has injected its SidecarSets. Needs the feature `inject`.
//!
//! It gives the order of containers, volumes, shared mounts and devices, transferred variables,
//! pull secrets, patched annotations, hot-upgrade pairs and computed resources. It leaves out:
//!
//! - **Earlier revisions**, which only a cluster holds. A set's current spec is always used, and
//!   [`Preview::pinned`] names the sets for which Kruise could use another.
//! - **The two hash annotations**, and Kubernetes' own defaults for containers and volumes.
//! - **Kubernetes' verdict on the result.** Two sets may inject the same name, for example.
//!
//! ```
//! use k8s_openapi::api::core::v1::{Namespace, Pod};
//! use kruise_apps::v1beta1::SidecarSet;
//! use serde_json::{from_value, json};
//!
//! let set: SidecarSet = from_value(json!({ "metadata": { "name": "logging" }, "spec": {
//!     "selector": { "matchLabels": { "app": "web" } },
//!     "containers": [{ "name": "shipper", "image": "example.com/shipper:2.1" }],
//! }}))?;
//! let pod: Pod = from_value(json!({ "metadata": { "labels": { "app": "web" } }, "spec": {
//!     "containers": [{ "name": "web", "image": "example.com/web:1.4" }],
//! }}))?;
//!
//! let preview = kruise_apps::inject::preview([&set], &pod, &Namespace::default())?;
//! let containers = preview.pod.spec.unwrap_or_default().containers;
//! assert_eq!([&containers[0].name, &containers[1].name], ["shipper", "web"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotations;
mod building;
mod hot_upgrade;
mod placement;
mod resources;
mod selection;

use crd_support::OperatorConfig;
use k8s_openapi::api::core::v1::{Namespace, Pod};

use self::placement::Additions;
use super::v1beta1::SidecarSet;

/// What Kruise would make of a new pod.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Preview {
    /// The pod after injection; unchanged if no set applies.
    pub pod: Pod,
    /// The names of the sets that apply, in the order in which they were applied.
    pub injected: Vec<String>,
    /// Those of them that may give this pod an earlier revision instead of what `pod` shows.
    pub pinned: Vec<String>,
}

/// Why Kruise would refuse to create the pod.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("SidecarSet {sidecar_set:?} makes Kruise refuse the pod: {reason}")]
#[non_exhaustive]
pub struct Refusal {
    /// The name of the set that is the cause.
    pub sidecar_set: String,
    /// What went wrong. The wording may change.
    pub reason: String,
}

/// Injects those of `sets` that match the pod and are not paused, as an operator with upstream's
/// default settings would. Convert a v1alpha1 set first.
///
/// Sets that select namespaces by name go first. Kruise has no fixed order beyond that, and the
/// preview keeps that of `sets`.
pub fn preview<'a>(
    sets: impl IntoIterator<Item = &'a SidecarSet>,
    pod: &Pod,
    namespace: &Namespace,
) -> Result<Preview, Refusal> {
    preview_with(sets, pod, namespace, &OperatorConfig::default())
}

/// Like [`preview`], for an operator with these settings.
pub fn preview_with<'a>(
    sets: impl IntoIterator<Item = &'a SidecarSet>,
    pod: &Pod,
    namespace: &Namespace,
    config: &OperatorConfig,
) -> Result<Preview, Refusal> {
    let sets = selection::applying(sets, pod, namespace)?;
    let pinned = sets.iter().filter(|set| selection::may_pin(set, pod));
    let mut preview = Preview {
        pod: pod.clone(),
        injected: sets.iter().map(name).collect(),
        pinned: pinned.map(name).collect(),
    };
    if sets.is_empty() {
        return Ok(preview);
    }
    let pod = &mut preview.pod;
    for set in &sets {
        annotations::patch(set, &mut pod.metadata).map_err(|reason| refusal(set, reason))?;
    }
    let mut additions = Additions::default();
    for set in &sets {
        additions
            .build(set, &sets, pod)
            .map_err(|reason| refusal(set, reason))?;
    }
    additions.place(pod, config);
    annotations::list_injected(&preview.injected, &mut pod.metadata);
    Ok(preview)
}

fn name(set: &SidecarSet) -> String {
    set.metadata.name.clone().unwrap_or_default()
}

fn refusal(set: &SidecarSet, reason: String) -> Refusal {
    Refusal {
        sidecar_set: name(set),
        reason,
    }
}

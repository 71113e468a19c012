//! A preview of a pod after Kruise has injected its SidecarSets. Needs the feature `inject`.
//!
//! It follows the release and the gates of an [`OperatorConfig`], and gives the pod that the cluster
//! would store, with the API server's verdict on it. It leaves out:
//!
//! - **Earlier revisions**, which only a cluster holds. A set's current spec is always used, and
//!   [`Preview::pinned`] names the sets for which Kruise could use another.
//! - **What other objects and admission plugins add**, such as a WorkloadSpread's patch, the service
//!   account's token, the priority and the default tolerations.
//! - **Kruise's verdict on the sets themselves**, which `Admission` gives.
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
//! let pod: Pod = from_value(json!({
//!     "metadata": { "name": "web", "labels": { "app": "web" } },
//!     "spec": { "containers": [{ "name": "web", "image": "example.com/web:1.4" }] },
//! }))?;
//!
//! let preview = kruise_apps::inject::preview([&set], &pod, &Namespace::default())?;
//! assert_eq!(preview.invalid, []);
//! let containers = preview.pod.spec.unwrap_or_default().containers;
//! assert_eq!([&containers[0].name, &containers[1].name], ["shipper", "web"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What Kruise changes
//!
//! | Part | What Kruise does |
//! |---|---|
//! | Namespaces | The Helm chart's webhook skips `kube-system` and any namespace labelled `control-plane=openkruise`. With the setting `helm-namespaces` off, it skips any with a `control-plane` label, as the manifests in Kruise's repository do |
//! | Order | Init containers are sorted by name. Containers keep their order, unless the gate `EnableSortSidecarContainerByName` is on. A sidecar replaces a container of the same name |
//! | Volumes | Only those that a sidecar names are added, and the pod's own volume of the same name wins |
//! | Sharing | Mounts, devices and variables are copied from the pod's own containers, and pull secrets are added |
//! | Resources | A `resourcesPolicy` is computed after the API server has copied limits into missing requests |
//! | Hot upgrade | The sidecar becomes a pair of containers, with their version annotations |
//! | Annotations | `MergePatchJson` keeps numbers as they were written, and sorts the keys of each object that it opens |
//! | Launch priority | Containers of different priorities get the variable `KRUISE_CONTAINER_BARRIER`. Where Kruise draws the pod's name, the preview ends it with `xxxxx` |
//! | Readiness | A pod of a Kruise workload gets the readiness gate `KruisePodReady`, as does every pod with the gate `KruisePodReadinessGate` |
//! | Liveness | With `EnhancedLivenessProbeGate`, a pod that asks for it has its liveness probes moved into an annotation |
//!
//! Releases before 1.9 have no `resourcesPolicy`, do not share devices or add their volumes, and do not
//! sort containers.

mod annotations;
mod building;
mod hot_upgrade;
mod injector;
mod merge_patch;
mod outcome;
mod placement;
mod resources;
mod selection;
mod server;
mod startup;

use k8s_openapi::api::core::v1::{Namespace, Pod};
use kcrd_core::OperatorConfig;

pub use self::injector::Injector;
pub use self::outcome::{InvalidField, Preview, Refusal};
use super::v1beta1::SidecarSet;

/// Injects those of `sets` that match the pod and are not paused, as an operator with upstream's
/// default settings would. Convert a v1alpha1 set first. For many pods, use an [`Injector`].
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
    Injector::new(sets, config).preview(pod, namespace)
}

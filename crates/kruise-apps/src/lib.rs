//! Typed Kubernetes API for OpenKruise (`apps.kruise.io`).
//!
//! | Kind | Versions | What it does |
//! |---|---|---|
//! | CloneSet | [`v1alpha1`](v1alpha1::CloneSet) | Runs stateless pods, and updates them in place |
//! | StatefulSet | [`v1alpha1`](v1alpha1::StatefulSet), [`v1beta1`](v1beta1::StatefulSet) | Runs pods with stable names and storage |
//! | DaemonSet | [`v1alpha1`](v1alpha1::DaemonSet), [`v1beta1`](v1beta1::DaemonSet) | Runs one pod on each node |
//! | UnitedDeployment | [`v1alpha1`](v1alpha1::UnitedDeployment) | Runs one workload for each group of nodes |
//! | SidecarSet | [`v1alpha1`](v1alpha1::SidecarSet), [`v1beta1`](v1beta1::SidecarSet) | Adds containers to new pods, and upgrades them |
//! | WorkloadSpread | [`v1alpha1`](v1alpha1::WorkloadSpread) | Shares an existing workload's pods among groups of nodes |
//! | PersistentPodState | [`v1alpha1`](v1alpha1::PersistentPodState) | Sends a recreated pod back to where it ran |
//! | PodProbeMarker | [`v1alpha1`](v1alpha1::PodProbeMarker) | Marks pods with the results of your own probes |
//! | NodePodProbe | [`v1alpha1`](v1alpha1::NodePodProbe) | One node's part of those probes |
//! | BroadcastJob | [`v1alpha1`](v1alpha1::BroadcastJob), [`v1beta1`](v1beta1::BroadcastJob) | Runs one pod to its end on each node |
//! | AdvancedCronJob | [`v1alpha1`](v1alpha1::AdvancedCronJob), [`v1beta1`](v1beta1::AdvancedCronJob) | Starts jobs on a schedule |
//! | EphemeralJob | [`v1alpha1`](v1alpha1::EphemeralJob) | Adds ephemeral containers to running pods |
//! | ContainerRecreateRequest | [`v1alpha1`](v1alpha1::ContainerRecreateRequest) | Restarts containers, and keeps their pod |
//! | ImagePullJob | [`v1alpha1`](v1alpha1::ImagePullJob), [`v1beta1`](v1beta1::ImagePullJob) | Pulls an image onto many nodes |
//! | ImageListPullJob | [`v1alpha1`](v1alpha1::ImageListPullJob), [`v1beta1`](v1beta1::ImageListPullJob) | Does so for several images |
//! | NodeImage | [`v1alpha1`](v1alpha1::NodeImage), [`v1beta1`](v1beta1::NodeImage) | One node's part of those pulls |
//! | ResourceDistribution | [`v1alpha1`](v1alpha1::ResourceDistribution) | Copies a Secret or a ConfigMap into many namespaces |
//!
//! ```
//! use kruise_apps::build::{container, percent};
//! use kruise_apps::prelude::*;
//! use kruise_apps::v1alpha1::CloneSet;
//! use kruise_apps::{Apply, Verdict};
//!
//! let mut web = CloneSet::running("web", &[("app", "web")], container("web", "example.com/web:1"))
//!     .with(|spec| spec.replicas = Some(10));
//!
//! // For `api.patch`: a server-side apply of just these fields.
//! let _create = Apply::from(web.clone()).patch();
//!
//! // Kruise has not reported on it yet.
//! assert_eq!(web.progress().verdict, Verdict::Stale);
//!
//! // An action on an object that was read is a conflict if the object has changed since.
//! web.metadata.resource_version = Some("812".into());
//! let _hold_back = web.set_partition(percent(80))?;
//! # Ok::<(), kruise_apps::ActionError>(())
//! ```
//!
//! Each kind works with `kube::Api` and `kube::runtime`, and its other methods come from the traits in
//! the [`prelude`]. The crate has no client of its own: an action returns a patch, and you send it.
//!
//! An optional field is an `Option`, and decoding fills in no default; [`Defaults`] does that on
//! request. [`Convert`] moves an object between versions and lists what that loses. The types hold
//! every field of releases 1.7, 1.8 and 1.9, and keep those of a later one through an edit.
//! Well-known labels and annotations are in [`keys`], and [`pods`] reads what Kruise is doing
//! to a pod. [`Workload`] serves all workloads with one function, and [`Convert`] also turns
//! Kubernetes' own Deployment, StatefulSet and DaemonSet into Kruise's kinds.
//!
//! Release 1.9 stores v1beta1 wherever there is one. Before it, only StatefulSet had that version.
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! |---|---|---|
//! | `schema` | on | `JsonSchema`, `crd()`, and `History` for older releases |
//! | `validate` | on | `Admission` and `garde::Validate`: the webhook's verdict, without a cluster. With `schema`, also `Stored` and the module `impact` |
//! | `inject` | on | The module `inject`: the pod that Kruise would store, with its sidecars |
//! | `testing` | off | The module `testing`: objects in the operator's states, for unit tests |
//! | `unreleased` | off | What only Kruise's main branch has: a `v1beta1` of six more kinds, a few fields, and the CRDs of `Release::KruiseNext`. Any version of this crate may change them |
//!
//! A program also picks one of k8s-openapi's version features, such as `latest`.
#![cfg_attr(docsrs, feature(doc_cfg))]
#![doc(test(attr(deny(warnings), allow(dead_code))))]

#[cfg(all(feature = "schema", feature = "validate"))]
pub mod impact;
pub mod keys;
pub mod pods;
#[cfg(feature = "testing")]
pub mod testing;
pub mod v1alpha1;
pub mod v1beta1;

mod advanced_cron_job;
mod broadcast_job;
mod clone_set;
mod conditions;
mod constructors;
mod container_recreate_request;
mod daemon_set;
mod ephemeral_job;
mod image_list_pull_job;
mod image_pull_job;
mod migration;
mod node_image;
mod node_pod_probe;
mod paused_jobs;
mod persistent_pod_state;
mod pod_probe_marker;
mod resource_distribution;
mod shared;
mod sidecar_set;
mod stateful_set;
mod united_deployment;
mod workload_spread;

#[cfg(feature = "validate")]
#[doc(inline)]
pub use kcrd_admission::exports::*;
#[doc(inline)]
pub use kcrd_core::exports::*;
#[cfg(feature = "validate")]
#[doc(hidden)]
pub use shared::own_keys::ignored_keys;
#[cfg(feature = "inject")]
pub use sidecar_set::inject;

// The `examples` crate tests the pages' Rust, with the crates that it needs.
#[cfg(all(doc, not(doctest)))]
kcrd_core::internal::manual!();

/// The traits whose methods the kinds have: `use kruise_apps::prelude::*;`.
pub mod prelude {
    #[cfg(feature = "schema")]
    pub use crate::History;
    #[cfg(all(feature = "schema", feature = "validate"))]
    pub use crate::Stored;
    pub use crate::build::Build;
    #[cfg(feature = "validate")]
    pub use crate::{Admission, EmbeddedSpec};
    pub use crate::{
        Convert, Defaults, DeletePod, HasConditions, Pause, Progress, Restart, SetImage,
        SetPartition, Undo, Workload,
    };
}

/// The kinds of this API group, for tools that handle them all as JSON.
///
/// Needs the features `schema` and `validate`.
#[cfg(all(feature = "schema", feature = "validate"))]
pub static KINDS: &[&Kind] = &[
    &advanced_cron_job::KIND,
    &broadcast_job::KIND,
    &clone_set::KIND,
    &container_recreate_request::KIND,
    &daemon_set::KIND,
    &ephemeral_job::KIND,
    &image_list_pull_job::KIND,
    &image_pull_job::KIND,
    &node_image::KIND,
    &node_pod_probe::KIND,
    &persistent_pod_state::KIND,
    &pod_probe_marker::KIND,
    &resource_distribution::KIND,
    &sidecar_set::KIND,
    &stateful_set::KIND,
    &united_deployment::KIND,
    &workload_spread::KIND,
];

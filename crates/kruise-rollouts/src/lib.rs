//! Typed Kubernetes API for Kruise Rollouts (`rollouts.kruise.io`).
//!
//! | Kind | Versions | What it does |
//! |---|---|---|
//! | Rollout | [`v1alpha1`](v1alpha1::Rollout), [`v1beta1`](v1beta1::Rollout) | Releases a workload's new revision in steps, with traffic to match |
//! | BatchRelease | [`v1alpha1`](v1alpha1::BatchRelease), [`v1beta1`](v1beta1::BatchRelease) | Updates the pods for a Rollout |
//! | TrafficRouting | [`v1alpha1`](v1alpha1::TrafficRouting) | One split of traffic that several Rollouts share |
//! | RolloutHistory | [`v1alpha1`](v1alpha1::RolloutHistory) | The record of one release |
//!
//! ```
//! use kruise_rollouts::build::percent;
//! use kruise_rollouts::v1beta1::{CanaryStep, Rollout};
//!
//! let mut web = k8s_openapi::api::apps::v1::Deployment::default();
//! web.metadata.name = Some("web".into());
//! let rollout = Rollout::in_batches(&web, [25, 100].map(|it| CanaryStep::to(percent(it))));
//!
//! // With ten replicas, the first step has three new pods, and no step hangs.
//! let plan = rollout.plan(10)?;
//! assert_eq!(plan.steps[0].new_pods, 3);
//! assert!(plan.hang.is_none());
//!
//! // No release is under way, so there is no step to approve.
//! assert!(rollout.request_approval().is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each kind works with `kube::Api` and `kube::runtime`, and shares the traits in the [`prelude`]. The
//! crate has no client of its own: an action returns a patch, and you send it.
//!
//! An optional field is an `Option`, and decoding fills in no default; [`Defaults`] does that on
//! request. [`Convert`] moves an object between versions and lists what that loses. The types hold
//! every field of releases 0.1, 0.5 and 0.6.
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! |---|---|---|
//! | `schema` | on | `JsonSchema`, `crd()`, and `History` for older releases |
//! | `validate` | on | `Admission` and `garde::Validate`: the webhook's verdict, without a cluster |
//! | `testing` | off | The module `testing`: objects in the operator's states, for unit tests |
//! | `unreleased` | off | The CRDs of `Release::RolloutsNext`, a commit of the main branch. Any version of this crate may change them |
//!
//! A program also picks one of k8s-openapi's version features, such as `latest`.
#![cfg_attr(docsrs, feature(doc_cfg))]
#![doc(test(attr(deny(warnings), allow(dead_code))))]

pub mod keys;
pub mod steps;
#[cfg(feature = "testing")]
pub mod testing;
pub mod v1alpha1;
pub mod v1beta1;

mod annotations;
mod batch_release;
mod conditions;
mod defaults;
mod rollout;
mod rollout_history;
mod shared;
mod traffic_routing;

#[cfg(feature = "validate")]
#[doc(inline)]
pub use kcrd_admission::exports::*;
#[doc(inline)]
pub use kcrd_core::exports::*;

// The `examples` crate tests the pages' Rust, with the crates that it needs.
#[cfg(all(doc, not(doctest)))]
kcrd_core::internal::manual!();

/// The traits whose methods the kinds have: `use kruise_rollouts::prelude::*;`.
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
        SetPartition, Workload,
    };
}

/// The kinds of this API group, for tools that handle them all as JSON.
///
/// Needs the features `schema` and `validate`.
#[cfg(all(feature = "schema", feature = "validate"))]
pub static KINDS: &[&Kind] = &[
    &batch_release::KIND,
    &rollout::KIND,
    &rollout_history::KIND,
    &traffic_routing::KIND,
];

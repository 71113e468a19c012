//! Typed Kubernetes API for Kruise Rollouts (`rollouts.kruise.io`).
//!
//! | Kind | Versions | What it does |
//! |---|---|---|
//! | Rollout | [`v1alpha1`](v1alpha1::Rollout), [`v1beta1`](v1beta1::Rollout) | Releases a workload's new revision in steps, with traffic to match |
//! | BatchRelease | [`v1alpha1`](v1alpha1::BatchRelease), [`v1beta1`](v1beta1::BatchRelease) | Updates the pods for a Rollout |
//! | TrafficRouting | [`v1alpha1`](v1alpha1::TrafficRouting) | One split of traffic that several Rollouts share |
//! | RolloutHistory | [`v1alpha1`](v1alpha1::RolloutHistory) | The record of one release |
//!
//! Each kind works with `kube::Api` and `kube::runtime`. The crate has no client of its own: an
//! action returns a patch, and you send it.
//!
//! ```
//! use kruise_rollouts::v1beta1::Rollout;
//! use kruise_rollouts::{Progress, Verdict};
//!
//! // As `api.get("web")` would return it.
//! let rollout: Rollout = serde_json::from_value(serde_json::json!({
//!     "metadata": { "name": "web", "resourceVersion": "812" },
//!     "spec": {
//!         "workloadRef": { "apiVersion": "apps/v1", "kind": "Deployment", "name": "web" },
//!         "strategy": { "canary": { "steps": [{ "replicas": "25%" }, { "replicas": "100%" }] } },
//!     },
//!     "status": {
//!         "phase": "Progressing",
//!         "canaryStatus": { "currentStepIndex": 1, "currentStepState": "StepPaused" },
//!     },
//! }))?;
//!
//! assert_eq!(rollout.plan(10)?.steps[0].new_pods, 3);
//! assert_eq!(rollout.progress().verdict, Verdict::Paused);
//! assert!(rollout.current_step().is_some_and(|step| step.awaits_approval));
//!
//! // For `api.patch_status`. It is a conflict if the Rollout has moved on since it was read.
//! let _patch = rollout.approve()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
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
//!
//! A program also picks one of k8s-openapi's version features, such as `latest`.
#![doc(test(attr(deny(warnings), allow(dead_code))))]

pub mod keys;
pub mod steps;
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

#[doc(inline)]
pub use crd_support::exports::*;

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

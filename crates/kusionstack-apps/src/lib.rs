//! Typed Kubernetes API for KusionStack Kuperator (`apps.kusionstack.io`).
//!
//! | Kind | What it is | Beyond its types |
//! |---|---|---|
//! | [`CollaSet`](v1alpha1::CollaSet) | A set of pods | [`Workload`], [`HasConditions`], [`DeletePod`] |
//! | [`OperationJob`](v1alpha1::OperationJob) | One operation on a list of pods | [`Progress`] |
//! | [`PodDecoration`](v1alpha1::PodDecoration) | Sidecars and other additions to pods | [`Progress`], [`SetImage`], [`SetPartition`] |
//! | [`PodTransitionRule`](v1alpha1::PodTransitionRule) | Checks before and after an operation | [`transition`] |
//! | [`ResourceContext`](v1alpha1::ResourceContext) | A CollaSet's instance ids | |
//!
//! ```
//! use kusionstack_apps::build::percent;
//! use kusionstack_apps::transition::TargetCounts;
//! use kusionstack_apps::v1alpha1::{PodTransitionRule, TransitionRule};
//!
//! let budget = TransitionRule::max_unavailable("budget", percent(25));
//!
//! // Of ten pods, one is out of service. How many more may go?
//! let policy = budget.available_policy.as_ref().ok_or("no policy")?;
//! let counts = TargetCounts { total: 10, unavailable: 1, missing: 0 };
//! assert_eq!(policy.allowance(counts)?.pods, 2);
//!
//! // Would Kuperator admit it?
//! # #[cfg(feature = "validate")] {
//! use kusionstack_apps::Admission;
//! let guard = PodTransitionRule::guarding("checkout", &[("app", "checkout")], [budget]);
//! assert!(guard.check().is_accepted());
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each kind works with `kube::Api` and `kube::runtime`, and its CRD equals upstream's. The crate
//! has no client: it also judges, defaults and reads objects without a cluster.
//!
//! What these docs say of Kuperator was read in its source, and it has not been run. For the CollaSet
//! controller that source is the library kube-xset of January 2026, some months older than the one in
//! Kuperator 0.7.4.
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `schema` | on | `JsonSchema`, each kind's `crd()`, and `History` |
//! | `validate` | on | `Admission`, `garde::Validate`, the check of a pod's lifecycle labels, and the modules `impact` and `inject` |
//!
//! The crate picks no Kubernetes version. Your program does, with a feature of k8s-openapi such as
//! `latest`.
#![cfg_attr(docsrs, feature(doc_cfg))]
#![doc(test(attr(deny(warnings), allow(dead_code))))]

#[cfg(feature = "validate")]
pub mod impact;
#[cfg(feature = "validate")]
pub mod inject;
pub mod keys;
pub mod lifecycle;
pub mod transition;
pub mod v1alpha1;

mod colla_set;
mod constructors;
#[cfg(feature = "validate")]
mod neighbours;
#[cfg(feature = "validate")]
mod newer_fields;
mod operation_job;
mod pod_decoration;
mod pod_ops_lifecycle;
mod pod_transition_rule;
mod resource_context;

#[cfg(feature = "validate")]
#[doc(inline)]
pub use kcrd_admission::exports::*;
#[doc(inline)]
pub use kcrd_core::exports::*;

// The `examples` crate tests the pages' Rust, with the crates that it needs.
#[cfg(all(doc, not(doctest)))]
kcrd_core::internal::manual!();

/// The traits whose methods the kinds have: `use kusionstack_apps::prelude::*;`.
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

/// The release whose Kubernetes types decide what a pod keeps.
#[cfg(feature = "validate")]
const RELEASE: Release = Release::KuperatorV0_7_4;

/// The kinds of this API group, for tools that handle them all as JSON.
///
/// Needs the features `schema` and `validate`.
#[cfg(all(feature = "schema", feature = "validate"))]
pub static KINDS: &[&Kind] = &[
    &colla_set::KIND,
    &operation_job::KIND,
    &pod_decoration::KIND,
    &pod_transition_rule::KIND,
    &resource_context::KIND,
];

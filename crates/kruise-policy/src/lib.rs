//! Typed Kubernetes API for OpenKruise policies (`policy.kruise.io`).
//!
//! | Kind | Versions | What it does |
//! |---|---|---|
//! | PodUnavailableBudget | [`v1alpha1`](v1alpha1::PodUnavailableBudget) | Limits how many pods may be deleted, evicted or updated at once |
//!
//! ```
//! # #[cfg(feature = "validate")] {
//! use kruise_policy::build::{percent, selector};
//! use kruise_policy::prelude::*;
//! use kruise_policy::v1alpha1::PodUnavailableBudget;
//!
//! let budget = PodUnavailableBudget::new("web", Default::default()).with(|spec| {
//!     spec.selector = Some(selector(&[("app", "web")]));
//!     spec.max_unavailable = Some(percent(120));
//! });
//!
//! // The CRD accepts this budget, but Kruise's webhook would not.
//! let findings = budget.check();
//! let paths: Vec<_> = findings.errors().map(|it| &it.path).collect();
//! assert_eq!(paths, ["spec.maxUnavailable"]);
//! # }
//! ```
//!
//! The kind works with `kube::Api` and `kube::runtime`, and its other methods come from the traits in
//! the [`prelude`]. Its annotations are in [`keys`]. This crate holds no client, and leaves the choice
//! of k8s-openapi's Kubernetes version to your program.
//!
//! # Features
//!
//! The first two are on by default. Without them the types still decode, encode and work with a client.
//!
//! | Feature | Adds |
//! |---|---|
//! | `schema` | `JsonSchema`, the CRD through kube's `CustomResourceExt`, and the CRDs of older releases through `History` |
//! | `validate` | The webhook's verdict without a cluster, through `Admission` and `garde::Validate` |
//! | `unreleased` | The `v1beta1` that only Kruise's main branch has, and the CRD of `Release::KruiseNext`. Any version of this crate may change them |
#![cfg_attr(docsrs, feature(doc_cfg))]
#![doc(test(attr(deny(warnings), allow(dead_code))))]

pub mod keys;
pub mod v1alpha1;
#[cfg(feature = "unreleased")]
pub mod v1beta1;

mod pod_unavailable_budget;

#[cfg(feature = "validate")]
#[doc(inline)]
pub use kcrd_admission::exports::*;
#[doc(inline)]
pub use kcrd_core::exports::*;

// The `examples` crate tests the pages' Rust, with the crates that it needs.
#[cfg(all(doc, not(doctest)))]
kcrd_core::internal::manual!();

/// The traits whose methods the kinds have: `use kruise_policy::prelude::*;`.
pub mod prelude {
    #[cfg(feature = "schema")]
    pub use crate::History;
    #[cfg(all(feature = "schema", feature = "validate"))]
    pub use crate::Stored;
    pub use crate::build::Build;
    #[cfg(feature = "validate")]
    pub use crate::{Admission, EmbeddedSpec};
    pub use crate::{Convert, Defaults};
}

/// The kinds of this API group, for tools that handle them all as JSON.
///
/// Needs the features `schema` and `validate`.
#[cfg(all(feature = "schema", feature = "validate"))]
pub static KINDS: &[&Kind] = &[&pod_unavailable_budget::KIND];

//! The operators' admission, without a cluster.
//!
//! [`exports`] has what a user of an API crate needs, and each of those crates re-exports it. The
//! rest is what their rules are written with: a kind declares them with [`rules!`], implements
//! [`Rules`], and reports through a [`Check`] what [`checks`] and its own code find. The API crates
//! pin this crate's version, so any release may change that part.
#![cfg_attr(docsrs, feature(doc_cfg))]

#[doc(hidden)]
pub mod bounds;
mod check;
pub mod checks;
mod common_rules;
mod finding;
mod inspect;
#[cfg(feature = "schema")]
mod kind;
mod macros;
mod report;
mod rule;
mod wire;

pub use check::{Check, Rules, judge, judge_spec};
pub use finding::{Finding, Findings, Severity};
#[doc(hidden)]
pub use garde;
use k8s_rules::Path;
pub use kcrd_core::internal::Index;
pub use kcrd_core::{Lookup, ObjectName, Objects};
use kcrd_core::{Lossless, OperatorConfig};
#[cfg(feature = "schema")]
pub use kind::{Kind, Version};
pub use report::append_errors;
pub use rule::{Rule, RuleClass};

/// The items that each API crate re-exports at its root.
pub mod exports {
    pub use crate::{Admission, EmbeddedSpec, Finding, Findings, Rule, RuleClass, Severity};
    #[cfg(feature = "schema")]
    pub use crate::{Kind, Version};
}

/// The path `metadata`.
pub const METADATA: Path<'static> = Path::root("metadata");

/// The path `spec`.
pub const SPEC: Path<'static> = Path::root("spec");

/// Judges an object as the operator's webhooks and its CRD would, without a cluster.
///
/// The [`OperatorConfig`] names the release, which by default is the current one.
///
/// A copy is defaulted first, as on a cluster, and every finding is reported at once. `status` is
/// not judged. The object may lack its namespace.
///
/// Every kind also implements `garde::Validate`, which reports the same errors and no warnings.
pub trait Admission {
    /// Judges a create, for an operator that its Helm chart installed.
    #[must_use]
    fn check(&self) -> Findings {
        self.check_with(&OperatorConfig::default())
    }

    /// Judges a create, for an operator with these settings.
    #[must_use]
    fn check_with(&self, config: &OperatorConfig) -> Findings {
        self.check_among(None, None, config)
    }

    /// Judges an update from `old` to `self`, for an operator that its Helm chart installed.
    #[must_use]
    fn check_update(&self, old: &Self) -> Findings {
        self.check_update_with(old, &OperatorConfig::default())
    }

    /// Judges an update from `old` to `self`, for an operator with these settings.
    #[must_use]
    fn check_update_with(&self, old: &Self, config: &OperatorConfig) -> Findings {
        self.check_among(Some(old), None, config)
    }

    /// Judges a create, or an update from `old`. With the cluster's `others`, it also applies the
    /// rules about two objects, such as that a workload has only one Rollout.
    #[must_use]
    fn check_among(
        &self,
        old: Option<&Self>,
        others: Option<&dyn Lookup>,
        config: &OperatorConfig,
    ) -> Findings;
}

impl<K: Admission> Admission for Lossless<K> {
    fn check_among(
        &self,
        old: Option<&Self>,
        others: Option<&dyn Lookup>,
        config: &OperatorConfig,
    ) -> Findings {
        K::check_among(self, old.map(|it| &**it), others, config)
    }
}

/// The spec of one of the kinds, inside a custom resource of your own.
///
/// Each spec also implements `garde::Validate`, for a field with `#[garde(dive)]`.
pub trait EmbeddedSpec {
    /// Judges the spec as that of a new object. The findings' paths start with `path`, which is
    /// where you put it, such as `spec.workload`.
    fn check_at(&self, path: &str, config: &OperatorConfig) -> Findings;
}

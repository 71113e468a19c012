//! The operators' admission, offline.

pub mod bounds;
mod check;
pub mod checks;
pub(crate) mod common_rules;
mod finding;
mod inspect;
mod report;
mod rule;
mod wire;

#[cfg(feature = "schema")]
pub(crate) use check::admit;
pub use check::{Check, Rules, judge, judge_spec};
pub use finding::{Finding, Findings, Severity};
pub(crate) use k8s_rules::Path;
pub use report::append_errors;
pub use rule::{Rule, RuleClass};

use crate::{Lookup, OperatorConfig};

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
    /// Judges a create, for an operator with upstream's default settings.
    #[must_use]
    fn check(&self) -> Findings {
        self.check_with(&OperatorConfig::default())
    }

    /// Judges a create, for an operator with these settings.
    #[must_use]
    fn check_with(&self, config: &OperatorConfig) -> Findings {
        self.check_among(None, None, config)
    }

    /// Judges an update from `old` to `self`, for an operator with upstream's default settings.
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

/// The spec of one of the kinds, inside a custom resource of your own.
///
/// Each spec also implements `garde::Validate`, for a field with `#[garde(dive)]`.
pub trait EmbeddedSpec {
    /// Judges the spec as that of a new object. The findings' paths start with `path`, which is
    /// where you put it, such as `spec.workload`.
    fn check_at(&self, path: &str, config: &OperatorConfig) -> Findings;
}

//! The operators' admission, offline.

pub mod bounds;
mod check;
pub mod checks;
pub(crate) mod common_rules;
mod finding;
mod path;
mod report;
mod rule;

pub use check::{Check, Rules, admit};
pub use finding::{Finding, Findings, Severity};
pub use path::{METADATA, Path, SPEC};
pub use report::append_errors;
pub use rule::{Rule, RuleClass};

use crate::config::OperatorConfig;

/// Judges an object as the current release's webhooks and CRD would, without a cluster.
///
/// A copy is defaulted first, as on a cluster, and every finding is reported at once. `status` is
/// not judged, and neither is anything that needs other objects. The object may lack its namespace.
///
/// Every kind also implements `garde::Validate`, which reports the same errors and no warnings.
pub trait Admission {
    /// Judges a create, for an operator with upstream's default settings.
    fn check(&self) -> Findings {
        self.check_with(&OperatorConfig::default())
    }

    /// Judges a create, for an operator with these settings.
    fn check_with(&self, config: &OperatorConfig) -> Findings;

    /// Judges an update from `old` to `self`, for an operator with upstream's default settings.
    fn check_update(&self, old: &Self) -> Findings {
        self.check_update_with(old, &OperatorConfig::default())
    }

    /// Judges an update from `old` to `self`, for an operator with these settings.
    fn check_update_with(&self, old: &Self, config: &OperatorConfig) -> Findings;
}

//! Why a rule cannot be evaluated.

/// A value that Kuperator admits in a PodTransitionRule, but cannot evaluate.
///
/// Validation warns of each.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TransitionError {
    /// A label selector has an unknown operator, or values that do not fit its operator.
    #[error(
        "{path} is not a valid selector; In and NotIn need values, and Exists and DoesNotExist take none"
    )]
    #[non_exhaustive]
    InvalidSelector {
        /// Its JSON path in the value that the method was called on.
        path: String,
    },
    /// A limit is a string but no percentage. Kuperator then rejects every pod.
    #[error("{path} is {value}; use an unquoted integer, or a whole percentage such as \"25%\"")]
    #[non_exhaustive]
    InvalidLimit {
        /// `maxUnavailableValue` or `minAvailableValue`.
        path: &'static str,
        /// What it holds, in quotes.
        value: String,
    },
}

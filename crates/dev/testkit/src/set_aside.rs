//! The one list of the causes for which the project's verdict may differ from a cluster's.

/// Findings that refuse an object which a cluster takes, each with the reason.
const REFUSALS: &[(&str, &str)] = &[
    (
        "schemaless.unknown-field",
        "on purpose: the operator drops the field without a word, so a value is lost",
    ),
    (
        "input.duplicate-key",
        "on purpose: kubectl keeps the last of the two, so a value is lost",
    ),
];

/// Whether an error with this rule id may be reported for an object that a cluster accepts.
pub fn is_set_aside(rule: &str) -> bool {
    REFUSALS.iter().any(|(id, _)| *id == rule)
}

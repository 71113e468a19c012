//! Findings as a garde report.

use garde::{Error, Path, Report};

use super::Findings;

/// Adds the errors under `parent`, each with its JSON path and its rule id.
pub fn append_errors(findings: &Findings, parent: &mut dyn FnMut() -> Path, report: &mut Report) {
    for error in findings.errors() {
        // One component: garde cannot write a map key in brackets.
        let path = parent().join(error.path.as_str());
        report.append(
            path,
            Error::new(format!("{} [{}]", error.message, error.rule)),
        );
    }
}

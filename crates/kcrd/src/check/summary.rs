//! The totals of a run.

use std::collections::BTreeMap;

use serde::Serialize;

use super::checker::Coverage;
use super::file::FileReport;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Summary {
    files: usize,
    checked: usize,
    skipped: usize,
    pub errors: usize,
    warnings: usize,
    /// Counts of objects by API version and kind.
    skipped_kinds: BTreeMap<String, usize>,
    cel_not_evaluated: BTreeMap<String, usize>,
}

impl Summary {
    pub(super) fn add(&mut self, report: &FileReport) {
        self.files += 1;
        for (_, finding) in report.findings() {
            let is_error = finding.problem.is_error();
            self.errors += usize::from(is_error);
            self.warnings += usize::from(!is_error);
        }
        for entry in &report.entries {
            let Some(subject) = &entry.subject else {
                continue;
            };
            let (total, by_kind) = match entry.coverage {
                Coverage::Full | Coverage::WithoutAdmission => (&mut self.checked, None),
                Coverage::WithoutCel => (&mut self.checked, Some(&mut self.cel_not_evaluated)),
                Coverage::Skipped => (&mut self.skipped, Some(&mut self.skipped_kinds)),
            };
            *total += 1;
            if let Some(by_kind) = by_kind {
                *by_kind.entry(subject.type_name()).or_default() += 1;
            }
        }
    }

    /// One line for each kind whose verdict is incomplete.
    pub(super) fn caveats(&self) -> impl Iterator<Item = String> {
        self.cel_not_evaluated.iter().map(|(kind, count)| {
            let objects = counted(*count, "object");
            format!(
                "the CRD of {kind} has CEL rules or patterns that were not evaluated for {objects}"
            )
        })
    }

    pub(super) fn totals(&self) -> String {
        let mut line = format!(
            "Checked {} in {}: {}, {}.",
            counted(self.checked, "object"),
            counted(self.files, "file"),
            counted(self.errors, "error"),
            counted(self.warnings, "warning"),
        );
        if self.skipped > 0 {
            line += &format!(
                " Skipped {} of other kinds.",
                counted(self.skipped, "object")
            );
        }
        line
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

//! The numbers of a report, before they have a verdict.

use super::{ProgressReport, Verdict};

/// The counts of a [`ProgressReport`].
#[derive(Clone, Copy, Default)]
pub struct Counts {
    /// How many there are to do.
    pub desired: i32,
    /// How many are done.
    pub done: i32,
    /// How many the partition holds back.
    pub held: i32,
    /// How many have failed.
    pub failed: i32,
    /// The words after "7 of 10", such as `pods updated and available`.
    pub counted: &'static str,
}

impl Counts {
    /// A report without a detail.
    pub fn report(self, verdict: Verdict) -> ProgressReport {
        self.report_with(verdict, None)
    }

    /// A report that may say more in words.
    pub fn report_with(self, verdict: Verdict, detail: Option<String>) -> ProgressReport {
        ProgressReport {
            verdict,
            desired: self.desired,
            done: self.done,
            held: self.held,
            failed: self.failed,
            counted: self.counted.into(),
            is_over: verdict == Verdict::Complete,
            detail,
            blocked: None,
        }
    }
}

//! What a kind builds its [`ProgressReport`] and its [`HasConditions`](crate::HasConditions) from.

use kube_core::ObjectMeta;

use super::{ProgressReport, Verdict};

/// The status, if there is one and it has seen the current generation. Otherwise report [`stale`].
///
/// `observed` gives its `observedGeneration`, optional or not; an absent one is 0.
pub fn fresh_status<'a, S, G: Into<Option<i64>>>(
    metadata: &ObjectMeta,
    status: Option<&'a S>,
    observed: impl FnOnce(&S) -> G,
) -> Option<&'a S> {
    status.filter(|it| observed(it).into().unwrap_or(0) >= metadata.generation.unwrap_or(0))
}

/// The report on an object whose status is missing or behind.
pub fn stale() -> ProgressReport {
    Counts::default().report(Verdict::Stale)
}

/// What holds for an object with a fresh status.
#[derive(Clone, Copy, Default)]
pub struct Facts {
    /// All is done.
    pub complete: bool,
    /// The spec pauses it.
    pub paused: bool,
    /// All that the partition allows is done.
    pub at_partition: bool,
    /// The controller reports a failure.
    pub failed: bool,
}

impl Facts {
    /// The first that holds, in the order of the fields, which is that of CloneSet's controller.
    pub fn verdict(self) -> Verdict {
        match self {
            Self { complete: true, .. } => Verdict::Complete,
            Self { paused: true, .. } => Verdict::Paused,
            _ if self.at_partition => Verdict::AtPartition,
            _ if self.failed => Verdict::Failed,
            _ => Verdict::Progressing,
        }
    }
}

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
            counted: self.counted,
            detail,
        }
    }
}

/// The text of a condition's field that is a string or an open enum.
pub trait RequiredText: AsRef<str> {
    /// The field as JSON holds it.
    fn text(&self) -> Option<&str> {
        Some(self.as_ref())
    }
}

impl<T: AsRef<str>> RequiredText for T {}

/// [`RequiredText`] for an `Option`; coherence rules out one trait for both.
pub trait OptionalText {
    /// The field as JSON holds it, if it is set.
    fn text(&self) -> Option<&str>;
}

impl<T: AsRef<str>> OptionalText for Option<T> {
    fn text(&self) -> Option<&str> {
        self.as_ref().map(AsRef::as_ref)
    }
}

//! How far an object has come, read from its spec and status.

pub mod build;
pub(crate) mod conditions;
mod counts;
mod native;
pub mod partition;
mod update;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use conditions::HasConditions;

/// Reads from an object how far its controller has come.
pub trait Progress {
    /// The verdict and the counts behind it. It reads no clock and no other object.
    fn progress(&self) -> ProgressReport;
}

/// Where an update, a release or a job stands.
///
/// It serializes as the variant's name, such as `AtPartition`, so it can go into your own status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Verdict {
    /// The status is missing or describes an earlier spec, so it proves nothing yet.
    Stale,
    /// The controller has work left.
    Progressing,
    /// Work is left, and waits for a resume or an approval.
    Paused,
    /// All that the partition allows is done, and it keeps the other pods on an older revision.
    AtPartition,
    /// All is done.
    Complete,
    /// The controller reports a failure. Some kinds retry, and may yet recover.
    Failed,
}

impl Verdict {
    /// Whether it has stopped moving: any verdict but `Stale` and `Progressing`.
    pub fn is_settled(self) -> bool {
        !matches!(self, Self::Stale | Self::Progressing)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Stale => "stale",
            Self::Progressing => "progressing",
            Self::Paused => "paused",
            Self::AtPartition => "at partition",
            Self::Complete => "complete",
            Self::Failed => "failed",
        })
    }
}

/// A verdict with its counts, which are all 0 while it is stale.
///
/// It displays as one line: `at partition: 7 of 10 pods updated and available, 3 held back`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ProgressReport {
    /// Where the object stands.
    pub verdict: Verdict,
    /// How many pods, nodes or steps there are to do.
    pub desired: i32,
    /// How many of them are done.
    pub done: i32,
    /// How many the partition holds back.
    pub held: i32,
    /// How many have failed, for the kinds that count that.
    pub failed: i32,
    /// What `done` counts, such as `pods updated and available`. The wording may change.
    pub counted: &'static str,
    /// What the counts do not say, such as the reason for a failure. The wording may change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// Why waiting is unlikely to help, as when no pod can be made or a step can never finish.
    ///
    /// The controller keeps trying, so this does not change the verdict. `detail` holds the same
    /// words, and the wording may change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocked: Option<String>,
}

impl ProgressReport {
    /// The same report, blocked for this reason if there is one.
    #[doc(hidden)]
    #[must_use]
    pub fn blocked_by(mut self, reason: impl Into<Option<String>>) -> Self {
        if let Some(reason) = reason.into() {
            self.detail = Some(reason.clone());
            self.blocked = Some(reason);
        }
        self
    }
}

impl fmt::Display for ProgressReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.verdict)?;
        if self.verdict == Verdict::Stale {
            f.write_str("the controller has not reported on this spec yet")?;
        } else {
            write!(f, "{} of {} {}", self.done, self.desired, self.counted)?;
        }
        for (count, what) in [(self.held, "held back"), (self.failed, "failed")] {
            if count > 0 {
                write!(f, ", {count} {what}")?;
            }
        }
        match &self.detail {
            // It may quote a condition's message, which can span lines.
            Some(detail) => write!(f, " ({})", detail.replace(char::is_control, " ")),
            None => Ok(()),
        }
    }
}

/// A condition for kube's `await_condition`: the object exists and has this verdict.
///
/// `await_condition(api, "web", has_verdict(Verdict::Complete))` waits on through a pause, a
/// failure and a deletion, so give it a timeout, or wait for [`is_settled`].
pub fn has_verdict<K: Progress>(verdict: Verdict) -> impl Fn(Option<&K>) -> bool + Copy {
    move |object| object.is_some_and(|it| it.progress().verdict == verdict)
}

/// A condition for kube's `await_condition`: the object has stopped moving, or does not exist.
///
/// `await_condition(api, "web", is_settled())` returns the object, whose
/// [`progress`](Progress::progress) says how it ended, or `None` if it is gone.
///
/// `await_condition` gives up at the first error of its watch, such as a restart of the API server.
/// For a long wait, call it again after an error, or test each item of kube's `watch_object`.
pub fn is_settled<K: Progress>() -> impl Fn(Option<&K>) -> bool + Copy {
    |object| object.is_none_or(|it| it.progress().verdict.is_settled())
}

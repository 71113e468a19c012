//! How far an object has come, read from its spec and status.

pub mod build;
pub(crate) mod conditions;
mod counts;
mod native;
pub mod partition;
mod report;
mod update;

use std::fmt;
use std::sync::Arc;

use kube_core::DeserializeGuard;
use serde::{Deserialize, Serialize};

pub use conditions::HasConditions;
pub use report::ProgressReport;

/// Reads from an object how far its controller has come.
#[diagnostic::on_unimplemented(
    note = "a Rollout alone does not show that a release is about to start; to wait for one, ask `rollout.progress_with(&workload)`"
)]
pub trait Progress {
    /// The verdict and the counts behind it. It reads no clock and no other object.
    fn progress(&self) -> ProgressReport;
}

impl<K: Progress + ?Sized> Progress for Arc<K> {
    fn progress(&self) -> ProgressReport {
        K::progress(self)
    }
}

/// An object that did not decode is stale, and blocked by that error.
impl<K: Progress> Progress for DeserializeGuard<K> {
    fn progress(&self) -> ProgressReport {
        match &self.0 {
            Ok(object) => object.progress(),
            Err(error) => build::stale().blocked_by(format!("it does not decode: {error}")),
        }
    }
}

/// Where an update, a release or a job stands.
///
/// It serializes as the variant's name, such as `AtPartition`, so it can go into your own status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Verdict {
    /// The status is missing or describes an earlier spec, so it proves nothing yet. So it is with
    /// an [unreadable](crate::Unreadable) value outside the pod template, which `blocked` names.
    #[default]
    Stale,
    /// The controller has work left.
    Progressing,
    /// Work is left, and waits for a resume or an approval.
    Paused,
    /// All that the partition allows is done, and it keeps the other pods on an older revision.
    AtPartition,
    /// All is done.
    Complete,
    /// The controller reports a failure. Some kinds retry, and may yet recover; the report's `is_over`
    /// says which.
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

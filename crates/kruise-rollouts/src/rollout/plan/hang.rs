//! A release that stops for good.

use std::fmt;

use kcrd_core::internal::{FieldPath, Path};

use crate::rollout::view::View;

/// A step that never ends. Kruise Rollouts has no deadline, so the release stays there until the
/// Rollout or another object is changed.
///
/// It displays as one line: `step 2 hangs: …`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hang {
    /// The step, counted from 1. A release that never starts hangs at step 1.
    pub step: usize,
    /// What kind of thing stands in the way.
    pub cause: HangCause,
    /// The JSON path of the Rollout's field that leads to it.
    pub path: String,
    /// Why it hangs, and what would help. The wording may change.
    pub reason: String,
    /// `path`, as its segments.
    pub(crate) field: FieldPath,
}

/// What keeps a step from ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HangCause {
    /// The operator cannot write to the Rollout, so it never takes it up. Nothing holds the workload
    /// back, and all its pods are updated at once.
    NeverReconciled,
    /// The workload's kind or update strategy does not allow this release.
    Workload,
    /// A Service or another object that the Rollout names does not exist.
    MissingObject,
    /// The operator has no Lua script for the Ingress class.
    NoScript,
    /// The step waits for more new pods than it gets.
    Pods,
    /// The step's traffic cannot be routed.
    Traffic,
}

impl fmt::Display for Hang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cause {
            HangCause::NeverReconciled => write!(f, "no step runs: {}", self.reason),
            _ => write!(f, "step {} hangs: {}", self.step, self.reason),
        }
    }
}

impl Hang {
    /// The step at `index` hangs because of the field `at`.
    pub(super) fn new(index: usize, cause: HangCause, at: Path<'_>, reason: String) -> Self {
        Self {
            step: index + 1,
            cause,
            path: at.to_string(),
            reason,
            field: at.into(),
        }
    }

    pub(super) fn at_start(cause: HangCause, at: Path<'_>, reason: String) -> Self {
        Self::new(0, cause, at, reason)
    }
}

impl View<'_> {
    /// The step at `index` hangs because of its `replicas`.
    pub(super) fn replicas_hang(&self, index: usize, cause: HangCause, reason: String) -> Hang {
        let step = self.step_path(index);
        Hang::new(index, cause, step.as_path().field("replicas"), reason)
    }
}

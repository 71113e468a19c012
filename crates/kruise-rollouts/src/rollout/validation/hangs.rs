//! Warnings about a Rollout that is admitted, but whose release cannot run to its end.

use kcrd_admission::{Check, Rule};

use super::rules;
use crate::rollout::plan::hang::Hang;
use crate::rollout::view::View;

pub(super) fn release_can_finish(view: &View<'_>, check: &mut Check<'_>) {
    warn(rules::WORKLOAD_RELEASABLE, view.unreleasable_kind(), check);
    warn(rules::INGRESS_CLASS, view.missing_script(None), check);
    for hang in view.steps_that_hang() {
        check.fail(rules::STEP_HANGS, hang.field.as_path(), hang.to_string());
    }
}

/// Reports the reason of a hang, if there is one.
pub(super) fn warn(rule: Rule, hang: Option<Hang>, check: &mut Check<'_>) {
    if let Some(Hang { field, reason, .. }) = hang {
        check.fail(rule, field.as_path(), reason);
    }
}

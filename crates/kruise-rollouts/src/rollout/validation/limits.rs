//! The limits that the next release's CRD puts on the steps of v1beta1.

use kcrd_admission::Check;
use kcrd_admission::checks::items;
use kcrd_core::internal::Path;

use super::rules::{MATCH_PATH, STEPS_WITHIN_LIMITS};
use crate::rollout::v1beta1::CanaryStep;
use crate::shared::gateway::PathMatchType::RegularExpression;
use crate::shared::paths;

/// `at` is the path of the list.
pub(super) fn steps_are_within_limits(steps: &[CanaryStep], at: Path<'_>, check: &mut Check<'_>) {
    is_short(steps.len(), 50, at, check);
    for (index, step) in steps.iter().enumerate() {
        let (matches, step) = (items(&step.routing.matches), at.index(index));
        is_short(matches.clone().count(), 16, step.field("matches"), check);
        for (index, route) in matches {
            let path = route
                .path
                .as_ref()
                .filter(|it| it.type_ != Some(RegularExpression));
            if let Some(message) = path.and_then(|it| paths::fault(it.value.as_ref()?)) {
                let at = step.item("matches", index);
                check.fail(MATCH_PATH, at.field("path"), message);
            }
        }
    }
}

fn is_short(length: usize, most: usize, at: Path<'_>, check: &mut Check<'_>) {
    if length > most {
        let message = format!("there are {length} items; keep at most {most}");
        check.fail(STEPS_WITHIN_LIMITS, at, message);
    }
}

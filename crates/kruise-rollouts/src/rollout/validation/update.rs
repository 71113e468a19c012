//! What may not change while a release is under way.

use kcrd_admission::{Check, Rule};
use kcrd_core::internal::Path;

use super::rules;
use crate::rollout::view::View;
use crate::shared::types::RolloutPhase;
use crate::shared::v1beta1::TrafficRoutingRef;

/// Whether the update rules apply to a change of this stored object.
pub(super) fn is_frozen(old: &View<'_>) -> bool {
    matches!(
        old.phase,
        Some(RolloutPhase::Progressing | RolloutPhase::Terminating)
    )
}

/// Reports a change to `what`.
pub(super) fn refuse(what: &str, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    let message = format!(
        "{what} cannot change while the Rollout is Progressing or Terminating; change it between \
         releases"
    );
    check.fail(rule, at, message);
}

pub(super) fn keeps_workload(new: &View<'_>, old: &View<'_>, at: Path<'_>, check: &mut Check<'_>) {
    if new.workload != old.workload {
        refuse("the workload", rules::UPDATE_WORKLOAD, at, check);
    }
}

/// Compares the lists of the new and the old object. `at` is the new one's strategy.
pub(super) fn keeps_routings(
    lists: [Option<Vec<TrafficRoutingRef>>; 2],
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let [new, old] = lists.map(|mut list| {
        // Go cannot tell an empty class or a grace of 0 from an absent one.
        for ingress in list.iter_mut().flatten().flat_map(|it| &mut it.ingress) {
            ingress.class_type.get_or_insert_default();
        }
        for routing in list.iter_mut().flatten() {
            routing.grace_period_seconds.get_or_insert(0);
        }
        list
    });
    if new != old {
        let at = at.field("trafficRoutings");
        refuse("the traffic routing", rules::UPDATE_TRAFFIC, at, check);
    }
}

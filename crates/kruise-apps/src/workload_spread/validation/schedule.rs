//! The schedule strategy, and what it demands of the subsets.

use kcrd_admission::{Check, SPEC, checks};
use kcrd_core::internal::Path;

use super::rules::{
    ADAPTIVE_LAST_UNBOUNDED, ADAPTIVE_NEEDS_TYPE, RESCHEDULE_SECONDS_RANGE, SCHEDULE_TYPE,
    SUBSET_REACHABLE,
};
use crate::v1alpha1::WorkloadSpreadScheduleStrategyType::Adaptive;
use crate::v1alpha1::{WorkloadSpreadSpec, WorkloadSpreadSubset};

const TYPE: Path<'static> = Path::root("spec.scheduleStrategy.type");

/// Kruise passes over a full subset for five minutes, and a pod must get past all but the last
/// subset in that time, with five seconds to spare.
const SECONDS_FOR_ALL_SUBSETS: usize = 295;

pub(super) fn is_valid(spec: &WorkloadSpreadSpec, check: &mut Check<'_>) {
    let strategy = spec.schedule_strategy.as_ref();
    let type_ = strategy.and_then(|it| it.type_.as_ref());
    let text = type_.map(|it| it.as_str());
    checks::one_of(text, &["Fixed", "Adaptive"], SCHEDULE_TYPE, TYPE, check);
    let is_adaptive = type_ == Some(&Adaptive);
    let Some(adaptive) = strategy.and_then(|it| it.adaptive.as_ref()) else {
        if !is_adaptive {
            subsets_are_reachable(&spec.subsets, check);
        }
        return;
    };
    if !is_adaptive {
        let message = "the adaptive settings need the type Adaptive; set it, or remove them";
        check.fail(ADAPTIVE_NEEDS_TYPE, TYPE, message);
    }
    last_subset_is_unbounded(&spec.subsets, check);
    if let Some(seconds) = adaptive.reschedule_critical_seconds {
        seconds_are_in_range(seconds, spec.subsets.len(), check);
    }
}

fn subsets_are_reachable(subsets: &[WorkloadSpreadSubset], check: &mut Check<'_>) {
    let unbounded = subsets.iter().position(|it| it.max_replicas.is_none());
    if let Some(index) = unbounded.filter(|index| index + 1 < subsets.len()) {
        let message = "it has no limit, so the subsets after it get no new pod; give it maxReplicas, or use the Adaptive strategy";
        check.fail(SUBSET_REACHABLE, SPEC.item("subsets", index), message);
    }
}

fn last_subset_is_unbounded(subsets: &[WorkloadSpreadSubset], check: &mut Check<'_>) {
    if let [_, .., last] = subsets
        && last.max_replicas.is_some()
    {
        let at = SPEC.item("subsets", subsets.len() - 1);
        let message =
            "with adaptive settings the last subset takes what the others cannot; remove its limit";
        check.fail(ADAPTIVE_LAST_UNBOUNDED, at.field("maxReplicas"), message);
    }
}

fn seconds_are_in_range(seconds: i32, subsets: usize, check: &mut Check<'_>) {
    let most = SECONDS_FOR_ALL_SUBSETS.checked_div(subsets.saturating_sub(1));
    let advice = match (usize::try_from(seconds), most) {
        (Ok(seconds), Some(most)) if seconds <= most => return,
        (Ok(_), None) => return,
        (_, Some(most)) => format!("with {subsets} subsets, use 0 to {most}"),
        (Err(_), None) => "use 0 or more".to_owned(),
    };
    let at = SPEC.field("scheduleStrategy.adaptive.rescheduleCriticalSeconds");
    let message = format!("{seconds} is out of range; {advice}");
    check.fail(RESCHEDULE_SECONDS_RANGE, at, message);
}

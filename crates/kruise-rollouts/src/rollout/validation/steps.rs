//! The rules on steps that hold in both versions.

use std::mem::discriminant;

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::Check;
use kcrd_core::internal::{Path, percent};

use super::hangs::release_can_finish;
use super::ignored::steps_are_applied;
use super::rules;
use crate::keys::ROLLOUT_TRAFFIC_ROUTING_ANNOTATION;
use crate::rollout::view::View;
use crate::shared::lookup::annotation;
use crate::shared::types::RollingStyleType;
use crate::shared::validation::as_number;

/// Judges the list as a whole.
pub(super) fn check_steps(view: &View<'_>, at: Path<'_>, check: &mut Check<'_>) {
    if view.steps.is_empty() {
        let message = "there are no steps; add one, such as `replicas: 20%`";
        check.fail(rules::STEPS_REQUIRED, at, message);
    }
    replicas_never_fall(view, at, check);
    release_can_finish(view, check);
    steps_are_applied(view, check);
}

fn replicas_never_fall(view: &View<'_>, at: Path<'_>, check: &mut Check<'_>) {
    for (index, [first, second]) in view.steps.array_windows().enumerate() {
        if let (Some(before), Some(after)) = (&first.replicas, &second.replicas)
            && discriminant(before) == discriminant(after)
            && as_number(before)
                .zip(as_number(after))
                .is_some_and(|(a, b)| a > b)
        {
            let (before, after) = (percent::quoted(before), percent::quoted(after));
            let message = format!(
                "the pods fall from {before} in steps[{index}] to {after} in the next; a step \
                 gives the total so far, so ask for at least {before}"
            );
            check.fail(rules::STEPS_REPLICAS_ORDER, at, message);
        }
    }
}

/// Judges the `replicas` at `at`, of a step that may also route traffic.
pub(super) fn check_replicas(
    replicas: &IntOrString,
    routes_traffic: bool,
    view: &View<'_>,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let shown = || percent::quoted(replicas);
    let limit = check.config.partition_percent_limit;
    let is_limited = routes_traffic && view.style == RollingStyleType::Partition;
    match (replicas, as_number(replicas)) {
        (IntOrString::Int(1..), _) => {}
        (IntOrString::String(_), Some(share @ 1..=100)) if is_limited && share > limit => {
            let message = format!(
                "a partition-style step that routes traffic cannot have {} of the pods; ask for at \
                 most {limit}%, or route no traffic in this step",
                shown()
            );
            check.fail(rules::STEP_PARTITION_LIMIT, at, message);
        }
        (IntOrString::String(_), Some(1..=100)) => {}
        _ => {
            let message = format!(
                "{} is out of range; use an unquoted count from 1 up, or a percentage from 1% to 100%",
                shown()
            );
            check.fail(rules::STEP_REPLICAS_RANGE, at, message);
        }
    }
}

/// Warns of the share of traffic or the `matches` at `at` if nothing applies them.
pub(super) fn is_routed(view: &View<'_>, at: Path<'_>, check: &mut Check<'_>) {
    let is_shared = annotation(view.metadata, ROLLOUT_TRAFFIC_ROUTING_ANNOTATION).is_some();
    if view.routing.is_none() && !is_shared {
        let message = "nothing routes this, so requests just follow the pods; add trafficRoutings \
                       with an ingress, a gateway or customNetworkRefs";
        check.fail(rules::STEP_UNROUTED, at, message);
    }
}

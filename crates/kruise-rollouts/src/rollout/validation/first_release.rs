//! The rules that only release 0.1 has.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::Check;
use kcrd_admission::checks::items;
use kcrd_core::internal::Path;

use super::rules;
use crate::rollout::v1alpha1::{CanaryStep, CanaryStrategy};
use crate::shared::v1alpha1::TrafficRoutingRef;

/// Judges the strategy at `at`.
pub(super) fn check_strategy(canary: &CanaryStrategy, at: Path<'_>, check: &mut Check<'_>) {
    for (index, step) in items(&canary.steps) {
        has_weight(step, at.item("steps", index), check);
        count_is_small(step, at.item("steps", index), check);
    }
    for (index, routing) in items(&canary.traffic_routings) {
        routes_through_nginx(routing, at.item("trafficRoutings", index), check);
    }
}

fn has_weight(step: &CanaryStep, at: Path<'_>, check: &mut Check<'_>) {
    if !matches!(step.routing.weight, Some(1..=100)) {
        let message = "in Kruise Rollouts 0.1, each step needs a weight from 1 to 100";
        check.fail(rules::STEP_WEIGHT_REQUIRED, at.field("weight"), message);
    }
}

fn count_is_small(step: &CanaryStep, at: Path<'_>, check: &mut Check<'_>) {
    if let Some(IntOrString::Int(count @ 101..)) = step.replicas {
        let message =
            format!("Kruise Rollouts 0.1 takes no count above 100; write {count} as a percentage");
        check.fail(rules::STEP_COUNT_LIMIT, at.field("replicas"), message);
    }
}

fn routes_through_nginx(routing: &TrafficRoutingRef, at: Path<'_>, check: &mut Check<'_>) {
    let provider = routing.type_.as_deref().unwrap_or_default();
    if !matches!(provider, "" | "nginx") {
        let message = format!("Kruise Rollouts 0.1 cannot route through {provider:?}; use nginx");
        check.fail(rules::TRAFFIC_NGINX, at.field("type"), message);
    } else if routing.ingress.is_none() {
        let message = "Kruise Rollouts 0.1 routes only through an Ingress; name one";
        check.fail(rules::TRAFFIC_NGINX, at.field("ingress"), message);
    }
}

//! The pace of updates and of scaling.

use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::{Check, Rule, SPEC, checks};
use kcrd_core::internal::{Path, each_version, percent};

use super::rules::*;
use crate::shared::validation::priority_strategy;
use crate::shared::workload_checks::{TEMPLATE, in_place_gate};
use crate::stateful_set::common::PodManagementPolicyType::Parallel;
use crate::stateful_set::common::PodUpdateStrategyType::{InPlaceIfPossible, InPlaceOnly};
use crate::stateful_set::common::RollingUpdateStatefulSetStrategy as Rolling;
use crate::stateful_set::common::StatefulSetUpdateStrategyType::{OnDelete, RollingUpdate};
use crate::stateful_set::v1beta1::StatefulSetSpec;

const ROLLING: Path<'static> = Path::root("spec.updateStrategy.rollingUpdate");

#[each_version]
impl version::StatefulSetSpec {
    pub(super) fn has_valid_update_strategy(&self, check: &mut Check<'_>) {
        let Some(strategy) = &self.update_strategy else {
            return;
        };
        let types = ["RollingUpdate", "OnDelete"];
        let at = SPEC.field("updateStrategy.type");
        checks::one_of(strategy.type_.as_ref(), &types, UPDATE_TYPE, at, check);
        match (&strategy.type_, &strategy.rolling_update) {
            (Some(RollingUpdate), Some(rolling)) => {
                let is_parallel = self.pod_management_policy == Some(Parallel);
                has_valid_pace(rolling, is_parallel, check);
                can_follow_pod_update_policy(rolling, &self.template, check);
                can_update_out_of_order(rolling, is_parallel, check);
            }
            (Some(OnDelete), Some(_)) => {
                let message =
                    "it cannot go with OnDelete; remove it, or use the type RollingUpdate";
                check.fail(ON_DELETE_NO_ROLLING_UPDATE, ROLLING, message);
            }
            _ => {}
        }
    }
}

pub(super) fn has_valid_scale_strategy(spec: &StatefulSetSpec, check: &mut Check<'_>) {
    let strategy = spec.scale_strategy.as_ref();
    if let Some(limit) = strategy.and_then(|it| it.max_unavailable.as_ref()) {
        let rules = [
            SCALE_MAX_UNAVAILABLE_POSITIVE,
            SCALE_MAX_UNAVAILABLE_NEEDS_PARALLEL,
        ];
        let is_parallel = spec.pod_management_policy == Some(Parallel);
        let at = SPEC.field("scaleStrategy.maxUnavailable");
        limit_is_valid(limit, is_parallel, rules, at, check);
    }
}

fn has_valid_pace(rolling: &Rolling, is_parallel: bool, check: &mut Check<'_>) {
    let at = ROLLING.field("partition");
    checks::at_least(rolling.partition, 0, PARTITION_NONNEGATIVE, at, check);
    let (seconds, at) = (rolling.min_ready_seconds, ROLLING.field("minReadySeconds"));
    checks::within(seconds, 0..=300, MIN_READY_SECONDS_RANGE, at, check);
    if let Some(limit) = &rolling.max_unavailable {
        let rules = [MAX_UNAVAILABLE_POSITIVE, MAX_UNAVAILABLE_NEEDS_PARALLEL];
        let at = ROLLING.field("maxUnavailable");
        limit_is_valid(limit, is_parallel, rules, at, check);
    }
}

/// A `maxUnavailable` is above 0, and is 1 unless the pods are parallel.
fn limit_is_valid(
    limit: &IntOrString,
    is_parallel: bool,
    [positive, needs_parallel]: [Rule; 2],
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if !checks::count_or_percent(limit, positive, at, check) {
        return;
    }
    if percent::scaled(limit, 100, percent::Rounding::Up).is_none_or(|it| it == 0) {
        let message = "with it no pod could go ahead; use at least 1 or \"1%\"";
        check.fail(positive, at, message);
    }
    if *limit != IntOrString::Int(1) && !is_parallel {
        let message = "ordered pods go one at a time; use 1, or podManagementPolicy: Parallel";
        check.fail(needs_parallel, at, message);
    }
}

fn can_follow_pod_update_policy(rolling: &Rolling, pod: &PodTemplateSpec, check: &mut Check<'_>) {
    let (policy, at) = (&rolling.pod_update_policy, ROLLING.field("podUpdatePolicy"));
    let policies = ["ReCreate", "InPlaceIfPossible", "InPlaceOnly"];
    checks::one_of(policy.as_ref(), &policies, POD_UPDATE_POLICY, at, check);
    if matches!(policy, Some(InPlaceIfPossible | InPlaceOnly)) && in_place_gate(pod).is_none() {
        let at = TEMPLATE.field("spec.readinessGates");
        let message =
            "in-place updates need a gate; add one with conditionType: InPlaceUpdateReady";
        check.fail(IN_PLACE_READINESS_GATE, at, message);
    }
}

fn can_update_out_of_order(rolling: &Rolling, is_parallel: bool, check: &mut Check<'_>) {
    let Some(unordered) = &rolling.unordered_update else {
        return;
    };
    let at = ROLLING.field("unorderedUpdate");
    if !is_parallel {
        let message =
            "ordered pods are updated in order; remove it, or use podManagementPolicy: Parallel";
        check.fail(UNORDERED_NEEDS_PARALLEL, at, message);
    }
    if let Some(priority) = &unordered.priority_strategy {
        let at = at.field("priorityStrategy");
        priority_strategy(priority, PRIORITY_STRATEGY, at, check);
    }
}

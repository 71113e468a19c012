//! The pace of updates and of scaling.

use crd_support::Rule;
use crd_support::internal::{Check, Path, SPEC, checks, percent};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::rules::*;
use crate::keys::IN_PLACE_UPDATE_READY_CONDITION;
use crate::shared::validation::priority_strategy;
use crate::shared::workload_checks::TEMPLATE;
use crate::stateful_set::common::PodManagementPolicyType::Parallel;
use crate::stateful_set::common::PodUpdateStrategyType::{InPlaceIfPossible, InPlaceOnly};
use crate::stateful_set::common::RollingUpdateStatefulSetStrategy as Rolling;
use crate::stateful_set::common::StatefulSetUpdateStrategyType::{OnDelete, RollingUpdate};
use crate::stateful_set::v1beta1::StatefulSetSpec;

const ROLLING: Path<'static> = Path::root("spec.updateStrategy.rollingUpdate");

pub(super) fn has_valid_update_strategy(spec: &StatefulSetSpec, check: &mut Check<'_>) {
    let Some(strategy) = &spec.update_strategy else {
        return;
    };
    let (types, at) = (
        ["RollingUpdate", "OnDelete"],
        SPEC.field("updateStrategy.type"),
    );
    checks::one_of(strategy.type_.as_ref(), &types, UPDATE_TYPE, at, check);
    match (&strategy.type_, &strategy.rolling_update) {
        (Some(RollingUpdate), Some(rolling)) => {
            has_valid_pace(spec, rolling, check);
            can_follow_pod_update_policy(spec, rolling, check);
            can_update_out_of_order(spec, rolling, check);
        }
        (Some(OnDelete), Some(_)) => {
            let message = "it cannot go with OnDelete; remove it, or use the type RollingUpdate";
            check.fail(ON_DELETE_NO_ROLLING_UPDATE, ROLLING, message);
        }
        _ => {}
    }
}

pub(super) fn has_valid_scale_strategy(spec: &StatefulSetSpec, check: &mut Check<'_>) {
    if let Some(value) = spec
        .scale_strategy
        .as_ref()
        .and_then(|it| it.max_unavailable.as_ref())
    {
        let at = SPEC.field("scaleStrategy.maxUnavailable");
        is_positive(value, SCALE_MAX_UNAVAILABLE_POSITIVE, at, check);
        is_one_unless_parallel(spec, value, SCALE_MAX_UNAVAILABLE_NEEDS_PARALLEL, at, check);
    }
}

fn has_valid_pace(spec: &StatefulSetSpec, rolling: &Rolling, check: &mut Check<'_>) {
    checks::at_least(
        rolling.partition,
        0,
        PARTITION_NONNEGATIVE,
        ROLLING.field("partition"),
        check,
    );
    let at = ROLLING.field("minReadySeconds");
    checks::within(
        rolling.min_ready_seconds,
        0..=300,
        MIN_READY_SECONDS_RANGE,
        at,
        check,
    );
    if let Some(value) = &rolling.max_unavailable {
        let at = ROLLING.field("maxUnavailable");
        is_positive(value, MAX_UNAVAILABLE_POSITIVE, at, check);
        is_one_unless_parallel(spec, value, MAX_UNAVAILABLE_NEEDS_PARALLEL, at, check);
    }
}

fn is_positive(value: &IntOrString, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    if checks::count_or_percent(value, rule, at, check)
        && percent::scaled(value, 100, percent::Rounding::Up) == Some(0)
    {
        check.fail(
            rule,
            at,
            "with zero no pod could go ahead; use at least 1 or \"1%\"",
        );
    }
}

fn is_one_unless_parallel(
    spec: &StatefulSetSpec,
    value: &IntOrString,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if *value != IntOrString::Int(1) && spec.pod_management_policy != Some(Parallel) {
        check.fail(
            rule,
            at,
            "ordered pods go one at a time; use 1, or podManagementPolicy: Parallel",
        );
    }
}

fn can_follow_pod_update_policy(spec: &StatefulSetSpec, rolling: &Rolling, check: &mut Check<'_>) {
    let (policy, at) = (&rolling.pod_update_policy, ROLLING.field("podUpdatePolicy"));
    checks::one_of(
        policy.as_ref(),
        &["ReCreate", "InPlaceIfPossible", "InPlaceOnly"],
        POD_UPDATE_POLICY,
        at,
        check,
    );
    let mut gates = spec
        .template
        .spec
        .iter()
        .flat_map(|it| &it.readiness_gates)
        .flatten();
    if matches!(policy, Some(InPlaceIfPossible | InPlaceOnly))
        && !gates.any(|it| it.condition_type == IN_PLACE_UPDATE_READY_CONDITION)
    {
        let message =
            "in-place updates need a gate; add one with conditionType: InPlaceUpdateReady";
        check.fail(
            IN_PLACE_READINESS_GATE,
            TEMPLATE.field("spec.readinessGates"),
            message,
        );
    }
}

fn can_update_out_of_order(spec: &StatefulSetSpec, rolling: &Rolling, check: &mut Check<'_>) {
    let Some(unordered) = &rolling.unordered_update else {
        return;
    };
    let at = ROLLING.field("unorderedUpdate");
    if spec.pod_management_policy != Some(Parallel) {
        let message =
            "ordered pods are updated in order; remove it, or use podManagementPolicy: Parallel";
        check.fail(UNORDERED_NEEDS_PARALLEL, at, message);
    }
    if let Some(priority) = &unordered.priority_strategy {
        priority_strategy(
            priority,
            PRIORITY_STRATEGY,
            at.field("priorityStrategy"),
            check,
        );
    }
}

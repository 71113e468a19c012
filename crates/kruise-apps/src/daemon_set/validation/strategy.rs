//! The rules of `spec.updateStrategy`.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::{Check, Rule, SPEC, checks};
use kcrd_core::Release::KruiseV1_9_0;
use kcrd_core::internal::Path;

use super::rules::*;
use crate::daemon_set::common::DaemonSetUpdateStrategyType::RollingUpdate;
use crate::daemon_set::common::RollingUpdateType::InPlaceIfPossible;
use crate::daemon_set::common::{DaemonSetUpdateStrategy, RollingUpdateDaemonSet};

const ROLLING: Path<'static> = Path::root("spec.updateStrategy.rollingUpdate");

/// Defaulting has made `rollingUpdate`, and has replaced v1alpha1's `Surging`.
pub(super) fn is_valid(strategy: Option<&DaemonSetUpdateStrategy>, check: &mut Check<'_>) {
    let Some(strategy) = strategy else { return };
    let (types, at) = (
        ["RollingUpdate", "OnDelete"],
        SPEC.field("updateStrategy.type"),
    );
    checks::one_of(strategy.type_.as_ref(), &types, UPDATE_TYPE, at, check);
    if let (Some(RollingUpdate), Some(rolling)) = (&strategy.type_, &strategy.rolling_update) {
        let (types, at) = (
            ["Standard", "InPlaceIfPossible"],
            ROLLING.field("rollingUpdateType"),
        );
        let type_ = rolling.rolling_update_type.as_ref();
        checks::one_of(type_, &types, ROLLING_UPDATE_TYPE, at, check);
        replaces_pods_one_way(rolling, check);
        if let Some(partition) = &rolling.partition {
            partition_is_valid(partition, check);
        }
    }
}

fn partition_is_valid(partition: &IntOrString, check: &mut Check<'_>) {
    let at = ROLLING.field("partition");
    if matches!(partition, IntOrString::String(_)) && !check.config.is_at_least(KruiseV1_9_0) {
        let message = "a percentage needs Kruise 1.9; use an unquoted number of nodes";
        check.fail(PARTITION_VALID, at, message);
    } else {
        checks::count_or_percent_to_100(partition, PARTITION_VALID, at, check);
    }
}

fn replaces_pods_one_way(rolling: &RollingUpdateDaemonSet, check: &mut Check<'_>) {
    let at = ROLLING.field("maxUnavailable");
    let unavailable =
        checked_is_nonzero(&rolling.max_unavailable, MAX_UNAVAILABLE_VALID, at, check);
    let at = ROLLING.field("maxSurge");
    let surge = checked_is_nonzero(&rolling.max_surge, MAX_SURGE_VALID, at, check);
    if unavailable && surge {
        let message = "maxUnavailable and maxSurge are both in use; set one of them to 0";
        check.fail(UNAVAILABLE_XOR_SURGE, ROLLING, message);
    } else if !unavailable && !surge {
        let message = "no pod could ever be updated; raise maxUnavailable or maxSurge above 0";
        check.fail(UNAVAILABLE_XOR_SURGE, ROLLING, message);
    }
    if surge && rolling.rolling_update_type == Some(InPlaceIfPossible) {
        let message =
            "InPlaceIfPossible makes no extra pods; use maxUnavailable, or the type Standard";
        check.fail(IN_PLACE_NO_SURGE, at, message);
    }
}

/// Whether Kruise reads a limit as other than 0. Only then does it hold the limit to `rule`.
fn checked_is_nonzero(
    limit: &Option<IntOrString>,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) -> bool {
    let Some(limit) = limit else { return false };
    let is_nonzero = match limit {
        IntOrString::Int(count) => *count != 0,
        IntOrString::String(text) => {
            let digits = text
                .strip_suffix('%')
                .or(text.strip_prefix(['+', '-']))
                .unwrap_or(text);
            digits.bytes().all(|it| it.is_ascii_digit()) && digits.bytes().any(|it| it != b'0')
        }
    };
    let rule = if is_nonzero { rule } else { COUNT_UNREADABLE };
    checks::count_or_percent_to_100(limit, rule, at, check);
    is_nonzero
}

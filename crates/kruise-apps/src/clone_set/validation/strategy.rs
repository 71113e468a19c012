//! The rules of `spec.updateStrategy`.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::Release::KruiseV1_9_0;
use kcrd_core::Rule;
use kcrd_core::internal::{Check, Path, checks};

use super::rules::*;
use crate::clone_set::v1alpha1::{CloneSetSpec, CloneSetUpdateStrategy};
use crate::shared::validation::{loose_percent, priority_strategy, scatter_strategy};

const STRATEGY: Path<'static> = Path::root("spec.updateStrategy");

pub(super) fn is_valid(spec: &CloneSetSpec, check: &mut Check<'_>) {
    let Some(strategy) = &spec.update_strategy else {
        return;
    };
    has_valid_type_and_order(strategy, check);
    let (rule, at) = (PARTITION_VALID, STRATEGY.field("partition"));
    if pods(&strategy.partition, FRACTIONAL, spec, rule, at, check).is_some_and(|it| it < 0.0) {
        check.fail(rule, at, "it comes to fewer than no pods; use 0 or more");
    }
    can_replace_a_pod(spec, strategy, check);
}

fn has_valid_type_and_order(strategy: &CloneSetUpdateStrategy, check: &mut Check<'_>) {
    let types = ["ReCreate", "InPlaceIfPossible", "InPlaceOnly"];
    let at = STRATEGY.field("type");
    checks::one_of(strategy.type_.as_ref(), &types, UPDATE_TYPE, at, check);
    if let Some(priority) = &strategy.priority_strategy {
        let at = STRATEGY.field("priorityStrategy");
        priority_strategy(priority, PRIORITY_STRATEGY, at, check);
    }
    if let Some(terms) = &strategy.scatter_strategy {
        let at = STRATEGY.field("scatterStrategy");
        scatter_strategy(terms, SCATTER_STRATEGY, at, check);
    }
}

fn can_replace_a_pod(
    spec: &CloneSetSpec,
    strategy: &CloneSetUpdateStrategy,
    check: &mut Check<'_>,
) {
    let is_current = check.config.is_at_least(KruiseV1_9_0);
    let form = if is_current { FRACTIONAL } else { WHOLE };
    let at = STRATEGY.field("maxSurge");
    let surge = pods(&strategy.max_surge, form, spec, MAX_SURGE_VALID, at, check);
    if surge > Some(0.0) && spec.is_in_place_only() {
        let message = "InPlaceOnly makes no extra pods; use 0, or the type InPlaceIfPossible";
        check.fail(IN_PLACE_ONLY_NO_SURGE, at, message);
    }
    let (rule, at) = (MAX_UNAVAILABLE_VALID, STRATEGY.field("maxUnavailable"));
    let unavailable = pods(&strategy.max_unavailable, form, spec, rule, at, check);
    let is_none = |count: Option<f64>| count.is_some_and(|it| it < 1.0);
    if spec.desired() > 0 && is_none(unavailable) && is_none(surge) {
        let message =
            "no pod could ever be updated; raise maxUnavailable or maxSurge to at least 1";
        check.fail(UNAVAILABLE_OR_SURGE, at, message);
    }
}

/// A way to write a percentage.
#[derive(Clone, Copy)]
struct Form {
    read: fn(&str) -> Option<f64>,
    advice: &'static str,
}

const FRACTIONAL: Form = Form {
    read: |text| text.strip_suffix('%')?.parse().ok(),
    advice: "a percentage such as \"25%\"",
};

const WHOLE: Form = Form {
    read: |text| Some(loose_percent(text)? as f64),
    advice: "a whole percentage, since a fraction needs Kruise 1.9",
};

/// The pods that a count or a percentage stands for. Any other string fails `rule`.
fn pods(
    value: &Option<IntOrString>,
    form: Form,
    spec: &CloneSetSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) -> Option<f64> {
    let text = match value {
        None => return Some(0.0),
        Some(IntOrString::Int(count)) => return Some(f64::from(*count)),
        Some(IntOrString::String(text)) => text,
    };
    let Some(percent) = (form.read)(text) else {
        let message = format!(
            "{text:?} is not valid; use an unquoted integer, or {}",
            form.advice
        );
        check.fail(rule, at, message);
        return None;
    };
    let count = (percent * f64::from(spec.desired()) / 100.0).ceil();
    // What does not fit in Go's integer becomes a negative one on x86-64.
    Some(if count < i64::MAX as f64 { count } else { -1.0 })
}

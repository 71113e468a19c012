//! The rules of `spec.updateStrategy`.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::{Check, Rule};
use kcrd_core::Release::KruiseV1_9_0;
use kcrd_core::internal::{Path, Root, each_version};

use super::rules::*;
use crate::shared::validation::{loose_percent, priority_strategy, scatter_strategy};

#[each_version(unreleased)]
impl version::CloneSetSpec {
    pub(super) fn has_valid_rolling_update(&self, check: &mut Check<'_>) {
        let (Some(rolling), at) = (self.rolling_update(), Path::root(Self::ROLLING_UPDATE)) else {
            return;
        };
        if let Some(priority) = &rolling.priority_strategy {
            let at = at.field("priorityStrategy");
            priority_strategy(priority, PRIORITY_STRATEGY, at, check);
        }
        if let Some(terms) = &rolling.scatter_strategy {
            scatter_strategy(terms, SCATTER_STRATEGY, at.field("scatterStrategy"), check);
        }
        let (rule, place, desired) = (PARTITION_VALID, at.field("partition"), self.desired());
        if pods(&rolling.partition, FRACTIONAL, desired, rule, place, check)
            .is_some_and(|it| it < 0.0)
        {
            check.fail(rule, place, "it comes to fewer than no pods; use 0 or more");
        }

        let is_current = check.config.is_at_least(KruiseV1_9_0);
        let form = if is_current { FRACTIONAL } else { WHOLE };
        let place = at.field("maxSurge");
        let surge = pods(
            &rolling.max_surge,
            form,
            desired,
            MAX_SURGE_VALID,
            place,
            check,
        );
        if surge > Some(0.0) && self.is_in_place_only() {
            let message = "InPlaceOnly makes no extra pods; use 0, or the type InPlaceIfPossible";
            check.fail(IN_PLACE_ONLY_NO_SURGE, place, message);
        }
        let (rule, place) = (MAX_UNAVAILABLE_VALID, at.field("maxUnavailable"));
        let unavailable = pods(&rolling.max_unavailable, form, desired, rule, place, check);
        // The webhook of v1beta1 works the surge out, and then forgets it.
        let (surge, message) = match <version::CloneSet as Root>::VERSION {
            "v1alpha1" => (
                surge,
                "no pod could ever be updated; raise maxUnavailable or maxSurge to at least 1",
            ),
            _ => (
                Some(0.0),
                "in v1beta1 a maxSurge does not make up for this; raise it to at least 1",
            ),
        };
        if desired > 0
            && [unavailable, surge]
                .iter()
                .all(|it| it.is_some_and(|it| it < 1.0))
        {
            check.fail(UNAVAILABLE_OR_SURGE, place, message);
        }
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
    desired: i32,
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
    let count = (percent * f64::from(desired) / 100.0).ceil();
    // What does not fit in Go's integer becomes a negative one on x86-64.
    Some(if count < i64::MAX as f64 { count } else { -1.0 })
}

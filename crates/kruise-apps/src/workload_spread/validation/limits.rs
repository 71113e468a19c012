//! The subsets' `maxReplicas`.

use std::mem::discriminant;

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::{Check, Rule, SPEC};
use kcrd_core::internal::percent::quoted;

use super::rules::{
    MAX_REPLICAS_INT_FOR_STATEFULSET, MAX_REPLICAS_PERCENT_SIGN, MAX_REPLICAS_SAME_TYPE,
    MAX_REPLICAS_VALID, PERCENT_SUM_FULL, PERCENT_SUM_MAX,
};
use crate::shared::validation::loose_percent;
use crate::v1alpha1::WorkloadSpreadSpec;

/// The `maxReplicas` of one subset.
struct Limit<'a> {
    subset: usize,
    value: &'a IntOrString,
}

impl Limit<'_> {
    fn is_percent(&self) -> bool {
        matches!(self.value, IntOrString::String(_))
    }

    fn number(&self) -> Option<u64> {
        let number: i64 = match self.value {
            IntOrString::Int(count) => (*count).into(),
            IntOrString::String(text) => loose_percent(text)?,
        };
        number.try_into().ok()
    }

    fn fail(&self, rule: Rule, problem: &str, check: &mut Check<'_>) {
        let at = SPEC.item("subsets", self.subset);
        let message = format!("{} {problem}", quoted(self.value));
        check.fail(rule, at.field("maxReplicas"), message);
    }
}

pub(super) fn are_valid(spec: &WorkloadSpreadSpec, check: &mut Check<'_>) {
    let subsets = spec.subsets.iter().enumerate();
    let limits: Vec<Limit<'_>> = subsets
        .filter_map(|(subset, it)| {
            it.max_replicas
                .as_ref()
                .map(|value| Limit { subset, value })
        })
        .collect();
    let errors = check.errors();
    have_one_type(&limits, check);
    for limit in &limits {
        is_a_number(limit, check);
        if limit.is_percent() && spec.target_ref.kind == "StatefulSet" {
            let problem =
                "is a percentage, but a StatefulSet is spread by ordinals; use an unquoted count";
            limit.fail(MAX_REPLICAS_INT_FOR_STATEFULSET, problem, check);
        }
    }
    // A sum of faulty or mixed values would mislead.
    if check.errors() == errors && limits.iter().all(Limit::is_percent) {
        percentages_add_up(&limits, spec.subsets.len(), check);
    }
}

fn have_one_type(limits: &[Limit<'_>], check: &mut Check<'_>) {
    let Some(first) = limits.first() else { return };
    let differs = |it: &&Limit<'_>| discriminant(it.value) != discriminant(first.value);
    for limit in limits.iter().filter(differs) {
        let problem = format!(
            "cannot go with {}; use counts in all subsets or percentages in all",
            quoted(first.value)
        );
        limit.fail(MAX_REPLICAS_SAME_TYPE, &problem, check);
    }
}

fn is_a_number(limit: &Limit<'_>, check: &mut Check<'_>) {
    if limit.number().is_none() {
        let problem =
            "is not valid; use an integer from 0 up, or a whole percentage such as \"25%\"";
        limit.fail(MAX_REPLICAS_VALID, problem, check);
    } else if matches!(limit.value, IntOrString::String(text) if !text.contains('%')) {
        let problem = "is read as a percentage; remove the quotes for a count, or add the % sign";
        limit.fail(MAX_REPLICAS_PERCENT_SIGN, problem, check);
    }
}

fn percentages_add_up(limits: &[Limit<'_>], subsets: usize, check: &mut Check<'_>) {
    let mut sum = 0_u64;
    for limit in limits {
        sum = sum.saturating_add(limit.number().unwrap_or_default());
        if sum > 100 {
            let problem = format!("brings the sum to {sum}%; keep it within 100%");
            return limit.fail(PERCENT_SUM_MAX, &problem, check);
        }
        if sum < 100 && limit.subset + 1 == subsets {
            let problem = format!(
                "leaves the sum at {sum}%; make it 100%, or remove the last subset's maxReplicas"
            );
            limit.fail(PERCENT_SUM_FULL, &problem, check);
        }
    }
}

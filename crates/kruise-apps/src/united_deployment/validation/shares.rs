//! How the pods are divided between the subsets.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::{Check, SPEC};
use kcrd_core::internal::Path;
use kcrd_core::internal::percent::{parse, quoted};

use super::SUBSETS;
use super::rules::*;
use crate::united_deployment::v1alpha1::{Subset, UnitedDeploymentSpec};

/// What Kruise takes an absent `maxReplicas` for.
const UNBOUNDED: i64 = 1_000_000;

/// The subsets' counts in pods, summed.
#[derive(Default)]
struct Sums {
    fixed: i64,
    least: i64,
    most: i64,
}

pub(super) fn divides_its_pods(spec: &UnitedDeploymentSpec, check: &mut Check<'_>) {
    let subsets = spec.subsets();
    let sums = sum_valid_counts(spec, check);
    if !subsets.iter().any(Subset::has_bounds) {
        fixed_shares_add_up(spec, sums.fixed, check);
    } else if subsets.iter().any(|it| it.replicas.is_some()) {
        let message = "replicas cannot go with minReplicas or maxReplicas, even in another subset; use one way throughout";
        check.fail(REPLICAS_XOR_CAPACITY, SUBSETS, message);
    } else {
        bounds_leave_room(spec, &sums, check);
    }
}

fn sum_valid_counts(spec: &UnitedDeploymentSpec, check: &mut Check<'_>) -> Sums {
    let mut sums = Sums::default();
    for (index, subset) in spec.subsets().iter().enumerate() {
        let at = SUBSETS.index(index);
        let mut pods_of = |field, value: &Option<IntOrString>| {
            value
                .as_ref()
                .map(|it| pods(it, spec.replicas, at.field(field), check))
        };
        sums.fixed += pods_of("replicas", &subset.replicas).unwrap_or(0);
        let least = pods_of("minReplicas", &subset.min_replicas).unwrap_or(0);
        let most = pods_of("maxReplicas", &subset.max_replicas).unwrap_or(UNBOUNDED);
        if least > most {
            let message = format!(
                "it comes to {least} pods, above the maximum of {most}; lower it or raise maxReplicas"
            );
            check.fail(SUBSET_MIN_LE_MAX, at.field("minReplicas"), message);
        }
        sums.least += least;
        sums.most += most;
    }
    sums
}

/// A count, or a percentage of `total` rounded to the nearest. One that is not valid is 0.
fn pods(value: &IntOrString, total: Option<i32>, at: Path<'_>, check: &mut Check<'_>) -> i64 {
    let advice = match value {
        IntOrString::Int(count @ 0..) => return i64::from(*count),
        IntOrString::Int(_) => "use 0 or more",
        IntOrString::String(text) => match (parse(text), total) {
            (Some(percent @ 0..=100), Some(total)) => {
                return (i64::from(total) * percent + 50).div_euclid(100);
            }
            (Some(0..=100), None) => "a percentage needs spec.replicas, so set that or use a count",
            _ => "use an unquoted integer, or a whole percentage from \"0%\" to \"100%\"",
        },
    };
    let message = format!("{} is not valid; {advice}", quoted(value));
    check.fail(SUBSET_COUNT_VALID, at, message);
    0
}

fn fixed_shares_add_up(spec: &UnitedDeploymentSpec, sum: i64, check: &mut Check<'_>) {
    let subsets = spec.subsets();
    let mut open = subsets
        .iter()
        .enumerate()
        .filter(|(_, it)| it.replicas.is_none());
    let Some(total) = spec.replicas.map(i64::from) else {
        for (index, _) in open {
            let message =
                "there is no total to take a share of; give a count here, or set spec.replicas";
            let at = SUBSETS.index(index);
            check.fail(SUBSET_REPLICAS_REQUIRED, at.field("replicas"), message);
        }
        return;
    };
    if sum > total {
        let message =
            format!("the subsets ask for {sum} pods of {total}; lower them or raise spec.replicas");
        check.fail(SUBSET_SUM_LE_REPLICAS, SUBSETS, message);
    } else if sum < total && !subsets.is_empty() && open.next().is_none() {
        let message = format!(
            "the subsets take only {sum} pods of {total}; raise them, or leave one without replicas"
        );
        check.fail(SUBSET_SUM_EQ_REPLICAS, SUBSETS, message);
    }
}

fn bounds_leave_room(spec: &UnitedDeploymentSpec, sums: &Sums, check: &mut Check<'_>) {
    if spec.replicas.is_none() {
        let message = "minReplicas and maxReplicas need a total to divide; set it";
        check.fail(CAPACITY_NEEDS_REPLICAS, SPEC.field("replicas"), message);
    }
    if spec.subsets().iter().all(|it| it.max_replicas.is_some()) {
        let message =
            "no subset can take the pods that are left over; leave one without maxReplicas";
        check.fail(CAPACITY_ONE_UNBOUNDED, SUBSETS, message);
    }
    let Sums { least, most, .. } = sums;
    if least > most {
        let message = format!(
            "the minimums add up to {least} and the maximums to {most}; lower the minimums"
        );
        check.fail(CAPACITY_SUM, SUBSETS, message);
    }
}

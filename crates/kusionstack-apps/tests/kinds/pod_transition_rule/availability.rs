use k8s_openapi::api::core::v1::Pod;
use kusionstack_apps::transition::AvailabilityLimit::{MaxUnavailable, MinAvailable};
use kusionstack_apps::transition::{Allowance, TargetCounts, TransitionError};
use kusionstack_apps::v1alpha1::{AvailableRule, CollaSet, PodTransitionRule};
use testkit::object;

use super::FIXTURE;
use crate::support::{extremes, pod};

const AVAILABLE: &str = "metadata.labels[podopslifecycle.kusionstack.io/service-available]='1'";

fn counts([total, unavailable, missing]: [i32; 3]) -> TargetCounts {
    TargetCounts {
        total,
        unavailable,
        missing,
    }
}

fn allowance(max: &str, min: &str, targets: [i32; 3]) -> Result<Allowance, TransitionError> {
    let edits = format!("maxUnavailableValue={max}; minAvailableValue={min}");
    object::<AvailableRule>("maxUnavailablePolicy: {expFunc: {coeff: '0'}}", &edits)
        .allowance(counts(targets))
}

#[test]
fn the_maximum_rounds_up_and_the_minimum_down() {
    let found = allowance("25%", "25%", [10, 1, 0]).unwrap();
    assert_eq!(
        (found.max_unavailable, found.min_available, found.pods),
        (3, 2, 2)
    );
}

#[test]
fn both_limits_apply() {
    for (max, min, targets, pods, limit) in [
        ("3", "null", [10, 0, 0], 3, MaxUnavailable),
        ("3", "null", [10, 1, 1], 1, MaxUnavailable),
        ("3", "null", [10, 5, 0], 0, MaxUnavailable),
        ("3", "null", [10, 0, 9], 0, MaxUnavailable),
        ("null", "8", [10, 1, 0], 1, MinAvailable),
        ("null", "2", [4, 0, 3], 1, MaxUnavailable),
        ("5", "8", [10, 0, 0], 2, MinAvailable),
        ("2", "8", [10, 0, 0], 2, MaxUnavailable),
        ("1", "12", [10, 2, 0], 0, MaxUnavailable),
        ("200%", "null", [10, 1, 0], 9, MinAvailable),
        ("-10%", "null", [10, 0, 0], 0, MaxUnavailable),
        ("1%", "null", [0, 0, 0], 0, MaxUnavailable),
    ] {
        let found = allowance(max, min, targets).unwrap();
        assert_eq!(
            (found.pods, found.limited_by),
            (pods, limit),
            "{max} {min} {targets:?}"
        );
    }
}

#[test]
fn a_string_must_be_a_percentage() {
    assert_eq!(
        allowance("'3'", "null", [10, 0, 0])
            .unwrap_err()
            .to_string(),
        r#"maxUnavailableValue is "3"; use an unquoted integer, or a whole percentage such as "25%""#
    );
    let error = allowance("1", "2.5%", [10, 0, 0]).unwrap_err();
    assert!(matches!(
        error,
        TransitionError::InvalidLimit {
            path: "minAvailableValue",
            ..
        }
    ));
}

#[test]
fn extreme_counts_and_percentages_do_not_overflow() {
    for limit in [
        "-2147483648",
        "2147483647",
        "9223372036854775807%",
        "-9223372036854775808%",
    ] {
        for targets in extremes() {
            assert!(allowance(limit, limit, targets).unwrap().pods >= 0);
        }
    }
}

#[test]
fn a_pod_that_is_unavailable_and_has_passed_counts_once() {
    let status = "status.details=[{name: b, passedRules: [budget]}, {name: c, passedRules: [budget]}, {name: d, passedRules: [drained]}]";
    let guard: PodTransitionRule = object(
        FIXTURE,
        &format!("{status}; spec.rules[0].filter.labelSelector.matchLabels.no=pod"),
    );
    let pods = [
        pod("metadata.name=a; status.conditions=[{type: Ready, status: 'True'}]"),
        pod("metadata.name=b"),
        pod(&format!("metadata.name=c; {AVAILABLE}")),
        pod(&format!("metadata.name=d; {AVAILABLE}")),
        pod("metadata.name=e; metadata.labels.app=search"),
        pod("metadata.name=f; metadata.namespace=other"),
    ];
    assert_eq!(
        guard.count_targets("budget", &pods, []),
        Ok(counts([4, 3, 0]))
    );
}

#[test]
fn pods_are_missing_only_from_colla_sets_that_control_a_target() {
    let owned = |uid: &str, edits: &str| -> Pod {
        let owner = format!(
            "{{apiVersion: apps.kusionstack.io/v1alpha1, kind: CollaSet, name: set, uid: {uid}, controller: true}}"
        );
        pod(&format!(
            "{AVAILABLE}; metadata.ownerReferences=[{owner}]; {edits}"
        ))
    };
    let set = |uid: &str, replicas: &str| -> CollaSet {
        object(
            "{}",
            &format!("metadata.uid={uid}; spec.replicas={replicas}"),
        )
    };
    let guard: PodTransitionRule = object(FIXTURE, "");
    let missing = |pods: &[Pod], sets: &[CollaSet]| {
        guard.count_targets("budget", pods, sets).unwrap().missing
    };

    let pods = [owned("a", ""), owned("a", ""), owned("b", "")];
    assert_eq!(
        missing(&pods, &[set("a", "5"), set("b", "2"), set("c", "9")]),
        4
    );
    assert_eq!(missing(&pods, &[set("a", "1"), set("b", "2")]), 1);
    assert_eq!(missing(&pods, &[set("b", "null")]), 0);
    assert_eq!(
        missing(&pods, &[set("a", "2147483647"), set("b", "2147483647")]),
        i32::MAX
    );
    for edits in [
        "metadata.ownerReferences[0].controller=false",
        "metadata.ownerReferences[0].apiVersion=example.com/v1",
        "metadata.labels.app=search",
    ] {
        assert_eq!(
            missing(&[owned("a", edits)], &[set("a", "5")]),
            0,
            "{edits}"
        );
    }
}

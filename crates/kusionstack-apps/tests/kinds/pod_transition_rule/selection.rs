use kusionstack_apps::transition::TransitionRuleDefinition;
use kusionstack_apps::v1alpha1::TransitionStage::{PostCheck, PreCheck};
use kusionstack_apps::v1alpha1::{LabelCheckRule, PodTransitionRule, TransitionStage};
use testkit::object;

use super::FIXTURE;
use crate::support::pod;

const SKIP: &str = "metadata.annotations[podtransitionrule.kusionstack.io/skip-rule-conditions]";
const BROKEN: &str = "{matchExpressions: [{key: a, operator: In}]}";

/// The names of the rules, joined by spaces, or the error.
fn rules(edits: &str, pod_edits: &str, stage: &TransitionStage) -> String {
    let guard: PodTransitionRule = object(FIXTURE, edits);
    match guard.rules_for(&pod(pod_edits), stage) {
        Ok(rules) => rules
            .iter()
            .filter_map(|it| it.name.as_deref())
            .collect::<Vec<_>>()
            .join(" "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_target_matches_the_selector_in_the_namespace() {
    for (edits, pod_edits, expected) in [
        ("", "", true),
        ("", "metadata.labels=null", false),
        ("", "metadata.namespace=other", false),
        ("", "metadata.namespace=null", true),
        ("metadata.namespace=null", "", true),
        ("spec.selector={}", "metadata.labels=null", true),
        ("spec.selector=null", "", false),
    ] {
        let guard: PodTransitionRule = object(FIXTURE, edits);
        assert_eq!(
            guard.selects(&pod(pod_edits)),
            Ok(expected),
            "{edits} {pod_edits}"
        );
        assert_eq!(rules(edits, pod_edits, &PreCheck).is_empty(), !expected);
    }
}

#[test]
fn labels_put_a_pod_in_a_stage() {
    for (word, expected) in [
        ("pre-check", [true, false]),
        ("post-check", [false, true]),
        ("pre-checked", [false, false]),
    ] {
        let pod = pod(&format!(
            "metadata.labels[{word}.podopslifecycle.kusionstack.io/collaset]='1'"
        ));
        assert_eq!(
            [PreCheck, PostCheck].map(|it| it.includes(&pod)),
            expected,
            "{word}"
        );
        assert!(!TransitionStage::default().includes(&pod));
    }
}

#[test]
fn a_rule_runs_in_its_stage_if_it_is_enabled_and_defined() {
    for (edits, expected) in [
        ("", "budget drained"),
        ("spec.rules[0].disabled=false", "budget drained"),
        ("spec.rules[0].disabled=true", "drained"),
        ("spec.rules[0].stage=PostCheck", "drained"),
        ("spec.rules[0].stage=''", "drained"),
        ("spec.rules[0].stage=precheck", "drained"),
        ("spec.rules[0].availablePolicy=null", "drained"),
        ("spec.rules[0].conditions=[]", "budget drained"),
        ("spec.rules[0].conditions=[online]", "drained"),
    ] {
        assert_eq!(rules(edits, "", &PreCheck), expected, "{edits}");
    }
    assert_eq!(rules("spec.rules[0].stage=Later", "", &"Later".into()), "");
}

#[test]
fn a_filter_narrows_one_rule() {
    assert_eq!(
        rules("", "metadata.labels.tier=frontend", &PostCheck),
        "warmed-up"
    );
    assert_eq!(rules("", "", &PostCheck), "");
    assert_eq!(
        rules("spec.rules[1].filter={}", "", &PostCheck),
        "warmed-up"
    );
}

#[test]
fn a_pod_skips_the_rules_that_its_annotation_names() {
    assert_eq!(
        rules(
            "",
            &format!(r#"{SKIP}='{{"skipRules":["drained"]}}'"#),
            &PreCheck
        ),
        "budget"
    );
    assert_eq!(
        rules("", &format!("{SKIP}=drained"), &PreCheck),
        "budget drained"
    );
}

#[test]
fn rules_run_in_the_order_of_their_first_definitions() {
    let edits = "spec.rules=[{name: hook, webhook: {}}, {name: labels, labelCheck: {}, webhook: {}}, \
                 {name: policy, availablePolicy: {}, labelCheck: {}}]";
    assert_eq!(rules(edits, "", &PreCheck), "policy labels hook");
    let guard: PodTransitionRule = object(FIXTURE, edits);
    let rule = &guard.spec.rules.unwrap()[1];
    assert!(matches!(
        rule.definition(),
        Some(TransitionRuleDefinition::LabelCheck(_))
    ));
}

#[test]
fn a_broken_selector_is_an_error_with_its_path() {
    for field in ["spec.selector", "spec.rules[2].filter.labelSelector"] {
        let error = rules(&format!("{field}={BROKEN}"), "", &PreCheck);
        assert!(
            error.starts_with(&format!("{field} is not a valid selector")),
            "{error}"
        );
    }
}

#[test]
fn a_label_check_passes_matching_pods() {
    let passes = |requires: &str| {
        object::<LabelCheckRule>("{}", &format!("requires={requires}")).passes(&pod(""))
    };
    assert_eq!(passes("{matchLabels: {app: checkout}}"), Ok(true));
    assert_eq!(passes("{matchLabels: {app: search}}"), Ok(false));
    assert_eq!(
        passes("{matchExpressions: [{key: cache, operator: NotIn, values: [cold]}]}"),
        Ok(true)
    );
    assert_eq!(passes("{}"), Ok(true));
    assert_eq!(passes("null"), Ok(false));
    assert!(passes(BROKEN).is_err());
}

#[test]
fn a_verdict_is_found_by_the_pods_name() {
    let guard: PodTransitionRule = object(
        FIXTURE,
        "status.details=[{name: a}, {name: b, passed: true}]",
    );
    assert_eq!(
        ["a", "b", "c"].map(|it| Some(guard.detail(it)?.passed)),
        [Some(false), Some(true), None]
    );
}

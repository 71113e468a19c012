use kusionstack_apps::v1alpha1::PodTransitionRule;
use testkit::{edited, object};

use super::polling;
use crate::support::assert_defaults;

const STATUS: &str = "status={observedGeneration: 1, updateTime: '2026-03-01T10:00:05Z', targets: [a, b], \
    details: [{name: a, stage: PreCheck, passed: false, passedRules: [budget], rejectInfo: [{ruleName: drained, reason: busy}]}], \
    ruleStates: [{name: drained, webhookStatus: {taskStates: [{taskId: t1, processing: [a], beginTime: '2026-03-01T10:00:00Z'}]}}]}";

#[test]
fn wire_form() {
    insta::assert_json_snapshot!(object::<PodTransitionRule>(&polling(), STATUS));
}

#[test]
fn defaults_fill_only_what_is_absent() {
    let policy = "spec.rules[2].webhook.failurePolicy";
    let poll = "spec.rules[2].webhook.clientConfig.poll";
    for (edits, added) in [
        (
            format!("{poll}.intervalSeconds=null"),
            format!("{policy}=Ignore; {poll}.intervalSeconds=5; {poll}.timeoutSeconds=60"),
        ),
        (format!("{poll}=null"), format!("{policy}=Ignore")),
        (
            format!("{policy}=''; {poll}.intervalSeconds=0; {poll}.timeoutSeconds=0"),
            String::new(),
        ),
    ] {
        assert_defaults::<PodTransitionRule>(&polling(), &edits, &added);
    }
}

#[test]
fn a_null_selector_is_not_an_empty_one() {
    let json = edited(&polling(), "spec.rules[1].labelCheck={requires: null}");
    let guard: PodTransitionRule = serde_json::from_value(json).unwrap();
    assert_eq!(
        guard.spec.rules.unwrap()[1]
            .label_check
            .as_ref()
            .unwrap()
            .requires,
        None
    );
}

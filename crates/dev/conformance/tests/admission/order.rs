//! The mutating webhook runs before the schema, and rewrites the object as Go does.

use kcrd::{Checker, Context};
use kcrd_core::OperatorConfig;
use serde_json::{Value, json};
use testkit::{edited, value_at, yaml};

const CLONE_SET: &str = include_str!("../../../../kruise-apps/tests/fixtures/clone_set.yaml");
const CRON_JOB: &str =
    include_str!("../../../../kruise-apps/tests/fixtures/advanced_cron_job.yaml");
const PULL_JOB: &str = include_str!("../../../../kruise-apps/tests/fixtures/image_pull_job.yaml");
pub(crate) const COLLA_SET: &str =
    include_str!("../../../../kusionstack-apps/tests/fixtures/colla_set.yaml");
const ROLLOUT: &str = include_str!("../../../../kruise-rollouts/tests/fixtures/rollout.yaml");

pub(crate) fn errors(object: Value) -> Vec<String> {
    let verdict = Checker::new(OperatorConfig::helm()).judge(object, Context::default());
    let errors = verdict.problems.iter().filter(|it| it.is_error());
    errors
        .map(|it| format!("{} {}", it.rule, it.path))
        .collect()
}

pub(crate) fn stored(object: &Value) -> Value {
    let kind = kcrd::kinds()
        .find(|it| object["kind"] == it.name())
        .unwrap();
    kind.stored(object, None, &OperatorConfig::helm()).unwrap()
}

#[test]
fn the_schema_judges_the_mutating_webhooks_answer() {
    let cases = [
        (PULL_JOB, "spec.completionPolicy=null"),
        (CRON_JOB, "spec.concurrencyPolicy=''"),
        (CLONE_SET, "spec.template.spec.containers[0].args=[null]"),
        (CLONE_SET, "spec.template.metadata.annotations={note: null}"),
        (
            CLONE_SET,
            "spec.lifecycle={preDelete: {finalizersHandler: [null]}}",
        ),
        (COLLA_SET, "spec.scaleStrategy={podToExclude: [null]}"),
        (CLONE_SET, "spec.volumeClaimTemplates[0].kind=Claim"),
    ];
    for (text, edits) in cases {
        assert_eq!(errors(edited(text, edits)), [""; 0], "{edits}");
    }
}

#[test]
fn what_the_webhook_cannot_mend_is_reported_once_at_its_cause() {
    let cases = [
        (
            CLONE_SET,
            "spec.selector=null",
            "schema.required spec.selector",
        ),
        (
            CLONE_SET,
            "spec.template=null",
            "schema.required spec.template",
        ),
        (PULL_JOB, "spec.image=null", "schema.required spec.image"),
        (
            CRON_JOB,
            "spec.concurrencyPolicy=Often",
            "schema.enum spec.concurrencyPolicy",
        ),
        // No mutating webhook handles a Rollout.
        (
            ROLLOUT,
            "spec.strategy.canary.steps=[null]",
            "schema.type spec.strategy.canary.steps[0]",
        ),
    ];
    for (text, edits, expected) in cases {
        assert_eq!(errors(edited(text, edits)), [expected], "{edits}");
    }
}

#[test]
fn a_zero_is_stored_as_go_holds_its_field() {
    let edits = "spec.minReadySeconds=0; spec.replicas=0; spec.scaleStrategy=null; \
                 spec.updateStrategy.paused=false";
    let set = stored(&edited(CLONE_SET, edits));
    assert_eq!(value_at(&set, "spec.minReadySeconds"), None);
    assert_eq!(value_at(&set, "spec.updateStrategy.paused"), None);
    assert_eq!(set["spec"]["replicas"], 0);
    assert_eq!(set["spec"]["scaleStrategy"], json!({}));

    let job = stored(&edited(CRON_JOB, "spec.paused=false"));
    assert_eq!(job["spec"]["paused"], false);

    let mut rollout = yaml(ROLLOUT);
    rollout["spec"]["strategy"]["paused"] = false.into();
    assert_eq!(stored(&rollout)["spec"]["strategy"]["paused"], false);
}

#[test]
fn a_value_that_no_webhook_decodes_is_stored_with_a_warning() {
    let routing = include_str!("../../../../kruise-rollouts/tests/fixtures/traffic_routing.yaml");
    let object = edited(routing, "spec.strategy={weight: 2147483648}");
    let verdict = Checker::new(OperatorConfig::helm()).judge(object, Context::default());
    assert!(verdict.is_accepted(), "{:?}", verdict.problems);
    assert_eq!(verdict.problems[0].path, "spec.strategy.weight");

    let set = edited(CLONE_SET, "spec.revisionHistoryLimit=2147483648");
    assert_eq!(errors(set), ["schemaless.format spec.revisionHistoryLimit"]);
}

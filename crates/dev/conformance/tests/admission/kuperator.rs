//! Kuperator's kinds in a cluster's order. The expectations come from its source, since it is not run.

use serde_json::json;
use testkit::{edited, value_at};

use crate::order::{COLLA_SET, errors, stored};

const DECORATION: &str =
    include_str!("../../../../kusionstack-apps/tests/fixtures/pod_decoration.yaml");
const RULE: &str =
    include_str!("../../../../kusionstack-apps/tests/fixtures/pod_transition_rule.yaml");
const JOB: &str = include_str!("../../../../kusionstack-apps/tests/fixtures/operation_job.yaml");
const CONTEXT: &str =
    include_str!("../../../../kusionstack-apps/tests/fixtures/resource_context.yaml");

#[test]
#[rustfmt::skip]
fn a_null_or_a_gap_passes_where_the_mutating_webhook_fills_it() {
    for (text, edits, is_accepted) in [
        (COLLA_SET, "spec.template.spec.containers[0].args=[null]", true),
        (COLLA_SET, "spec.template.spec.containers[0].env=[null]", false),
        (DECORATION, "spec.template.metadata[0].patchPolicy=null", true),
        (DECORATION, "spec.template.metadata[0].annotations={note: null}", true),
        (DECORATION, "spec.template.containers[0].args=[null]", true),
        (DECORATION, "spec.template.containers[0].name=null", true),
        // Go holds the items of these four lists by pointer, so a null stays one.
        (DECORATION, "spec.template.metadata=[null]", false),
        (DECORATION, "spec.template.initContainers=[null]", false),
        (DECORATION, "spec.template.containers=[null]", false),
        (DECORATION, "spec.template.primaryContainers=[null]", false),
        (RULE, "spec.selector.matchLabels={app: null}", true),
        (RULE, "spec.rules=[{name: a, labelCheck: {}}]", false),
        (RULE, "spec.rules=[null]", false),
        (JOB, "spec.targets=[null]", true),
        (JOB, "spec.targets=[null, null]", false),
        // Its webhook writes nothing back.
        (CONTEXT, "spec.contexts=[null]", false),
    ] {
        let errors = errors(edited(text, edits));
        assert_eq!(errors.is_empty(), is_accepted, "{edits}: {errors:?}");
    }
}

#[test]
#[rustfmt::skip]
fn the_stored_form_is_what_go_writes_with_kubernetes_1_22() {
    let container = "spec.template.spec.containers[0]";
    for (text, path, written, expected) in [
        (COLLA_SET, "spec.paused", "false", None),
        (COLLA_SET, "spec.template.spec.hostUsers", "false", None),
        (COLLA_SET, &format!("{container}.imagePullPolicy"), "null", None),
        (COLLA_SET, &format!("{container}.resources.requests.cpu"), "'0.5'", Some(json!("500m"))),
        (DECORATION, "spec.historyLimit", "0", Some(json!(20))),
        (DECORATION, "spec.template.containers[0].restartPolicy", "Always", None),
        (DECORATION, "spec.template.primaryContainers[0].name", "''", Some(json!(""))),
        (DECORATION, "spec.template.primaryContainers[0].image", "''", Some(json!(""))),
        (RULE, "spec.rules[0].stage", "''", Some(json!(""))),
        (RULE, "spec.rules[0].disabled", "false", None),
        (JOB, "spec.partition", "0", Some(json!(0))),
    ] {
        let object = stored(&edited(text, &format!("{path}={written}")));
        assert_eq!(value_at(&object, path), expected.as_ref(), "{path}");
    }
}

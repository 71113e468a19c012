//! Checks of an `ImagePullJobTemplate`, which three kinds hold. `spec` is the path of its fields.

use kcrd_admission::{Check, Rule, checks};
use kcrd_core::internal::Path;
use kcrd_core::internal::percent::quoted;

use crate::broadcast_job::common::CompletionPolicyType;
use crate::image_pull_job::common::ImagePullJobTemplate;
use crate::image_pull_job::defaults::TIMEOUT_SECONDS;
use crate::image_pull_job::progress::node_count;

/// The rule to report each fault of the selectors under.
#[derive(Clone, Copy)]
pub(crate) struct SelectorRules {
    pub names_xor_labels: Rule,
    pub selector_valid: Rule,
    pub names_unique: Rule,
    pub selector_xor_pod_selector: Rule,
    pub pod_selector_valid: Rule,
}

impl SelectorRules {
    pub(crate) fn all(rule: Rule) -> Self {
        Self {
            names_xor_labels: rule,
            selector_valid: rule,
            names_unique: rule,
            selector_xor_pod_selector: rule,
            pod_selector_valid: rule,
        }
    }
}

pub(crate) fn gates_are_on(rule: Rule, check: &mut Check<'_>) {
    let config = check.config;
    let pulls = config.image_pull_job_gate
        || config.pre_download_image_gate
        || config.pre_download_daemon_set_image_gate;
    checks::gate_is_on(config.kruise_daemon_gate, "KruiseDaemon", rule, check);
    checks::gate_is_on(pulls, "ImagePullJobGate", rule, check);
}

pub(crate) fn selectors_are_valid(
    pull: &ImagePullJobTemplate,
    rules: SelectorRules,
    spec: Path<'_>,
    check: &mut Check<'_>,
) {
    if let Some(nodes) = &pull.selector {
        let (at, labels) = (spec.field("selector"), &nodes.label_selector);
        if nodes.names.is_some()
            && (labels.match_labels.is_some() || labels.match_expressions.is_some())
        {
            let message = "names cannot go with matchLabels or matchExpressions, even if empty; keep one way to choose nodes";
            check.fail(rules.names_xor_labels, at, message);
        }
        checks::selector(labels, rules.selector_valid, at, check);
        for (index, name) in checks::repeats(nodes.names.iter().flatten()) {
            let message = format!("the node {name:?} is listed already; remove this item");
            check.fail(rules.names_unique, at.item("names", index), message);
        }
    }
    if let Some(pods) = &pull.pod_selector {
        let at = spec.field("podSelector");
        if pull.selector.is_some() {
            let message = "it cannot go with selector; keep one of the two";
            check.fail(rules.selector_xor_pod_selector, at, message);
        }
        checks::selector(&pods.label_selector, rules.pod_selector_valid, at, check);
    }
}

pub(crate) fn parallelism_is_a_count(
    pull: &ImagePullJobTemplate,
    rule: Rule,
    spec: Path<'_>,
    check: &mut Check<'_>,
) {
    if let Some(value) = &pull.parallelism
        && node_count(value).is_none_or(|count| count < 0)
    {
        let message = format!(
            "an ImagePullJob cannot have {}; use a number of nodes from 0 up",
            quoted(value)
        );
        check.fail(rule, spec.field("parallelism"), message);
    }
}

pub(crate) fn completion_type_is_known(
    pull: &ImagePullJobTemplate,
    rule: Rule,
    spec: Path<'_>,
    check: &mut Check<'_>,
) {
    checks::one_of(
        pull.completion_policy.type_.as_ref(),
        &["Always", "Never"],
        rule,
        spec.field("completionPolicy.type"),
        check,
    );
}

pub(crate) fn timeout_seconds(pull: &ImagePullJobTemplate) -> Option<i32> {
    pull.pull_policy.as_ref()?.timeout_seconds
}

pub(crate) fn deadline_covers_timeout(
    pull: &ImagePullJobTemplate,
    rule: Rule,
    spec: Path<'_>,
    check: &mut Check<'_>,
) {
    let timeout = timeout_seconds(pull).unwrap_or(TIMEOUT_SECONDS);
    if pull.completion_policy.type_ == Some(CompletionPolicyType::Always)
        && let Some(deadline) = pull.completion_policy.active_deadline_seconds
        && deadline < i64::from(timeout)
    {
        let message = format!(
            "{deadline} is less than the {timeout} seconds that an ImagePullJob allows for one pull; raise it, or lower pullPolicy.timeoutSeconds"
        );
        let at = spec.field("completionPolicy.activeDeadlineSeconds");
        check.fail(rule, at, message);
    }
}

//! What Kuperator admits in a PodTransitionRule, although it cannot work.

use std::collections::HashSet;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::checks::{self, items};
use kcrd_admission::{Check, METADATA, SPEC};
use kcrd_core::internal::percent::{self, Rounding};
use kcrd_core::internal::{Path, is_unset};

use super::{EXAMPLE_URL, ca_bundle, field_path, rules};
use crate::pod_transition_rule::selection::TransitionRuleDefinition;
use crate::pod_transition_rule::status::TransitionStage;
use crate::pod_transition_rule::v1alpha1::{
    AvailableRule, PodTransitionRuleSpec, Poll, TransitionRule, TransitionRuleWebhook,
};

pub(super) fn name_fits_annotation(metadata: &ObjectMeta, check: &mut Check<'_>) {
    if let Some(length @ 64..) = metadata.name.as_ref().map(String::len) {
        let message = format!(
            "with {length} characters, the name makes an invalid annotation key, so Kuperator guards no pod; use at most 63"
        );
        check.fail(rules::NAME_FITS_ANNOTATION, METADATA.field("name"), message);
    }
}

/// A disabled rule is not meant to work, so it gets no warning.
pub(super) fn can_work(spec: &PodTransitionRuleSpec, check: &mut Check<'_>) {
    selector_is_valid(spec.selector.as_ref(), SPEC.field("selector"), check);
    let mut names = HashSet::new();
    for (index, rule) in items(&spec.rules).filter(|(_, it)| it.disabled != Some(true)) {
        let at = SPEC.item("rules", index);
        if let Some(name) = rule
            .name
            .as_ref()
            .filter(|&it| !it.is_empty() && !names.insert(it))
        {
            let message = format!(
                "another rule is named {name:?}, and a pod that passes one may count as passing both; rename one"
            );
            check.fail(rules::RULE_NAME_UNIQUE, at.field("name"), message);
        }
        reaches_pods(rule, at, check);
        has_one_definition(rule, at, check);
        match rule.definition() {
            Some(TransitionRuleDefinition::AvailablePolicy(policy)) => {
                limits_are_read(policy, at.field("availablePolicy"), check);
                if rule.stage == Some(TransitionStage::PostCheck) {
                    let message = "a pod in PostCheck is out of service, so each passes an availablePolicy; use PreCheck";
                    check.fail(rules::POLICY_STAGE, at.field("stage"), message);
                } else {
                    lets_a_pod_go(policy, at.field("availablePolicy"), check);
                }
            }
            Some(TransitionRuleDefinition::LabelCheck(labels)) => {
                let at = at.field("labelCheck.requires");
                selector_is_valid(labels.requires.as_ref(), at, check);
            }
            Some(TransitionRuleDefinition::Webhook(webhook)) => {
                can_be_called(webhook, at.field("webhook.clientConfig"), check);
                parameters_have_sources(webhook, at.field("webhook"), check);
            }
            None => {}
        }
    }
}

fn selector_is_valid(selector: Option<&LabelSelector>, at: Path<'_>, check: &mut Check<'_>) {
    if let Some(selector) = selector {
        checks::selector(selector, rules::SELECTOR_VALID, at, check);
    }
}

fn reaches_pods(rule: &TransitionRule, at: Path<'_>, check: &mut Check<'_>) {
    if rule.stage.is_some() && is_unset(&rule.stage) {
        let message =
            "a rule with an empty stage never runs; use PreCheck or PostCheck, or leave it out";
        check.fail(rules::STAGE_EMPTY, at.field("stage"), message);
    }
    if rule.conditions.as_ref().is_some_and(|it| !it.is_empty()) {
        let message = "stock Kuperator defines no conditions, so the rule skips every pod; use filter.labelSelector instead";
        check.fail(rules::CONDITIONS_UNMET, at.field("conditions"), message);
    }
    let filter = rule
        .filter
        .as_ref()
        .and_then(|it| it.label_selector.as_ref());
    selector_is_valid(filter, at.field("filter.labelSelector"), check);
}

fn has_one_definition(rule: &TransitionRule, at: Path<'_>, check: &mut Check<'_>) {
    let definitions = [
        rule.available_policy.as_ref().map(|_| "availablePolicy"),
        rule.label_check.as_ref().map(|_| "labelCheck"),
        rule.webhook.as_ref().map(|_| "webhook"),
    ];
    let mut fields = definitions.into_iter().flatten();
    let Some(first) = fields.next() else {
        let message = "the rule checks nothing; set availablePolicy, labelCheck or webhook";
        return check.fail(rules::ONE_DEFINITION, at, message);
    };
    for field in fields {
        let message = format!("only the rule's {first} runs; move this into a rule of its own");
        check.fail(rules::ONE_DEFINITION, at.field(field), message);
    }
}

fn limits_are_read(policy: &AvailableRule, at: Path<'_>, check: &mut Check<'_>) {
    let limits = [
        (
            "maxUnavailable",
            &policy.max_unavailable_value,
            &policy.max_unavailable_policy,
        ),
        (
            "minAvailable",
            &policy.min_available_value,
            &policy.min_available_policy,
        ),
    ];
    for (limit, value, formula) in limits {
        if let Some(value) = value
            .as_ref()
            .filter(|it| percent::scaled(it, 0, Rounding::Up).is_none())
        {
            let message = format!(
                "with {} Kuperator rejects every pod; use an unquoted integer, or a whole percentage such as \"25%\"",
                percent::quoted(value)
            );
            check.fail(
                rules::AVAILABLE_VALUE_FORM,
                at.field(&format!("{limit}Value")),
                message,
            );
        }
        if formula.as_ref().is_some_and(|it| it.exp_func.is_some()) {
            let message = format!("Kuperator never reads it; state the limit in {limit}Value");
            check.fail(
                rules::EXP_FUNC_IGNORED,
                at.field(&format!("{limit}Policy.expFunc")),
                message,
            );
        }
    }
}

fn lets_a_pod_go(policy: &AvailableRule, at: Path<'_>, check: &mut Check<'_>) {
    let never = "no available pod can ever be updated or deleted";
    let most = policy.max_unavailable_value.as_ref();
    if most
        .and_then(|it| percent::scaled(it, 100, Rounding::Up))
        .is_some_and(|it| it <= 0)
    {
        let message = format!("{never}; use 1 or more, or a percentage above 0");
        check.fail(rules::NO_BUDGET, at.field("maxUnavailableValue"), message);
    }
    if let Some(IntOrString::String(least)) = &policy.min_available_value
        && percent::parse(least) >= Some(100)
    {
        let message = format!("{never}; use less than 100%");
        check.fail(rules::NO_BUDGET, at.field("minAvailableValue"), message);
    }
}

fn can_be_called(webhook: &TransitionRuleWebhook, at: Path<'_>, check: &mut Check<'_>) {
    let config = webhook.client_config.as_ref();
    url_is_absolute(config.map_or("", |it| &it.url), at.field("url"), check);
    if config.is_some_and(|it| is_distrusted(&it.url, &it.ca_bundle)) {
        let message = "Kuperator does not trust it, and exits when a call fails on the certificate; give the server one that the operator's system roots accept, or use HTTP";
        check.fail_if_first(rules::CA_BUNDLE_IGNORED, at.field("caBundle"), message);
    }
    if let Some(poll) = config.and_then(|it| it.poll.as_ref()) {
        let message = "if Kuperator restarts while a task is open, it panics and exits on each start; remove this, and let the webhook reject a pod until it is ready";
        check.fail(rules::POLL_RESTART, at.field("poll"), message);
        polls_are_sent(poll, at.field("poll"), check);
        url_is_absolute(&poll.url, at.field("poll.url"), check);
        if poll.url.contains(['?', '#']) {
            let message = "Kuperator appends ?KEY=ID as text, so the server would not see the id; remove the query or fragment";
            check.fail(rules::POLL_URL_QUERY, at.field("poll.url"), message);
        }
    }
}

fn is_distrusted(url: &str, bundle: &Option<String>) -> bool {
    let is_https = url
        .get(..6)
        .is_some_and(|it| it.eq_ignore_ascii_case("https:"));
    is_https && !ca_bundle::is_blank(bundle.as_deref().unwrap_or_default())
}

/// The poll has its defaults.
fn polls_are_sent(poll: &Poll, at: Path<'_>, check: &mut Check<'_>) {
    if is_distrusted(&poll.url, &poll.ca_bundle) {
        let message = "Kuperator does not trust it, so each poll fails; give the server a certificate that the operator's system roots accept, or use HTTP";
        check.fail(rules::CA_BUNDLE_IGNORED, at.field("caBundle"), message);
    }
    let message = match poll.interval_seconds.zip(poll.timeout_seconds) {
        Some((interval, timeout)) if interval >= timeout => format!(
            "the first poll is due after {interval} seconds and the task is given up after {timeout}, so none is sent; use less than timeoutSeconds"
        ),
        Some((..=0, _)) => "Kuperator would poll without a rest; use 1 or more".to_owned(),
        _ => return,
    };
    check.fail(rules::POLL_INTERVAL, at.field("intervalSeconds"), message);
}

fn url_is_absolute(text: &str, at: Path<'_>, check: &mut Check<'_>) {
    let problem = match checks::Url::parse(text) {
        Ok(url) if url.is_absolute_http() => return,
        Ok(_) => "it does not start with http:// or https:// and a host",
        Err(problem) => problem,
    };
    let message = format!("{problem}; write a URL such as {EXAMPLE_URL}");
    check.fail_if_first(rules::URL_ABSOLUTE, at, message);
}

fn parameters_have_sources(webhook: &TransitionRuleWebhook, at: Path<'_>, check: &mut Check<'_>) {
    for (index, parameter) in items(&webhook.parameters) {
        let field = parameter
            .value_from
            .as_ref()
            .and_then(|it| it.field_ref.as_ref());
        if !is_unset(&parameter.value) {
            continue;
        }
        if let Some(field) = field {
            if let Some(message) = field_path::fault(&field.field_path) {
                let at = at.item("parameters", index);
                let at = at.field("valueFrom.fieldRef.fieldPath");
                check.fail(rules::FIELD_PATH, at, message);
            }
        } else {
            let message = "Kuperator's controller panics on a parameter with no source; set a value that is not empty, or valueFrom.fieldRef";
            let at = at.item("parameters", index);
            check.fail(rules::PARAMETER_SOURCE, at, message);
        }
    }
}

mod among;
mod ca_bundle;
mod field_path;
mod rules;
mod warnings;

use kcrd_admission::checks::{self, items};
use kcrd_admission::{Check, Lookup, Rules, SPEC};
use kcrd_core::internal::{Path, is_unset};

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use super::v1alpha1::{ClientConfigBeta1, PodTransitionRule, TransitionRule};

const EXAMPLE_URL: &str = "https://approver.example.svc:8443/check";

/// Disabled rules are judged too.
impl Rules for PodTransitionRule {
    fn on_create(&self, check: &mut Check<'_>) {
        if self.spec.selector.is_none() {
            let message = "there is no selector; add one, or {} for all pods of the namespace";
            check.fail(rules::SELECTOR_REQUIRED, SPEC.field("selector"), message);
        }
        for (index, rule) in items(&self.spec.rules) {
            let at = SPEC.item("rules", index);
            has_name(rule, at, check);
            policy_has_value(rule, at, check);
            label_check_has_selector(rule, at, check);
            if let Some(config) = rule
                .webhook
                .as_ref()
                .and_then(|it| it.client_config.as_ref())
            {
                client_config_parses(config, at.field("webhook.clientConfig"), check);
            }
        }
        warnings::name_fits_annotation(&self.metadata, check);
        warnings::can_work(&self.spec, check);
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        among::suits_its_sets(self, others, check);
    }
}

fn has_name(rule: &TransitionRule, at: Path<'_>, check: &mut Check<'_>) {
    if is_unset(&rule.name) {
        let message = "the rule has no name; give it one that no other rule has";
        check.fail(rules::RULE_NAME_REQUIRED, at.field("name"), message);
    }
}

fn policy_has_value(rule: &TransitionRule, at: Path<'_>, check: &mut Check<'_>) {
    if let Some(policy) = &rule.available_policy
        && policy.max_unavailable_value.is_none()
        && policy.min_available_value.is_none()
    {
        let message = "the policy has no limit; set maxUnavailableValue or minAvailableValue";
        let at = at.field("availablePolicy");
        check.fail(rules::AVAILABLE_VALUE_REQUIRED, at, message);
    }
}

fn label_check_has_selector(rule: &TransitionRule, at: Path<'_>, check: &mut Check<'_>) {
    if rule
        .label_check
        .as_ref()
        .is_some_and(|it| it.requires.is_none())
    {
        let message = "the check has no selector; add one with the labels that a pod must have";
        let at = at.field("labelCheck.requires");
        check.fail(rules::LABEL_CHECK_REQUIRES, at, message);
    }
}

fn client_config_parses(config: &ClientConfigBeta1, at: Path<'_>, check: &mut Check<'_>) {
    // Neither value is quoted: a URL may hold a password, and a bundle a key given by mistake.
    if let Err(problem) = checks::Url::parse(&config.url) {
        let message = format!("{problem}; write a URL such as {EXAMPLE_URL}");
        check.fail(rules::WEBHOOK_URL, at.field("url"), message);
    }
    if let Err(problem) = ca_bundle::parse(config.ca_bundle.as_deref().unwrap_or_default()) {
        let message =
            format!("{problem}; give the base64 of a PEM file that starts with a certificate");
        check.fail(rules::WEBHOOK_CA_BUNDLE, at.field("caBundle"), message);
    }
}

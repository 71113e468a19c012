//! The rules that a pod must pass, and the label check.

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kcrd_core::internal::selector;
use kube_core::ResourceExt;

use super::annotations::SkipRuleConditions;
use super::error::TransitionError;
use super::status::{PodTransitionDetail, TransitionStage};
use super::v1alpha1::{
    AvailableRule, LabelCheckRule, PodTransitionRule, TransitionRule, TransitionRuleWebhook,
};
use crate::keys::{LIFECYCLE_POST_CHECK_LABEL_PREFIX, LIFECYCLE_PRE_CHECK_LABEL_PREFIX};
use crate::pod_ops_lifecycle::is_under;

/// The one check that a rule carries out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum TransitionRuleDefinition<'a> {
    /// Its `availablePolicy`.
    AvailablePolicy(&'a AvailableRule),
    /// Its `labelCheck`.
    LabelCheck(&'a LabelCheckRule),
    /// Its `webhook`.
    Webhook(&'a TransitionRuleWebhook),
}

impl TransitionRuleDefinition<'_> {
    fn turn(self) -> u8 {
        match self {
            Self::AvailablePolicy(_) => 0,
            Self::LabelCheck(_) => 1,
            Self::Webhook(_) => 2,
        }
    }
}

impl PodTransitionRule {
    /// Whether the pod is a target: it is in this namespace, and `spec.selector` matches it.
    ///
    /// If either lacks its namespace, as a manifest may, they count as being in the same one.
    pub fn selects(&self, pod: &Pod) -> Result<bool, TransitionError> {
        let namespaces = [&self.metadata, &pod.metadata]
            .map(|it| it.namespace.as_deref().filter(|it| !it.is_empty()));
        if matches!(namespaces, [Some(own), Some(other)] if own != other) {
            return Ok(false);
        }
        matches(self.spec.selector.as_ref(), pod, || "spec.selector".into())
    }

    /// The rules that the pod must pass in a stage, in the order in which they run. The pod need not
    /// be in that stage now.
    ///
    /// There are none for a pod that is no target. A rule is left out if it is disabled, is for
    /// another stage, has no definition, has `conditions`, has a filter that does not match, or is
    /// named in the pod's [`SkipRuleConditions`]. Rules of one definition keep the spec's order here,
    /// which Kuperator does not promise. The operator's `SKIP_POD_TRANSITION_RULES` is assumed unset.
    pub fn rules_for(
        &self,
        pod: &Pod,
        stage: &TransitionStage,
    ) -> Result<Vec<&TransitionRule>, TransitionError> {
        let mut rules = Vec::new();
        if !self.selects(pod)? {
            return Ok(rules);
        }
        let skips = SkipRuleConditions::from_metadata(&pod.metadata)
            .ok()
            .flatten();
        let skips = skips.and_then(|it| it.skip_rules).unwrap_or_default();
        for (index, rule) in self.spec.rules.iter().flatten().enumerate() {
            let is_skipped = rule.name.as_ref().is_some_and(|name| skips.contains(name));
            if is_skipped || !rule.runs_in(stage) {
                continue;
            }
            let filter = rule
                .filter
                .as_ref()
                .and_then(|it| it.label_selector.as_ref());
            let path = || format!("spec.rules[{index}].filter.labelSelector");
            if filter.is_none() || matches(filter, pod, path)? {
                rules.push(rule);
            }
        }
        rules.sort_by_key(|rule| rule.definition().map(TransitionRuleDefinition::turn));
        Ok(rules)
    }

    /// The verdict in `status.details` on the pod of this name. There is none while it is in no stage.
    pub fn detail(&self, pod: &str) -> Option<&PodTransitionDetail> {
        let details = self.status.as_ref()?.details.as_ref()?;
        details.iter().find(|it| it.name.as_deref() == Some(pod))
    }
}

impl TransitionRule {
    /// The first that it has of `availablePolicy`, `labelCheck` and `webhook`. Kuperator ignores the
    /// others, and a rule with none.
    pub fn definition(&self) -> Option<TransitionRuleDefinition<'_>> {
        use TransitionRuleDefinition::{AvailablePolicy, LabelCheck, Webhook};
        let policy = self.available_policy.as_ref().map(AvailablePolicy);
        let labels = self.label_check.as_ref().map(LabelCheck);
        policy.or(labels).or(self.webhook.as_deref().map(Webhook))
    }

    pub(super) fn runs_in(&self, stage: &TransitionStage) -> bool {
        self.disabled != Some(true)
            && stage.label_prefix().is_some()
            && self.stage.as_ref().unwrap_or(&TransitionStage::PreCheck) == stage
            && self.definition().is_some()
            // Stock Kuperator registers no condition, so no pod meets one.
            && self.conditions.as_ref().is_none_or(Vec::is_empty)
    }
}

impl TransitionStage {
    /// Whether the pod's labels put it in this stage now. No pod is in an unknown stage.
    pub fn includes(&self, pod: &Pod) -> bool {
        let is_labelled = |prefix| pod.labels().keys().any(|key| is_under(key, prefix));
        self.label_prefix().is_some_and(is_labelled)
    }

    fn label_prefix(&self) -> Option<&'static str> {
        // By text, since `Other` may hold a known value.
        match Self::from(self.as_str()) {
            Self::PreCheck => Some(LIFECYCLE_PRE_CHECK_LABEL_PREFIX),
            Self::PostCheck => Some(LIFECYCLE_POST_CHECK_LABEL_PREFIX),
            Self::Other(_) => None,
        }
    }
}

impl LabelCheckRule {
    /// Whether the pod's labels match `requires`. Without it, no pod passes.
    pub fn passes(&self, pod: &Pod) -> Result<bool, TransitionError> {
        matches(self.requires.as_ref(), pod, || "requires".into())
    }
}

/// An absent selector matches nothing.
fn matches(
    selector: Option<&LabelSelector>,
    pod: &Pod,
    path: impl FnOnce() -> String,
) -> Result<bool, TransitionError> {
    let Some(selector) = selector else {
        return Ok(false);
    };
    selector::matches(selector, pod.metadata.labels.as_ref())
        .ok_or_else(|| TransitionError::InvalidSelector { path: path() })
}

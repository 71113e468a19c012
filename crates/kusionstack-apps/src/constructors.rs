//! Constructors of the common objects. Each gives one that Kuperator admits, if its arguments are
//! valid.

use k8s_openapi::api::core::v1::Container;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::build::{selector, template};

use crate::v1alpha1::{
    AvailableRule, ClientConfigBeta1, CollaSet, LabelCheckRule, PodTransitionRule, TransitionRule,
    TransitionRuleWebhook,
};

impl CollaSet {
    /// A CollaSet of one pod, which has these labels and runs this container.
    pub fn running(name: &str, labels: &[(&str, &str)], container: Container) -> Self {
        let mut set = Self::new(name, Default::default());
        set.spec.replicas = Some(1);
        set.spec.selector = Some(selector(labels));
        set.spec.template = Some(template(labels, container).into());
        set
    }
}

impl PodTransitionRule {
    /// Holds back operations on the pods with these labels until they pass all the rules.
    ///
    /// ```
    /// use kusionstack_apps::build::percent;
    /// use kusionstack_apps::v1alpha1::{PodTransitionRule, TransitionRule};
    ///
    /// let rules = [
    ///     TransitionRule::max_unavailable("budget", percent(25)),
    ///     TransitionRule::asking("drained", "http://drainer.shop.svc/drain"),
    /// ];
    /// let guard = PodTransitionRule::guarding("checkout", &[("app", "checkout")], rules);
    /// assert_eq!(guard.spec.rules.unwrap().len(), 2);
    /// ```
    pub fn guarding(
        name: &str,
        labels: &[(&str, &str)],
        rules: impl IntoIterator<Item = TransitionRule>,
    ) -> Self {
        let mut guard = Self::new(name, Default::default());
        guard.spec.selector = Some(selector(labels));
        guard.spec.rules = Some(rules.into_iter().collect());
        guard
    }
}

impl TransitionRule {
    /// A rule that lets at most `limit` pods be unavailable.
    pub fn max_unavailable(name: &str, limit: IntOrString) -> Self {
        let mut rule = Self::named(name);
        rule.available_policy = Some(AvailableRule {
            max_unavailable_value: Some(limit),
            ..AvailableRule::default()
        });
        rule
    }

    /// A rule that a pod passes once it has these labels.
    pub fn requiring(name: &str, labels: &[(&str, &str)]) -> Self {
        let mut rule = Self::named(name);
        let requires = Some(selector(labels));
        rule.label_check = Some(LabelCheckRule {
            requires,
            ..Default::default()
        });
        rule
    }

    /// A rule that asks the webhook at `url`.
    pub fn asking(name: &str, url: &str) -> Self {
        let mut rule = Self::named(name);
        rule.webhook = Some(Box::new(TransitionRuleWebhook {
            client_config: Some(ClientConfigBeta1 {
                url: url.to_owned(),
                ..ClientConfigBeta1::default()
            }),
            ..TransitionRuleWebhook::default()
        }));
        rule
    }

    fn named(name: &str) -> Self {
        Self {
            name: Some(name.to_owned()),
            ..Self::default()
        }
    }
}

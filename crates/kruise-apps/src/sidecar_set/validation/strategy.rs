//! The update and injection strategies.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::Check;
use kcrd_admission::checks::{count_or_percent, nonempty_selector, one_of};
use kcrd_core::Release;
use kcrd_core::internal::Path;

use super::rules;
use crate::shared::validation::{priority_strategy, scatter_strategy};
use crate::sidecar_set::common::SidecarSetUpdateStrategyType::RollingUpdate;
use crate::sidecar_set::sidecar::is_native;
use crate::sidecar_set::view::View;

pub(super) fn update_is_valid(set: View<'_>, check: &mut Check<'_>) {
    let at = Path::root("spec.updateStrategy");
    let Some(strategy) = set
        .update_strategy
        .filter(|it| it.type_ == Some(RollingUpdate))
    else {
        return;
    };
    if set
        .init_containers
        .iter()
        .any(|it| is_native(&it.container))
    {
        let message = "an init container with restartPolicy: Always rules out RollingUpdate, which is the default; set type: NotUpdate";
        check.fail(rules::NATIVE_SIDECAR_NO_ROLLING_UPDATE, at, message);
    }
    if let Some(selector) = &strategy.selector {
        if strategy
            .partition
            .as_ref()
            .is_some_and(|it| *it != IntOrString::Int(0))
        {
            let message = "selector and partition cannot go together; keep one";
            check.fail(rules::PARTITION_XOR_SELECTOR, at, message);
        }
        let at = at.field("selector");
        nonempty_selector(selector, rules::UPDATE_SELECTOR_VALID, at, check);
    }
    if let Some(partition) = &strategy.partition {
        let at = at.field("partition");
        count_or_percent(partition, rules::PARTITION_VALID, at, check);
    }
    if let Some(limit) = &strategy.max_unavailable {
        let at = at.field("maxUnavailable");
        count_or_percent(limit, rules::MAX_UNAVAILABLE_VALID, at, check);
    }
    if let Some(priority) = &strategy.priority_strategy {
        let at = at.field("priorityStrategy");
        priority_strategy(priority, rules::PRIORITY_STRATEGY, at, check);
    }
    if let Some(terms) = &strategy.scatter_strategy {
        let at = at.field("scatterStrategy");
        scatter_strategy(terms, rules::SCATTER_STRATEGY, at, check);
    }
}

pub(super) fn revision_is_valid(set: View<'_>, check: &mut Check<'_>) {
    let at = Path::root("spec.injectionStrategy.revision");
    let Some(revision) = set.injection_strategy.and_then(|it| it.revision.as_ref()) else {
        return;
    };
    if revision.revision_name.is_none() && revision.custom_version.is_none() {
        let message = "it names no revision; set revisionName or customVersion";
        check.fail(rules::REVISION_IDENTIFIED, at, message);
    }
    if revision.revision_name.as_deref() == Some("") {
        let message = "no revision has an empty name, and it wins over customVersion; name one or remove the field";
        let at = at.field("revisionName");
        check.fail(rules::REVISION_IDENTIFIED, at, message);
    }
    let policies: &[&str] = match check.config.is_at_least(Release::KruiseV1_8_4) {
        true => &["Always", "Partial"],
        false => &["Always"],
    };
    let (rule, at) = (rules::REVISION_POLICY, at.field("policy"));
    one_of(revision.policy.as_ref(), policies, rule, at, check);
}

//! The update and injection strategies.

use crd_support::internal::checks::{count_or_percent, nonempty_selector, one_of};
use crd_support::internal::{Check, Path};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::rules;
use crate::shared::validation::{priority_strategy, scatter_strategy};
use crate::sidecar_set::common::SidecarSetUpdateStrategyType::RollingUpdate;
use crate::sidecar_set::sidecar::is_native;
use crate::sidecar_set::v1beta1::SidecarSetSpec;

pub(super) fn update_is_valid(spec: &SidecarSetSpec, check: &mut Check<'_>) {
    let at = Path::root("spec.updateStrategy");
    let Some(strategy) = spec
        .update_strategy
        .as_ref()
        .filter(|it| it.type_ == Some(RollingUpdate))
    else {
        return;
    };
    if spec
        .init_containers
        .iter()
        .flatten()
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
            check.fail(
                rules::PARTITION_XOR_SELECTOR,
                at,
                "selector and partition cannot go together; keep one",
            );
        }
        nonempty_selector(
            selector,
            rules::UPDATE_SELECTOR_VALID,
            at.field("selector"),
            check,
        );
    }
    if let Some(partition) = &strategy.partition {
        count_or_percent(
            partition,
            rules::PARTITION_VALID,
            at.field("partition"),
            check,
        );
    }
    if let Some(limit) = &strategy.max_unavailable {
        count_or_percent(
            limit,
            rules::MAX_UNAVAILABLE_VALID,
            at.field("maxUnavailable"),
            check,
        );
    }
    if let Some(priority) = &strategy.priority_strategy {
        priority_strategy(
            priority,
            rules::PRIORITY_STRATEGY,
            at.field("priorityStrategy"),
            check,
        );
    }
    if let Some(terms) = &strategy.scatter_strategy {
        scatter_strategy(
            terms,
            rules::SCATTER_STRATEGY,
            at.field("scatterStrategy"),
            check,
        );
    }
}

pub(super) fn revision_is_valid(spec: &SidecarSetSpec, check: &mut Check<'_>) {
    let at = Path::root("spec.injectionStrategy.revision");
    let Some(revision) = spec
        .injection_strategy
        .as_ref()
        .and_then(|it| it.revision.as_ref())
    else {
        return;
    };
    if revision.revision_name.is_none() && revision.custom_version.is_none() {
        check.fail(
            rules::REVISION_IDENTIFIED,
            at,
            "it names no revision; set revisionName or customVersion",
        );
    }
    one_of(
        revision.policy.as_ref(),
        &["Always", "Partial"],
        rules::REVISION_POLICY,
        at.field("policy"),
        check,
    );
}

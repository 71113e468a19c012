//! Kubernetes' rules for the spec of its own StatefulSet, which the next release applies.

use k8s_openapi::api::apps::v1::StatefulSetSpec;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::{Check, checks};
use kcrd_core::internal::{Path, is_unset, percent};

use super::rules::STATEFUL_SPEC_CORE as RULE;
use crate::shared::workload_checks::runs_for_ever;

pub(super) fn is_valid(spec: &StatefulSetSpec, at: Path<'_>, check: &mut Check<'_>) {
    let (policy, policies) = (
        spec.pod_management_policy.as_ref(),
        ["OrderedReady", "Parallel"],
    );
    checks::one_of(
        policy,
        &policies,
        RULE,
        at.field("podManagementPolicy"),
        check,
    );
    has_valid_strategy(spec, at.field("updateStrategy"), check);
    if let Some(policy) = &spec.persistent_volume_claim_retention_policy {
        let at = at.field("persistentVolumeClaimRetentionPolicy");
        for (field, value) in [
            ("whenDeleted", &policy.when_deleted),
            ("whenScaled", &policy.when_scaled),
        ] {
            if !matches!(value.as_deref(), Some("Retain" | "Delete")) {
                let message = "it has no default here; use Retain or Delete";
                check.fail(RULE, at.field(field), message);
            }
        }
    }
    checks::at_least(
        spec.min_ready_seconds,
        0,
        RULE,
        at.field("minReadySeconds"),
        check,
    );
    let start = spec.ordinals.as_ref().and_then(|it| it.start);
    checks::at_least(start, 0, RULE, at.field("ordinals.start"), check);

    runs_for_ever(&spec.template, RULE, RULE, at.field("template"), check);
    let pod = spec.template.spec.as_ref();
    if check.config.template_no_defaults_gate && pod.is_none_or(|it| is_unset(&it.restart_policy)) {
        let message = "it has no default with the gate TemplateNoDefaults; use Always";
        check.fail(RULE, at.field("template.spec.restartPolicy"), message);
    }
}

fn has_valid_strategy(spec: &StatefulSetSpec, at: Path<'_>, check: &mut Check<'_>) {
    let Some(strategy) = &spec.update_strategy else {
        return;
    };
    let type_ = strategy.type_.as_deref();
    checks::one_of(
        type_,
        &["RollingUpdate", "OnDelete"],
        RULE,
        at.field("type"),
        check,
    );
    let Some(rolling) = &strategy.rolling_update else {
        return;
    };
    if type_ == Some("OnDelete") {
        let message = "it cannot go with OnDelete; remove it";
        check.fail(RULE, at.field("rollingUpdate"), message);
    } else if let Some(limit) = &rolling.max_unavailable {
        let at = at.field("rollingUpdate.maxUnavailable");
        checks::count_or_percent_to_100(limit, RULE, at, check);
        let is_zero = match limit {
            IntOrString::Int(count) => *count == 0,
            IntOrString::String(text) => percent::parse(text) == Some(0),
        };
        if is_zero {
            check.fail(RULE, at, "no pod could ever be updated; use 1 or more");
        }
    }
}

mod rules;
mod strategy;
mod update;

use crd_support::Convert;
use crd_support::internal::checks::{self, Name, items};
use crd_support::internal::percent::quoted;
use crd_support::internal::{Check, Rules, SPEC, is_unset};

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use self::rules::*;
use super::ordinals::reserved_range;
use super::v1alpha1;
use super::v1beta1::{StatefulSet, StatefulSetSpec};
use crate::shared::workload_checks::{
    TEMPLATE, has_stateful_template, has_valid_selector, makes_valid_claims, makes_valid_pods,
    runs_for_ever,
};

impl Rules for StatefulSet {
    fn on_create(&self, check: &mut Check<'_>) {
        let spec = &self.spec;
        checks::metadata(&self.metadata, Name::DnsLabel, METADATA, check);
        checks::at_least(
            spec.replicas,
            0,
            REPLICAS_NONNEGATIVE,
            SPEC.field("replicas"),
            check,
        );
        let (policies, at) = (
            ["OrderedReady", "Parallel"],
            SPEC.field("podManagementPolicy"),
        );
        checks::one_of(
            spec.pod_management_policy.as_ref(),
            &policies,
            POD_MANAGEMENT_POLICY,
            at,
            check,
        );
        has_valid_selector(&spec.selector, SELECTOR_REQUIRED, SELECTOR_VALID, check);
        has_valid_template(spec, check);
        strategy::has_valid_update_strategy(spec, check);
        strategy::has_valid_scale_strategy(spec, check);
        reserves_valid_ordinals(spec, check);
        has_whole_retention_policy(spec, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        checks::metadata_update(&self.metadata, &old.metadata, UPDATE_METADATA, check);
        update::changes_only_what_it_may(&self.spec, &old.spec, check);
    }
}

/// Kruise converts the objects first, which moves no field.
impl Rules for v1alpha1::StatefulSet {
    fn on_create(&self, check: &mut Check<'_>) {
        if let Ok(new) = self.convert() {
            new.object.on_create(check);
        }
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        if let (Ok(new), Ok(old)) = (self.convert(), old.convert()) {
            new.object.on_update(&old.object, check);
        }
    }
}

fn has_valid_template(spec: &StatefulSetSpec, check: &mut Check<'_>) {
    let (template, claims) = (&spec.template, &spec.volume_claim_templates);
    has_stateful_template(&spec.selector, template, TEMPLATE_CORE, TEMPLATE, check);
    runs_for_ever(
        template,
        RESTART_POLICY,
        NO_ACTIVE_DEADLINE,
        TEMPLATE,
        check,
    );
    makes_valid_pods(template, claims, POD_INVALID, TEMPLATE, check);
    makes_valid_claims(claims, CLAIM_INCOMPLETE, check);
}

fn reserves_valid_ordinals(spec: &StatefulSetSpec, check: &mut Check<'_>) {
    for (index, entry) in items(&spec.reserve_ordinals) {
        if reserved_range(entry).is_none() {
            let advice = "use an unquoted integer from 0 up, or a rising range such as \"3-5\"";
            let message = format!("{} is not valid; {advice}", quoted(entry));
            check.fail(
                RESERVE_ORDINALS,
                SPEC.item("reserveOrdinals", index),
                message,
            );
        }
    }
}

fn has_whole_retention_policy(spec: &StatefulSetSpec, check: &mut Check<'_>) {
    let Some(policy) = &spec.persistent_volume_claim_retention_policy else {
        return;
    };
    let at = SPEC.field("persistentVolumeClaimRetentionPolicy");
    for (field, value) in [
        ("whenDeleted", &policy.when_deleted),
        ("whenScaled", &policy.when_scaled),
    ] {
        if is_unset(value) {
            let message =
                "it has no default without the gate StatefulSetAutoDeletePVC; use Retain or Delete";
            check.fail(RETENTION_POLICY, at.field(field), message);
        }
        checks::one_of(
            value.as_ref(),
            &["Retain", "Delete"],
            RETENTION_POLICY,
            at.field(field),
            check,
        );
    }
}

mod rules;
mod strategy;
mod update;

use std::collections::HashSet;

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::checks::{self, Name, items};
use kcrd_admission::{Check, Rules, SPEC};
use kcrd_core::Release::KruiseV1_8_4;
use kcrd_core::internal::percent::quoted;
use kcrd_core::internal::{each_version, is_unset};

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use self::rules::*;
use super::ordinals::reserved_range;
use super::v1beta1::StatefulSetSpec;
use super::{v1alpha1, v1beta1};
use crate::shared::metadata::name_fits_revision_label;
use crate::shared::own_keys;
use crate::shared::workload_checks::{
    TEMPLATE, has_stateful_template, has_valid_selector, makes_valid_claims, runs_for_ever,
};

impl Rules for v1alpha1::StatefulSet {
    fn on_create(&self, check: &mut Check<'_>) {
        self.is_valid(check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        self.changes_only_what_it_may(old, check);
    }
}

impl Rules for v1beta1::StatefulSet {
    fn on_create(&self, check: &mut Check<'_>) {
        self.is_valid(check);
        strategy::has_valid_scale_strategy(&self.spec, check);
        reserves_valid_ordinals(&self.spec, check);
        has_whole_retention_policy(&self.spec, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        self.changes_only_what_it_may(old, check);
        update::keeps_resizable_claims(&self.spec, &old.spec, check);
    }
}

#[each_version]
impl version::StatefulSet {
    fn is_valid(&self, check: &mut Check<'_>) {
        let (metadata, spec, pod) = (&self.metadata, &self.spec, &self.spec.template);
        checks::metadata(metadata, Name::DnsLabel, METADATA, check);
        checks::finalizer_domains(metadata, METADATA, check);
        name_fits_revision_label(metadata, NAME_FITS_LABEL, check);
        let at = SPEC.field("replicas");
        checks::at_least(spec.replicas, 0, REPLICAS_NONNEGATIVE, at, check);
        let policy = spec.pod_management_policy.as_ref();
        let (policies, at) = (
            ["OrderedReady", "Parallel"],
            SPEC.field("podManagementPolicy"),
        );
        checks::one_of(policy, &policies, POD_MANAGEMENT_POLICY, at, check);
        has_valid_selector(&spec.selector, SELECTOR_REQUIRED, SELECTOR_VALID, check);
        has_stateful_template(&spec.selector, pod, TEMPLATE_CORE, TEMPLATE, check);
        runs_for_ever(pod, RESTART_POLICY, NO_ACTIVE_DEADLINE, TEMPLATE, check);
        own_keys::take_effect(("StatefulSet", metadata), pod, KEY_IGNORED, TEMPLATE, check);
        let claims = spec.volume_claim_templates.as_deref().unwrap_or_default();
        checks::server_takes_stateful_pods(pod, claims, POD_INVALID, TEMPLATE, check);
        makes_valid_claims(&spec.volume_claim_templates, CLAIM_INCOMPLETE, check);
        spec.has_valid_update_strategy(check);
    }
}

fn reserves_valid_ordinals(spec: &StatefulSetSpec, check: &mut Check<'_>) {
    let takes_ranges = check.config.is_at_least(KruiseV1_8_4);
    let mut seen = HashSet::new();
    for (index, entry) in items(&spec.reserve_ordinals) {
        let at = SPEC.item("reserveOrdinals", index);
        match (entry, reserved_range(entry)) {
            (IntOrString::String(_), _) if !takes_ranges => {
                let message = "a range needs Kruise 1.8; list each ordinal as an unquoted integer";
                check.fail(RESERVE_ORDINALS, at, message);
            }
            (_, None) => {
                let advice = "use an unquoted integer from 0 up, or a rising range such as \"3-5\"";
                let message = format!("{} is not valid; {advice}", quoted(entry));
                check.fail(RESERVE_ORDINALS, at, message);
            }
            (IntOrString::Int(ordinal), _) if !seen.insert(ordinal) => {
                let message = format!("{ordinal} is listed already; remove one");
                check.fail(RESERVE_ORDINALS_UNIQUE, at, message);
            }
            _ => {}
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
        let (rule, at) = (RETENTION_POLICY, at.field(field));
        checks::one_of(value.as_ref(), &["Retain", "Delete"], rule, at, check);
    }
}

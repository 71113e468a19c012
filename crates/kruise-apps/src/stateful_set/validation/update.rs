//! What an update may change.

use std::collections::HashMap;

use k8s_openapi::api::core::v1::PersistentVolumeClaim;
use kcrd_admission::checks::{self, items};
use kcrd_admission::{Check, SPEC};
use kcrd_core::internal::{Path, each_version, is_unset};

use super::rules::*;
use crate::shared::workload_checks::{changes_in_place, is_unchanged};
use crate::stateful_set::v1beta1::StatefulSetSpec;
use crate::stateful_set::v1beta1::VolumeClaimUpdateStrategyType::OnDelete;

#[each_version]
impl version::StatefulSet {
    pub(super) fn changes_only_what_it_may(&self, old: &Self, check: &mut Check<'_>) {
        checks::metadata_update(&self.metadata, &old.metadata, UPDATE_METADATA, check);
        let (new, old, rule) = (&self.spec, &old.spec, UPDATE_IMMUTABLE_FIELDS);
        let at = SPEC.field("selector");
        is_unchanged(&new.selector, &old.selector, rule, at, check);
        let at = SPEC.field("serviceName");
        is_unchanged(&new.service_name, &old.service_name, rule, at, check);
        let [policy, old_policy] = [new, old].map(|it| &it.pod_management_policy);
        let at = SPEC.field("podManagementPolicy");
        is_unchanged(policy, old_policy, rule, at, check);
        if new.pace().in_place_only {
            let (templates, fields) = (
                [&*new.template, &*old.template],
                ["image", "imagePullPolicy"],
            );
            // Kruise's validation has given the new template its defaults, whatever the gate.
            let defaults = [true, !check.config.template_no_defaults_gate];
            changes_in_place(templates, defaults, &fields, UPDATE_IN_PLACE_ONLY, check);
        }
    }
}

/// Claims that follow their templates can change only in size.
pub(super) fn keeps_resizable_claims(
    new: &StatefulSetSpec,
    old: &StatefulSetSpec,
    check: &mut Check<'_>,
) {
    // Kruise reads the old object's strategy here, having overwritten the new one's.
    let strategy = old.volume_claim_update_strategy.as_ref();
    let resizes = strategy.is_some_and(|it| !is_unset(&it.type_) && it.type_ != Some(OnDelete));
    if !resizes || !check.config.stateful_set_auto_resize_pvc_gate {
        return;
    }
    let (claims, before) = (
        items(&new.volume_claim_templates),
        items(&old.volume_claim_templates),
    );
    let (count, at) = (before.clone().count(), SPEC.field("volumeClaimTemplates"));
    if claims.clone().count() != count {
        let message =
            format!("claim templates cannot be added or removed; keep the {count} that there were");
        check.fail(UPDATE_CLAIMS_SAME_SET, at, message);
    }
    let by_name: HashMap<_, _> = before.map(|(_, it)| (&it.metadata.name, it)).collect();
    for (index, claim) in claims {
        let at = at.index(index);
        match by_name.get(&claim.metadata.name) {
            Some(old) => claim_stays_compatible(claim, old, at, check),
            None => {
                let message = "no claim template had this name; keep the old names";
                check.fail(UPDATE_CLAIMS_SAME_SET, at.field("metadata.name"), message);
            }
        }
    }
}

fn claim_stays_compatible(
    new: &PersistentVolumeClaim,
    old: &PersistentVolumeClaim,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let specs = [new, old].map(|it| it.spec.as_ref());
    let [modes, old_modes] = specs.map(|it| it?.access_modes.as_ref());
    is_unchanged(
        &modes,
        &old_modes,
        UPDATE_CLAIMS_COMPATIBLE,
        at.field("spec.accessModes"),
        check,
    );
    if let [Some(class), Some(old_class)] = specs.map(|it| it?.storage_class_name.as_ref()) {
        let at = at.field("spec.storageClassName");
        is_unchanged(class, old_class, UPDATE_CLAIMS_COMPATIBLE, at, check);
    }
}

//! What Kuperator admits in a CollaSet, although it cannot work.

use kcrd_admission::checks::{self, Name, items};
use kcrd_admission::{Check, Lookup, METADATA, SPEC};
use kube_core::ResourceExt;
use serde::Deserialize;
use serde_json::Value;

use super::{SCALE, UPDATE, context, rules};
use crate::inject::{first_pod, preview};
use crate::neighbours::{DECORATIONS, selecting};
use crate::v1alpha1::PersistentVolumeClaimRetentionPolicyType::Retain;
use crate::v1alpha1::{CollaSet, PodDecoration, PodNamingSuffixPolicy, PodUpdateStrategyType};

/// With more decorations than this, the last is named as the cause of an invalid pod.
const MOST_SUSPECTS: usize = 16;

pub(super) fn can_work(set: &CollaSet, check: &mut Check<'_>) {
    context_is_its_own(set, check);
    settings_are_read(set, check);
    can_let_go(set, check);
    let naming = set.spec.naming_strategy.as_ref();
    if naming.is_some_and(|it| {
        it.pod_naming_suffix_policy == Some(PodNamingSuffixPolicy::PersistentSequence)
    }) {
        sequence_names_work(set, check);
    }
    for (index, claim) in items(&set.spec.volume_claim_templates) {
        let at = SPEC.item("volumeClaimTemplates", index);
        checks::server_takes_claim(claim, rules::CLAIM_INCOMPLETE, at, check);
    }
}

fn context_is_its_own(set: &CollaSet, check: &mut Check<'_>) {
    let context = context(set);
    if !context.is_empty() && set.metadata.name.as_deref() != Some(context) {
        let message = "Kuperator's webhook refuses a ResourceContext whose ids belong to a CollaSet of another name, so this set gets no pods; remove it";
        check.fail(rules::CONTEXT_REFUSED, SCALE.field("context"), message);
    }
}

fn settings_are_read(set: &CollaSet, check: &mut Check<'_>) {
    let (scale, update) = (
        set.spec.scale_strategy.as_ref(),
        set.spec.update_strategy.as_ref(),
    );
    let delay = scale.and_then(|it| it.operation_delay_seconds);
    if delay > Some(0) && delay != update.and_then(|it| it.operation_delay_seconds) {
        let message = "Kuperator never reads it, and a scale-in waits for updateStrategy.operationDelaySeconds; set that instead";
        let at = SCALE.field("operationDelaySeconds");
        check.fail(rules::FIELD_IGNORED, at, message);
    }
    if set.spec.paused == Some(true) {
        let message = "Kuperator never reads it, and goes on scaling and updating; hold an update with a partition";
        check.fail(rules::FIELD_IGNORED, SPEC.field("paused"), message);
    }
    if update.is_some_and(|it| it.pod_upgrade_policy == Some(PodUpdateStrategyType::InPlaceOnly)) {
        let message = "stock Kuperator acts as for InPlaceIfPossible, and recreates a pod that it cannot update in place; use that policy";
        let at = UPDATE.field("podUpgradePolicy");
        check.fail(rules::FIELD_IGNORED, at, message);
    }
}

fn can_let_go(set: &CollaSet, check: &mut Check<'_>) {
    let (Some(selector), Some(scale)) = (&set.spec.selector, &set.spec.scale_strategy) else {
        return;
    };
    let retention = scale.persistent_volume_claim_retention_policy.as_ref();
    let harm = if selector.match_labels.iter().any(|it| !it.is_empty()) {
        return;
    } else if retention.is_some_and(|it| it.when_deleted == Some(Retain)) {
        "deletes the claims with the set, although whenDeleted is Retain"
    } else if scale.pod_to_exclude.iter().any(|it| !it.is_empty()) {
        "does not let go of the pods in podToExclude"
    } else {
        return;
    };
    let message =
        format!("without matchLabels, Kuperator {harm}; add one of the template's labels there");
    check.fail(rules::RELEASE_NEEDS_LABELS, SPEC.field("selector"), message);
}

fn sequence_names_work(set: &CollaSet, check: &mut Check<'_>) {
    let last = set.spec.replicas.unwrap_or(0).max(1) - 1;
    if let Some(name) = &set.metadata.name
        && Name::DnsSubdomain.allows(name)
        && !Name::DnsLabel.allows(&format!("{name}-{last}"))
    {
        let message = "with PersistentSequence, a pod's name is its hostname too, so it can have no dot and at most 63 characters; choose another name";
        check.fail(rules::NAME_FITS_HOSTNAME, METADATA.field("name"), message);
    }
    if set.pods_to_delete().next().is_some() {
        let message = "with PersistentSequence, a new pod has the name of the deleted one, and is deleted in its turn; remove each name once its pod is gone";
        check.fail(rules::DELETE_REPEATS, SCALE.field("podToDelete"), message);
    }
}

pub(super) fn decorations_fit(set: &CollaSet, others: &dyn Lookup, check: &mut Check<'_>) {
    let found = selecting(&first_pod(set).metadata, &DECORATIONS, others);
    let decode = |it: &&Value| PodDecoration::deserialize(*it).ok();
    let decorations = Vec::from_iter(found.iter().filter_map(decode));
    if decorations.is_empty() {
        return;
    }
    let named = |name: &str| found.iter().find(|it| it["metadata"]["name"] == name);
    let (decorated, at) = (preview(set, &decorations), SPEC.field("template"));
    for conflict in &decorated.conflicts {
        if let Some(decoration) = named(&conflict.decoration) {
            let message = format!("{conflict}; give one of the two another name or key");
            check.fail_beside(rules::DECORATION_CONFLICT, at, decoration, message);
        }
    }
    // A template that is invalid by itself has findings of its own.
    if decorated.invalid.is_empty() || !preview(set, []).invalid.is_empty() {
        return;
    }
    let is_cause = |name: &&String| {
        let rest = decorations.iter().filter(|it| it.name_any() != **name);
        preview(set, rest).invalid.len() < decorated.invalid.len()
    };
    let suspects = decorated.injected.iter().rev();
    let cause = suspects
        .take(MOST_SUSPECTS)
        .find(is_cause)
        .or(decorated.injected.last());
    if let Some((name, decoration)) = cause.and_then(|name| Some((name, named(name)?))) {
        for problem in &decorated.invalid {
            let message =
                format!("with the PodDecoration {name:?}, no pod can be created: {problem}");
            check.fail_beside(rules::DECORATED_POD_INVALID, at, decoration, message);
        }
    }
}

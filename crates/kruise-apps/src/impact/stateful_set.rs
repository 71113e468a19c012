//! A change to a StatefulSet.

use k8s_rules::Path;
use kcrd_core::OperatorConfig;
use kcrd_core::impact::build::{Brakes, effect, hang};

use super::claims::{self, Alteration, ClaimChange};
use super::revision::{Policy, Setting};
use super::{Effect, Impact};
use crate::v1beta1::{
    PersistentVolumeClaimRetentionPolicyType, PodUpdateStrategyType,
    RollingUpdateStatefulSetStrategy, StatefulSet, StatefulSetSpec, VolumeClaimUpdateStrategyType,
};

pub(super) fn of_root(
    new: &StatefulSet,
    old: &StatefulSet,
    config: &OperatorConfig,
) -> Vec<Impact> {
    let (new, old) = (&new.spec, &old.spec);
    let replicas = [new.replicas, old.replicas];
    let setting = Setting::of_root([&new.template, &old.template], replicas, config);
    effects(new, old, &setting, condemned(new, old, config))
}

/// `deletion` is the effect of other ordinals.
pub(super) fn effects(
    new: &StatefulSetSpec,
    old: &StatefulSetSpec,
    setting: &Setting<'_>,
    deletion: Option<Impact>,
) -> Vec<Impact> {
    let config = setting.config;
    let mut held = brakes(new);
    let mut staying = None;
    if setting.replicas.is_some() {
        let running = old.ordinals_in_use(config);
        let wanted = new.ordinals_in_use(config);
        staying = Some(wanted.shared_with(&running));
        if rolling(new).is_none_or(|it| it.unordered_update.is_none()) {
            held.partition = wanted.lowest(held.partition).shared_with(&running);
        }
    }
    if staying == Some(0) {
        return setting.for_new_pods().into_iter().chain(deletion).collect();
    }
    let lists = [&new.volume_claim_templates, &old.volume_claim_templates];
    let claims = claims::changes(lists, setting);
    // Kruise looks at the pods' volumes before it scales in, and at their claims' specs afterwards.
    let deletion = deletion.filter(|_| claims.iter().all(|it| it.alteration != Alteration::Added));
    let claims = claims.into_iter().map(|it| of_claim(it, new, config));
    let (mut effects, others): (Vec<_>, Vec<_>) = claims.partition(|it| it.hazard.is_some());
    if effects.is_empty() {
        effects.extend(match &setting.revision {
            Some(revision) => Some(held.limit(revision.under(policy(new), None), staying)),
            None => brakes(new).lifted(brakes(old), setting.at.field("spec.updateStrategy")),
        });
        effects.extend(others.into_iter().map(|it| held.limit(it, staying)));
    }
    effects.extend(deletion);
    effects
}

fn rolling(spec: &StatefulSetSpec) -> Option<&RollingUpdateStatefulSetStrategy> {
    spec.update_strategy.as_ref()?.rolling_update.as_ref()
}

fn policy(spec: &StatefulSetSpec) -> Policy {
    match rolling(spec).and_then(|it| it.pod_update_policy.as_ref()) {
        _ if brakes(spec).on_delete => Policy::OnDelete,
        Some(PodUpdateStrategyType::InPlaceIfPossible) => Policy::InPlaceIfPossible,
        Some(PodUpdateStrategyType::InPlaceOnly) => Policy::InPlaceOnly,
        _ => Policy::Recreate,
    }
}

fn brakes(spec: &StatefulSetSpec) -> Brakes {
    let pace = spec.pace();
    Brakes {
        on_delete: pace.on_delete,
        paused: pace.paused,
        partition: pace.partition,
        selective: false,
    }
}

/// A claim outlives its pod, so a new pod of the same ordinal gets the old one.
fn of_claim(change: ClaimChange, spec: &StatefulSetSpec, config: &OperatorConfig) -> Impact {
    let ClaimChange {
        name,
        alteration,
        at,
    } = change;
    let strategy = spec.volume_claim_update_strategy.as_ref();
    let follows = config.stateful_set_auto_resize_pvc_gate
        && !brakes(spec).on_delete
        && strategy
            .is_some_and(|it| it.type_ == Some(VolumeClaimUpdateStrategyType::OnPodRollingUpdate));
    let what = match alteration {
        Alteration::Added => {
            let message = format!(
                "the update cannot finish: Kruise tries to add the claim {name:?} to the running pods, which the API server refuses, and goes no further; delete each pod by hand after this change"
            );
            return hang(at, message);
        }
        Alteration::Incompatible if follows => {
            let message = format!(
                "the update cannot finish: Kruise can change only the size of the claims {name:?}, and waits for them to be deleted; keep their class and access modes"
            );
            return hang(at, message);
        }
        Alteration::Grown if follows => {
            let message = format!(
                "the claims {name:?} of running pods are expanded, if their storage class allows it"
            );
            return effect(Effect::InPlace, at, message);
        }
        Alteration::Removed => {
            let message = format!(
                "the claims {name:?} stay, and a pod lets go of its own when it is recreated"
            );
            return effect(Effect::NewPodsOnly, at, message);
        }
        Alteration::Grown => "keep their old size",
        Alteration::Incompatible | Alteration::Other => "stay as they are",
    };
    let message = format!(
        "the claims {name:?} that exist {what}, even if their pods are recreated; only new claims follow the template"
    );
    effect(Effect::NewPodsOnly, at, message)
}

/// The running pods whose ordinals the new spec does not use.
fn condemned(
    new: &StatefulSetSpec,
    old: &StatefulSetSpec,
    config: &OperatorConfig,
) -> Option<Impact> {
    let (wanted, running) = (new.ordinals_in_use(config), old.ordinals_in_use(config));
    let total = running.shared_with(&running);
    let count = total - wanted.shared_with(&running);
    if count <= 0 {
        return None;
    }
    let (field, cause) = if new.reserve_ordinals != old.reserve_ordinals {
        ("spec.reserveOrdinals", "the change in reserved ordinals")
    } else if new.first_ordinal(config) != old.first_ordinal(config) {
        ("spec.ordinals", "the new first ordinal")
    } else {
        ("spec.replicas", "scaling in")
    };
    let retention = new.persistent_volume_claim_retention_policy.as_ref();
    let deletes_claims = config.stateful_set_auto_delete_pvc_gate
        && new.volume_claim_templates.iter().flatten().next().is_some()
        && retention.is_some_and(|it| {
            it.when_scaled == Some(PersistentVolumeClaimRetentionPolicyType::Delete)
        });
    let claims = if deletes_claims {
        ", and their claims with them"
    } else {
        ""
    };
    let message = format!("{cause} deletes {count} of {total} running pods{claims}");
    Some(effect(Effect::Delete, Path::root(field), message).with_pods(Some(count)))
}

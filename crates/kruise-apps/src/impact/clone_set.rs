//! A change to a CloneSet.

use std::collections::HashSet;

use k8s_rules::Path;
use kcrd_core::OperatorConfig;
use kcrd_core::impact::build::{Brakes, effect, scaled_in};
use kcrd_core::internal::partition::{held_back, scaled_up};

use super::claims::{self, Alteration, ClaimChange};
use super::revision::{Policy, Setting};
use super::{Effect, Impact};
use crate::v1alpha1::{CloneSet, CloneSetSpec, CloneSetUpdateStrategyType};

pub(super) fn of_root(new: &CloneSet, old: &CloneSet, config: &OperatorConfig) -> Vec<Impact> {
    let (new, old) = (&new.spec, &old.spec);
    let replicas = Some([new.replicas, old.replicas]);
    let setting = Setting::of_root([&new.template, &old.template], replicas, config);
    let mut effects = effects(new, old, &setting);
    if let Some([wanted, running]) = setting.replicas {
        let mut removals = Vec::from_iter(scaled_in(wanted, running));
        removals.extend(listed_for_deletion(new, old, (running - wanted).max(0)));
        effects.extend(removals.into_iter().map(|it| with_claims(it, old)));
    }
    effects
}

pub(super) fn effects(
    new: &CloneSetSpec,
    old: &CloneSetSpec,
    setting: &Setting<'_>,
) -> Vec<Impact> {
    let staying = setting.replicas.map(|[new, old]| new.min(old));
    if staying == Some(0) {
        let message = "no running pod stays, so only new pods get the change";
        let revision = setting.revision.iter();
        return Vec::from_iter(
            revision.map(|it| effect(Effect::NewPodsOnly, it.at.clone(), message)),
        );
    }
    let lists = [&new.volume_claim_templates, &old.volume_claim_templates];
    let claims = claims::changes(lists, setting.at, setting.config);
    let total = setting.replicas.map_or(100, |[new, _]| new);
    let (policy, held) = (policy(new), brakes(new, total));
    let mut effects = Vec::new();
    let mut keeps_claims = true;
    if let Some(revision) = &setting.revision {
        let minds_claims = setting.config.recreate_pod_when_claims_change_gate
            && policy != Policy::InPlaceOnly
            && !claims.is_empty();
        let obstacle = minds_claims.then_some("the claim templates changed too");
        let update = revision.under(policy, obstacle);
        keeps_claims = update.effect != Effect::Recreate;
        let update = held.limit(with_claims(update, old), staying);
        effects = after_surge(update, [new, old], setting);
    } else {
        let at = setting.at.field("updateStrategy");
        effects.extend(held.lifted(brakes(old, total), at));
    }
    if keeps_claims {
        effects.extend(claims.into_iter().map(kept_claim));
    }
    effects
}

fn policy(spec: &CloneSetSpec) -> Policy {
    match spec
        .update_strategy
        .as_ref()
        .and_then(|it| it.type_.as_ref())
    {
        Some(CloneSetUpdateStrategyType::OnDelete) => Policy::OnDelete,
        Some(CloneSetUpdateStrategyType::InPlaceIfPossible) => Policy::InPlaceIfPossible,
        Some(CloneSetUpdateStrategyType::InPlaceOnly) => Policy::InPlaceOnly,
        _ => Policy::Recreate,
    }
}

fn brakes(spec: &CloneSetSpec, total: i32) -> Brakes {
    let strategy = spec.update_strategy.as_ref();
    Brakes {
        on_delete: policy(spec) == Policy::OnDelete,
        paused: strategy.is_some_and(|it| it.paused == Some(true)),
        partition: held_back(strategy.and_then(|it| it.partition.as_ref()), total),
        selective: false,
    }
}

/// The update, and then the replacement of pods by those that `maxSurge` adds.
///
/// Kruise creates the extra pods before it updates any, and they count as updated. So as many old
/// pods are deleted in the end, and not updated in place.
fn after_surge(
    mut update: Impact,
    [spec, old]: [&CloneSetSpec; 2],
    setting: &Setting<'_>,
) -> Vec<Impact> {
    let [wanted, running] = setting.replicas.unwrap_or([100; 2]);
    let surge = spec
        .update_strategy
        .as_ref()
        .and_then(|it| it.max_surge.as_ref());
    let surge = surge.and_then(|it| scaled_up(it, wanted)).unwrap_or(0);
    if update.effect != Effect::InPlace || surge <= 0 {
        return vec![update];
    }
    let at = setting.at.field("updateStrategy.maxSurge");
    let reached = match update.pods {
        Some(0) => {
            update.message += "; maxSurge then replaces some of them instead";
            return vec![update];
        }
        Some(reached) => reached,
        None => {
            let message = "maxSurge replaces some of the running pods with new ones";
            return vec![
                update,
                with_claims(effect(Effect::Recreate, at, message), old),
            ];
        }
    };
    // Pods that a scale-in leaves over take the place of extra ones.
    let replaced = surge.min(reached) - (running - wanted).max(0);
    if replaced <= 0 {
        return vec![update];
    }
    let message = format!("maxSurge replaces {replaced} of {running} running pods with new ones");
    let replacement =
        with_claims(effect(Effect::Recreate, at, message), old).with_pods(Some(replaced));
    if replaced == reached {
        return vec![replacement];
    }
    let rest = reached - replaced;
    update.message =
        update
            .message
            .replacen("running pods", &format!("{rest} of the running pods"), 1);
    vec![update.with_pods(Some(rest)), replacement]
}

/// The pods that are new in `podsToDelete`, but for the `absorbed` ones that a scale-in takes.
fn listed_for_deletion(new: &CloneSetSpec, old: &CloneSetSpec, absorbed: i32) -> Option<Impact> {
    let [new, old] = [new, old].map(|spec| {
        let lists = spec.scale_strategy.iter().flat_map(|it| &it.pods_to_delete);
        HashSet::<&String>::from_iter(lists.flatten())
    });
    let count = i32::try_from(new.difference(&old).count()).ok()? - absorbed;
    (count > 0).then(|| {
        let message = format!("new pods replace {count} of the pods that this names");
        let at = Path::root("spec.scaleStrategy.podsToDelete");
        effect(Effect::Recreate, at, message).with_pods(Some(count))
    })
}

/// A CloneSet deletes a pod's claims with the pod.
fn with_claims(mut impact: Impact, old: &CloneSetSpec) -> Impact {
    let has_claims = old.volume_claim_templates.iter().flatten().next().is_some();
    if has_claims && impact.effect >= Effect::Delete {
        impact.message += ", and their claims are deleted with them";
    }
    impact
}

fn kept_claim(
    ClaimChange {
        name,
        alteration,
        at,
    }: ClaimChange,
) -> Impact {
    let what = match alteration {
        Alteration::Added => format!("running pods do not get the claim {name:?}"),
        Alteration::Removed => format!("running pods keep their claims {name:?}"),
        Alteration::Grown => format!("running pods keep their claims {name:?} at the old size"),
        _ => format!("running pods keep their claims {name:?} as they are"),
    };
    let message = format!("{what}; only a pod that is created anew follows the claim templates");
    effect(Effect::NewPodsOnly, at, message)
}

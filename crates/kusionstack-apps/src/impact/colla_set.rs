//! A change to a CollaSet.

use std::collections::HashMap;

use k8s_rules::{FieldPath, Path};
use kcrd_core::Workload;
use kcrd_core::impact::build::{Brakes, effect, for_new_pods, listed_for_deletion, scaled_in};
use kcrd_core::internal::pods::Part;
use kcrd_core::internal::selector;

use super::{Effect, Hazard, Impact, differences, is_image};
use crate::inject::first_pod;
use crate::v1alpha1::{
    CollaSet, PersistentVolumeClaimRetentionPolicyType, PodUpdateStrategyType, ScaleStrategy,
};

const CLAIMS: Path<'static> = Path::root("spec.volumeClaimTemplates");
const SCALE: Path<'static> = Path::root("spec.scaleStrategy");

pub(super) fn effects(new: &CollaSet, old: &CollaSet) -> Vec<Impact> {
    let [wanted, running] = [new, old].map(|it| it.spec.replicas.unwrap_or(0).max(0));
    let labels = first_pod(old).metadata.labels;
    let selects = new
        .spec
        .selector
        .as_ref()
        .and_then(|it| selector::matches(it, labels.as_ref()));
    if running > 0 && new.spec.selector != old.spec.selector && selects == Some(false) {
        let message = "running pods no longer match, so the set lets go of them, and they run on beside its new pods";
        return vec![effect(
            Effect::NewPodsOnly,
            Path::root("spec.selector"),
            message,
        )];
    }
    let mut effects = update(new, old, wanted.min(running));
    let has_claims = old
        .spec
        .volume_claim_templates
        .iter()
        .any(|it| !it.is_empty());
    effects.extend(scaled_in(wanted, running).map(|mut it| {
        if has_claims && !retains_claims(new) {
            it.message += ", and their claims are deleted with them";
        }
        it
    }));
    let deleted = [new, old].map(|it| listed(it, |it| &it.pod_to_delete));
    let at = SCALE.field("podToDelete");
    effects.extend(listed_for_deletion(deleted, running - wanted, at));
    let [excluded, before] = [new, old].map(|it| listed(it, |it| &it.pod_to_exclude));
    if !excluded.is_empty() && excluded != before {
        let message = "the pods that this names leave the set and run on";
        let at = SCALE.field("podToExclude");
        effects.push(effect(Effect::NewPodsOnly, at, message));
    }
    effects
}

/// Whether an update takes a pod out of service before its successor serves.
pub(super) fn takes_pods_out(set: &CollaSet) -> bool {
    policy(set) != Some(&PodUpdateStrategyType::Replace)
}

fn update(new: &CollaSet, old: &CollaSet, staying: i32) -> Vec<Impact> {
    let at = Path::root("spec.template");
    let changed = differences(&new.template(), &old.template(), Part::Template, at);
    let claims = Claims::between(new, old);
    let Some(first) = changed
        .first()
        .or(claims.replaced.first().map(|it| &it.1))
        .or(claims.added.first())
    else {
        let lifted = brakes(new).lifted(brakes(old), Path::root("spec.updateStrategy"));
        return Vec::from_iter(lifted.filter(|_| staying > 0));
    };
    if staying == 0 {
        return vec![for_new_pods(first.clone())];
    }
    let is_metadata =
        |path: &FieldPath| path.segments().get(2).and_then(|it| it.name()) == Some("metadata");
    let fixed = changed.iter().find(|it| !is_metadata(it) && !is_image(it));
    let (what, at, how) = match (policy(new), fixed, claims.replaced.first()) {
        (Some(PodUpdateStrategyType::Replace), ..) => (
            Effect::Recreate,
            first,
            "replaced, each once its successor is available",
        ),
        (Some(PodUpdateStrategyType::Recreate), ..) => (
            Effect::Recreate,
            first,
            "recreated, as the strategy has it for every change",
        ),
        (_, Some(at), _) => (
            Effect::Recreate,
            at,
            "recreated, because this cannot change in a running pod",
        ),
        (_, _, Some((_, at))) => (
            Effect::Recreate,
            at,
            "recreated, because a claim template changed",
        ),
        _ => match changed.iter().find(|it| is_image(it)) {
            Some(at) => (
                Effect::InPlace,
                at,
                "updated in place, and the containers concerned restart",
            ),
            None => (
                Effect::InPlace,
                first,
                "updated in place, and no container restarts",
            ),
        },
    };
    let update = effect(what, at.clone(), format!("running pods are {how}"));
    let mut update = brakes(new).limit(update, Some(staying));
    if takes_pods_out(new) && staying > 1 && update.pods == Some(staying) {
        update.message += &format!(
            "; all {staying} leave service at once, unless a PodTransitionRule holds some back"
        );
        update = update.with_hazard(Hazard::AllAtOnce);
    }
    if new.spec.paused == Some(true) {
        update.message += "; Kuperator ignores spec.paused";
    }
    let mut effects = vec![update];
    effects.extend(claims.effects(what, new));
    effects
}

/// The claim templates that changed.
#[derive(Default)]
struct Claims {
    /// Each name that has another template, or none.
    replaced: Vec<(String, FieldPath)>,
    added: Vec<FieldPath>,
}

impl Claims {
    fn between(new: &CollaSet, old: &CollaSet) -> Self {
        let [new, old] =
            [new, old].map(|it| Vec::from_iter(it.spec.volume_claim_templates.iter().flatten()));
        let mut left: HashMap<_, _> = old.iter().map(|it| (&it.metadata.name, it)).collect();
        let mut claims = Self::default();
        let name = |name: &Option<String>| name.clone().unwrap_or_default();
        for (index, claim) in new.iter().enumerate() {
            let at = CLAIMS.index(index);
            match left.remove(&claim.metadata.name) {
                Some(before) => {
                    let first = differences(claim, before, Part::Claim, at)
                        .into_iter()
                        .next();
                    claims
                        .replaced
                        .extend(first.map(|at| (name(&claim.metadata.name), at)));
                }
                None => claims.added.push(at.into()),
            }
        }
        let removed = old.iter().filter(|it| left.contains_key(&it.metadata.name));
        claims
            .replaced
            .extend(removed.map(|it| (name(&it.metadata.name), CLAIMS.into())));
        claims
    }

    /// Kuperator never changes a claim. It makes another, even for a new size.
    fn effects(self, update: Effect, set: &CollaSet) -> Vec<Impact> {
        let replaced = self.replaced.into_iter().map(|(name, at)| {
            let message = if at.segments().len() == 2 {
                format!("the claims {name:?} are deleted with their data")
            } else if retains_claims(set) && takes_pods_out(set) {
                let message = format!("each pod gets a new, empty claim {name:?}, and the old one is left behind with its data");
                return effect(Effect::Recreate, at, message);
            } else {
                format!("each pod gets a new, empty claim {name:?}, and the old one is deleted with its data; to keep the data, change the claims themselves and leave the template")
            };
            effect(Effect::Recreate, at, message).with_hazard(Hazard::DeletesData)
        });
        let message = "running pods do not get this claim; only a pod that is created anew does";
        let added = self.added.into_iter().filter(|_| update == Effect::InPlace);
        replaced
            .chain(added.map(|at| effect(Effect::NewPodsOnly, at, message)))
            .collect()
    }
}

fn policy(set: &CollaSet) -> Option<&PodUpdateStrategyType> {
    set.spec
        .update_strategy
        .as_ref()?
        .pod_upgrade_policy
        .as_ref()
}

fn brakes(set: &CollaSet) -> Brakes {
    Brakes {
        partition: set.held().unwrap_or(0),
        selective: set.is_by_label(),
        ..Brakes::default()
    }
}

fn retains_claims(set: &CollaSet) -> bool {
    let scale = set.spec.scale_strategy.as_ref();
    let policy = scale.and_then(|it| it.persistent_volume_claim_retention_policy.as_ref());
    policy
        .is_some_and(|it| it.when_scaled == Some(PersistentVolumeClaimRetentionPolicyType::Retain))
}

fn listed(set: &CollaSet, list: fn(&ScaleStrategy) -> &Option<Vec<String>>) -> &[String] {
    let scale = set.spec.scale_strategy.as_ref();
    scale.and_then(|it| list(it).as_deref()).unwrap_or_default()
}

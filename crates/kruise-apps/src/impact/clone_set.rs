//! A change to a CloneSet.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_rules::Path;
use kcrd_core::OperatorConfig;
use kcrd_core::impact::build::{Brakes, effect, listed_for_deletion, scaled_in};
use kcrd_core::internal::each_version;
use kcrd_core::internal::partition::{held_back, scaled_up};
use serde_json::Value;

use super::claims::{self, Alteration, ClaimChange};
use super::revision::{Policy, Setting};
use super::{Effect, Impact};

/// What a spec of either version says about the update of its pods.
pub(super) struct Update<'a> {
    policy: Policy,
    paused: bool,
    pub partition: Option<&'a IntOrString>,
    max_surge: Option<&'a IntOrString>,
    /// The path of the struct that holds those settings.
    pub at: &'static str,
    claims: Value,
}

#[each_version(unreleased)]
impl version::CloneSetSpec {
    pub(super) fn update(&self) -> Update<'_> {
        Update {
            policy: match self.pod_update_policy() {
                _ if self.is_on_delete() => Policy::OnDelete,
                Some("InPlaceIfPossible") => Policy::InPlaceIfPossible,
                Some("InPlaceOnly") => Policy::InPlaceOnly,
                _ => Policy::Recreate,
            },
            paused: self.is_paused(),
            partition: self.partition(),
            max_surge: self.rolling_update().and_then(|it| it.max_surge.as_ref()),
            at: Self::ROLLING_UPDATE,
            claims: serde_json::to_value(&self.volume_claim_templates).unwrap_or_default(),
        }
    }
}

#[each_version(unreleased)]
impl version::CloneSet {
    pub(super) fn effects(&self, old: &Self, config: &OperatorConfig) -> Vec<Impact> {
        let (new, old) = (&self.spec, &old.spec);
        let replicas = [new.replicas, old.replicas];
        let setting = Setting::of_root([&new.template, &old.template], replicas, config);
        let before = old.update();
        let [wanted, running] = setting.replicas.unwrap_or_default();
        let at = Path::root("spec.scaleStrategy.podsToDelete");
        let lists = [new.pods_to_delete(), old.pods_to_delete()];
        let removals = [
            scaled_in(wanted, running),
            listed_for_deletion(lists, running - wanted, at),
        ];
        let mut effects = effects(&new.update(), &before, &setting);
        effects.extend(
            removals
                .into_iter()
                .flatten()
                .map(|it| before.with_claims(it)),
        );
        effects
    }
}

pub(super) fn effects(new: &Update<'_>, old: &Update<'_>, setting: &Setting<'_>) -> Vec<Impact> {
    let staying = setting.replicas.map(|[new, old]| new.min(old));
    if staying == Some(0) {
        return setting.for_new_pods();
    }
    let claims = claims::changes([&new.claims, &old.claims], setting);
    let total = setting.replicas.map_or(100, |[new, _]| new);
    let held = new.brakes(total);
    let mut effects = Vec::new();
    let mut keeps_claims = true;
    if let Some(revision) = &setting.revision {
        let minds_claims = setting.config.recreate_pod_when_claims_change_gate
            && new.policy != Policy::InPlaceOnly
            && !claims.is_empty();
        let obstacle = minds_claims.then_some("the claim templates changed too");
        let update = revision.under(new.policy, obstacle);
        keeps_claims = update.effect != Effect::Recreate;
        let update = held.limit(old.with_claims(update), staying);
        effects = after_surge(update, [new, old], setting);
    } else {
        effects.extend(held.lifted(old.brakes(total), setting.at.field("spec.updateStrategy")));
    }
    if keeps_claims {
        effects.extend(claims.into_iter().map(kept_claim));
    }
    effects
}

impl Update<'_> {
    fn brakes(&self, total: i32) -> Brakes {
        Brakes {
            on_delete: self.policy == Policy::OnDelete,
            paused: self.paused,
            partition: held_back(self.partition, total),
            selective: false,
        }
    }

    /// A CloneSet deletes a pod's claims with the pod.
    fn with_claims(&self, mut impact: Impact) -> Impact {
        if self.claims.get(0).is_some() && impact.effect >= Effect::Delete {
            impact.message += ", and their claims are deleted with them";
        }
        impact
    }
}

/// The update, and then the replacement of pods by those that `maxSurge` adds.
///
/// Kruise creates the extra pods before it updates any, and they count as updated. So as many old
/// pods are deleted in the end, and not updated in place.
fn after_surge(
    mut update: Impact,
    [new, old]: [&Update<'_>; 2],
    setting: &Setting<'_>,
) -> Vec<Impact> {
    let [wanted, running] = setting.replicas.unwrap_or([100; 2]);
    let surge = new.max_surge.and_then(|it| scaled_up(it, wanted));
    let Some(surge) = surge.filter(|it| *it > 0 && update.effect == Effect::InPlace) else {
        return vec![update];
    };
    let replacement = |pods: &str| {
        let message = format!("maxSurge replaces {pods} running pods with new ones");
        let at = setting.at.field(new.at);
        old.with_claims(effect(Effect::Recreate, at.field("maxSurge"), message))
    };
    let reached = match update.pods {
        Some(0) => {
            update.message += "; maxSurge then replaces some of them instead";
            return vec![update];
        }
        Some(reached) => reached,
        None => return vec![update, replacement("some of the")],
    };
    // Pods that a scale-in leaves over take the place of extra ones.
    let replaced = surge.min(reached) - (running - wanted).max(0);
    if replaced <= 0 {
        return vec![update];
    }
    let replacement = replacement(&format!("{replaced} of {running}")).with_pods(Some(replaced));
    let rest = reached - replaced;
    if rest == 0 {
        return vec![replacement];
    }
    update.message = format!("{rest} of the {}", update.message);
    vec![update.with_pods(Some(rest)), replacement]
}

fn kept_claim(change: ClaimChange) -> Impact {
    let name = change.name;
    let what = match change.alteration {
        Alteration::Added => format!("running pods do not get the claim {name:?}"),
        Alteration::Removed => format!("running pods keep their claims {name:?}"),
        Alteration::Grown => format!("running pods keep their claims {name:?} at the old size"),
        _ => format!("running pods keep their claims {name:?} as they are"),
    };
    let message = format!("{what}; only a pod that is created anew follows the claim templates");
    effect(Effect::NewPodsOnly, change.at, message)
}

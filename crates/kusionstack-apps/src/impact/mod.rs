//! What a change to a CollaSet or a PodDecoration does to the pods that are running. Needs the feature
//! `validate`.
//!
//! It takes every running pod to be on the old object's revision. It follows the source of Kuperator
//! 0.7.4, and has not been compared with a running one.
//!
//! ```
//! use kusionstack_apps::impact::{self, Effect, Hazard};
//!
//! let web = |image: &str| serde_json::json!({
//!     "apiVersion": "apps.kusionstack.io/v1alpha1", "kind": "CollaSet", "metadata": { "name": "web" },
//!     "spec": { "replicas": 3, "template": { "spec": { "containers": [{ "name": "web", "image": image }] } } },
//! });
//! let impact = impact::of_json(&web("web:1.5"), &web("web:1.4")).unwrap();
//! assert_eq!((impact.effect, impact.hazard), (Effect::InPlace, Some(Hazard::AllAtOnce)));
//! ```

mod colla_set;
mod decoration;

use k8s_openapi::api::core::v1::Pod;
use k8s_rules::{FieldPath, Path};
use kcrd_admission::Lookup;
use kcrd_core::impact::build::summed;
#[doc(inline)]
pub use kcrd_core::impact::{Effect, Hazard, Impact};
use kcrd_core::internal::pods::{self, Part};
use kcrd_core::{Defaults, Progress, Verdict};
use kube_core::ResourceExt;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::RELEASE;
use crate::inject::first_pod;
use crate::neighbours::{GUARDS, selected_sets, selecting};
use crate::transition::TargetCounts;
use crate::v1alpha1::{AvailableRule, CollaSet, PodDecoration, PodTransitionRule, TransitionStage};

/// The impact of replacing `old` with `new`, both of one of this crate's types. See [`of_json`].
pub fn of<K: Serialize>(new: &K, old: &K) -> Option<Impact> {
    let [new, old] = [new, old].map(serde_json::to_value);
    of_json(&new.ok()?, &old.ok()?)
}

/// The impact of replacing `old` with `new`. It is `None` unless both decode as a CollaSet, or both as
/// a PodDecoration. Whether Kuperator admits the update is for `check_update` to say.
pub fn of_json(new: &Value, old: &Value) -> Option<Impact> {
    match kind(new).filter(|it| kind(old) == Some(it))? {
        "CollaSet" => judged(new, old, colla_set::effects),
        "PodDecoration" => judged(new, old, decoration::effects),
        _ => None,
    }
}

/// A CollaSet among `others` that has more than one pod, all of which may leave service at once when
/// `object` changes, since no PodTransitionRule can hold one back.
///
/// `object` is that CollaSet, or a PodDecoration. This settles a [`Hazard::AllAtOnce`].
pub fn unguarded<'a>(object: &'a Value, others: &'a dyn Lookup) -> Option<&'a Value> {
    let sets = match kind(object)? {
        "CollaSet" => vec![object],
        "PodDecoration" => {
            let decoration = PodDecoration::deserialize(object).ok()?;
            selected_sets(&decoration.metadata, &decoration.spec.selector?, others)
        }
        _ => return None,
    };
    sets.into_iter().find(|set| {
        let Ok(set) = CollaSet::deserialize(*set) else {
            return false;
        };
        let pod = first_pod(&set);
        let guards = selecting(&pod.metadata, &GUARDS, others).into_iter();
        let mut guards = guards.filter_map(|it| PodTransitionRule::deserialize(it).ok());
        let replicas = set.spec.replicas.unwrap_or(0);
        replicas > 1
            && colla_set::takes_pods_out(&set)
            && !guards.any(|it| can_hold_back(&it, &pod, replicas, others))
    })
}

/// Whether `guard` can keep in service one of a set's `replicas` pods, which are all like `pod`.
fn can_hold_back(guard: &PodTransitionRule, pod: &Pod, replicas: i32, others: &dyn Lookup) -> bool {
    // A longer name makes an invalid annotation key, so that no pod is guarded.
    let (0..64, Some(selector)) = (guard.name_any().len(), &guard.spec.selector) else {
        return false;
    };
    let lets_all_go = |policy: &AvailableRule| {
        let sets = selected_sets(&guard.metadata, selector, others).into_iter();
        let mut sizes = sets.map(|it| i32::deserialize(&it["spec"]["replicas"]).ok());
        let total = sizes.try_fold(0_i32, |sum, it| sum.checked_add(it?));
        let counts = TargetCounts {
            total: total.unwrap_or(0).max(replicas),
            ..TargetCounts::default()
        };
        policy.allowance(counts).is_ok_and(|it| it.pods >= replicas)
    };
    let rules = guard.rules_for(pod, &TransitionStage::PreCheck);
    let mut rules = rules.into_iter().flatten();
    rules.any(|it| !it.available_policy.as_ref().is_some_and(lets_all_go))
}

fn kind(object: &Value) -> Option<&str> {
    object["kind"]
        .as_str()
        .filter(|_| object["apiVersion"] == "apps.kusionstack.io/v1alpha1")
}

fn judged<K: Defaults + DeserializeOwned + Progress>(
    new: &Value,
    old: &Value,
    effects: fn(&K, &K) -> Vec<Impact>,
) -> Option<Impact> {
    let (mut new, mut old) = (K::deserialize(new).ok()?, K::deserialize(old).ok()?);
    new.apply_defaults();
    old.apply_defaults();
    let mut effects = effects(&new, &old);
    if old.progress().verdict == Verdict::Complete {
        effects.retain(|it| it.effect != Effect::Resume);
    }
    Some(summed(effects))
}

/// Where two parts of a pod, or two lists of them, differ to Kuperator.
fn differences<T: Serialize>(new: &T, old: &T, part: Part, at: Path<'_>) -> Vec<FieldPath> {
    let [new, old] = [new, old].map(|it| pods::decoded(it, part, RELEASE));
    pods::rules(RELEASE).differences(&new, &old, part, at)
}

/// Whether the path ends at the image of one of a list of `containers`.
fn is_image(path: &FieldPath) -> bool {
    let names = Vec::from_iter(path.segments().iter().map(|it| it.name()));
    matches!(names[..], [.., Some("containers"), None, Some("image")])
}

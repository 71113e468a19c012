//! What a PodTransitionRule does to the CollaSets of its cluster.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::checks::items;
use kcrd_admission::{Check, Index, Lookup, ObjectName, SPEC};
use kcrd_core::internal::namespace_or_default;
use serde_json::Value;

use super::rules;
use crate::neighbours::{GROUP, selected_sets};
use crate::v1alpha1::{PodTransitionRule, TransitionStage};

/// The CollaSets whose pods have foreseeable names, by their own name.
const SEQUENCED: Index = Index {
    name: "collaset.sequenced",
    group: GROUP,
    kind: "CollaSet",
    keys: |set| Vec::from_iter(sequenced_name(set).map(str::to_owned)),
};

pub(super) fn suits_its_sets(
    guard: &PodTransitionRule,
    others: &dyn Lookup,
    check: &mut Check<'_>,
) {
    let Some(selector) = &guard.spec.selector else {
        return;
    };
    let sets = selected_sets(&guard.metadata, selector, others);
    leaves_a_pod_to_spare(guard, &sets, check);
    let own = namespace_or_default(guard.metadata.namespace.as_deref());
    let is_elsewhere =
        |it: &&Value| namespace_or_default(it["metadata"]["namespace"].as_str()) != own;
    for name in sets.into_iter().filter_map(sequenced_name) {
        if let Some(twin) = others.find(&SEQUENCED, name).into_iter().find(is_elsewhere) {
            let message = format!(
                "Kuperator finds a pod's rules by its name alone, so these also block the pods of the {}, which have the same names; rename one of the two sets",
                ObjectName::of(twin)
            );
            let at = SPEC.field("selector");
            check.fail_beside(rules::POD_NAMES_SHARED, at, twin, message);
        }
    }
}

fn leaves_a_pod_to_spare(guard: &PodTransitionRule, sets: &[&Value], check: &mut Check<'_>) {
    let mut counts = sets.iter().map(|it| it["spec"]["replicas"].as_i64());
    // A set without `replicas` is scaled by something else.
    let total = counts.try_fold(0_i64, |sum, it| sum.checked_add(it?));
    let Some((total, first)) = total.filter(|it| *it > 0).zip(sets.first()) else {
        return;
    };
    for (index, rule) in
        items(&guard.spec.rules).filter(|(_, it)| it.runs_in(&TransitionStage::PreCheck))
    {
        let least = rule
            .available_policy
            .as_ref()
            .and_then(|it| it.min_available_value.as_ref());
        if matches!(least, Some(IntOrString::Int(least)) if i64::from(*least) >= total) {
            let at = SPEC.item("rules", index);
            let message = format!(
                "the selected CollaSets have {total} pods, so none can ever be updated or deleted; use less than {total}"
            );
            let at = at.field("availablePolicy.minAvailableValue");
            check.fail_beside(rules::NO_BUDGET, at, first, message);
        }
    }
}

fn sequenced_name(set: &Value) -> Option<&str> {
    let policy = &set["spec"]["namingStrategy"]["podNamingSuffixPolicy"];
    set["metadata"]["name"]
        .as_str()
        .filter(|_| policy == "PersistentSequence")
}

//! Kubernetes gives a pod the `priority` and the `preemptionPolicy` of its class before Kruise
//! patches it, and afterwards refuses the pod unless they still are those of its class.

use kcrd_admission::checks::Target;
use kcrd_admission::{Check, Lookup, SPEC};
use kcrd_core::Release::KruiseV1_8_4;
use kcrd_core::internal::Path;
use serde_json::Value;

use super::rules::PATCH_PRIORITY;
use crate::v1alpha1::WorkloadSpreadSubset;

fn class_of(pod: &Value) -> Option<&str> {
    pod["spec"]["priorityClassName"]
        .as_str()
        .filter(|it| !it.is_empty())
}

/// `at` is the path of the patch.
pub(super) fn follows_the_class(patch: &Value, at: Path<'_>, check: &mut Check<'_>) {
    let priority = patch["spec"].get("priority");
    if class_of(patch).is_none() && priority.is_some_and(Value::is_number) {
        let message = "Kubernetes refuses a pod whose priority is not that of its class; set priorityClassName instead";
        check.fail(PATCH_PRIORITY, at.field("spec.priority"), message);
    } else if class_of(patch).is_some()
        && priority.is_none()
        && !check.config.is_at_least(KruiseV1_8_4)
    {
        let message = "Kruise 1.7 leaves the pod the priority of its old class, so Kubernetes refuses it; add that class's value as priority, or use Kruise 1.8";
        check.fail(PATCH_PRIORITY, at.field("spec.priorityClassName"), message);
    }
}

/// No release of Kruise clears `preemptionPolicy` when the class changes.
pub(super) fn preempts_as_before(
    subsets: &[WorkloadSpreadSubset],
    target: Target<'_>,
    others: &dyn Lookup,
    check: &mut Check<'_>,
) {
    const USUAL: &str = "PreemptLowerPriority";
    let policy_of = |name| {
        let class = others.get("scheduling.k8s.io", "PriorityClass", None, name)?;
        Some((class, class["preemptionPolicy"].as_str().unwrap_or(USUAL)))
    };
    let Some(workload) = target.find(others) else {
        return;
    };
    let before =
        class_of(&workload["spec"]["template"]).map_or(Some(USUAL), |it| Some(policy_of(it)?.1));
    for (index, subset) in subsets.iter().enumerate() {
        let patch = subset
            .patch
            .as_ref()
            .filter(|it| it["spec"].get("preemptionPolicy").is_none());
        if let Some((class, policy)) = patch.and_then(class_of).and_then(policy_of)
            && before.is_some_and(|it| it != policy)
        {
            let at = SPEC.item("subsets", index);
            let message = format!(
                "the pod keeps the preemptionPolicy of its old class, so Kubernetes refuses it; add preemptionPolicy: {policy} to the patch"
            );
            let at = at.field("patch.spec.priorityClassName");
            check.fail_beside(PATCH_PRIORITY, at, class, message);
        }
    }
}

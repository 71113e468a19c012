//! Which sets apply to a pod, in which order and with which revision.

use crd_support::Defaults;
use crd_support::internal::{percent, selector};
use k8s_openapi::api::core::v1::{Namespace, Pod};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::{Refusal, refusal};
use crate::sidecar_set::common::SidecarSetInjectRevisionPolicy;
use crate::sidecar_set::matching::NAMESPACE_NAME_LABEL;
use crate::sidecar_set::v1beta1::SidecarSet;

/// Defaulted copies of the sets that apply, in Kruise's order.
pub(super) fn applying<'a>(
    sets: impl IntoIterator<Item = &'a SidecarSet>,
    pod: &Pod,
    namespace: &Namespace,
) -> Result<Vec<SidecarSet>, Refusal> {
    let phase = pod.status.as_ref().and_then(|it| it.phase.as_deref());
    if pod.metadata.deletion_timestamp.is_some() || matches!(phase, Some("Succeeded" | "Failed")) {
        return Ok(Vec::new());
    }
    let is_paused = |set: &SidecarSet| {
        set.spec
            .injection_strategy
            .as_ref()
            .is_some_and(|it| it.paused == Some(true))
    };
    let mut applying = Vec::new();
    for set in sets.into_iter().filter(|set| !is_paused(set)) {
        let invalid = || refusal(set, "its spec.selector is not valid".into());
        if set.try_match(pod, namespace).ok_or_else(invalid)? {
            applying.push(set.clone());
        }
    }
    applying.iter_mut().for_each(Defaults::apply_defaults);
    applying.sort_by_key(|set| !names_namespaces(set));
    Ok(applying)
}

fn names_namespaces(set: &SidecarSet) -> bool {
    set.spec
        .namespace_selector
        .as_ref()
        .is_some_and(|selector| {
            let mut expressions = selector.match_expressions.iter().flatten();
            selector
                .match_labels
                .iter()
                .any(|it| it.contains_key(NAMESPACE_NAME_LABEL))
                || expressions.any(|it| it.key == NAMESPACE_NAME_LABEL && it.operator == "In")
        })
}

/// Whether Kruise could inject the set's pinned revision. With a percentage it draws lots.
pub(super) fn may_pin(set: &SidecarSet, pod: &Pod) -> bool {
    let revision = set
        .spec
        .injection_strategy
        .as_ref()
        .and_then(|it| it.revision.as_ref());
    let revision = revision.filter(|it| it.revision_name.is_some() || it.custom_version.is_some());
    let (Some(revision), Some(update)) = (revision, &set.spec.update_strategy) else {
        return false;
    };
    let skips_pod = |it| selector::matches(it, pod.metadata.labels.as_ref()) != Some(true);
    update.paused == Some(true)
        || revision.policy != Some(SidecarSetInjectRevisionPolicy::Partial)
        || update.selector.as_ref().is_some_and(skips_pod)
        || matches!(&update.partition, Some(IntOrString::String(text)) if percent::parse(text) > Some(0))
}

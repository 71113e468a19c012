//! Which sets apply to a pod, in which order and with which revision.

use k8s_openapi::api::core::v1::{Namespace, Pod};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::{percent, selector};

use super::outcome::Refusal;
use crate::sidecar_set::common::SidecarSetInjectRevisionPolicy;
use crate::sidecar_set::matching::{NAMESPACE_NAME_LABEL, demanded_values};
use crate::sidecar_set::v1beta1::SidecarSet;

/// Whether Kruise injects the set into this new pod.
pub(super) fn applies(set: &SidecarSet, pod: &Pod, namespace: &Namespace) -> Result<bool, Refusal> {
    let phase = pod.status.as_ref().and_then(|it| it.phase.as_deref());
    let injection = set.spec.injection_strategy.as_ref();
    if matches!(phase, Some("Succeeded" | "Failed"))
        || injection.is_some_and(|it| it.paused == Some(true))
    {
        return Ok(false);
    }
    let invalid = || Refusal::by(set, "its spec.selector is not valid".into());
    set.try_match(pod, namespace).ok_or_else(invalid)
}

/// The selector's `matchLabels`; none if it is invalid, since Kruise then fails on every pod.
pub(super) fn required_labels(set: &SidecarSet) -> Vec<(&String, &String)> {
    let valid = set
        .spec
        .selector
        .iter()
        .filter(|it| selector::matches(it, None).is_some());
    valid
        .flat_map(|it| it.match_labels.iter().flatten())
        .collect()
}

/// Kruise applies such sets before the others.
pub(super) fn names_namespaces(set: &SidecarSet) -> bool {
    let selector = set.spec.namespace_selector.as_ref();
    selector.is_some_and(|it| demanded_values(it, NAMESPACE_NAME_LABEL).next().is_some())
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

//! What a kind builds its [`ProgressReport`] from.

use k8s_openapi::api::core::v1::Pod;
use kube_core::{ObjectMeta, ResourceExt};

pub use super::counts::Counts;
pub use super::update::{Nodes, Ordinals, Strategy, Update};
use super::{ProgressReport, Verdict};

/// The status, if there is one and it has seen the current generation. Otherwise report [`stale`].
///
/// `observed` gives its `observedGeneration`, optional or not; an absent one is 0.
pub fn fresh_status<'a, S, G: Into<Option<i64>>>(
    metadata: &ObjectMeta,
    status: Option<&'a S>,
    observed: impl FnOnce(&S) -> G,
) -> Option<&'a S> {
    status.filter(|it| observed(it).into().unwrap_or(0) >= metadata.generation.unwrap_or(0))
}

/// A field of a k8s-openapi type that is an `Option` under some Kubernetes versions only.
pub fn present<'a, T>(field: impl Into<Option<&'a T>>) -> Option<&'a T> {
    field.into()
}

/// The report on an object whose status is missing or behind.
pub fn stale() -> ProgressReport {
    Counts::default().report(Verdict::Stale)
}

/// On a workload's pod: the revision that it was made from or is moving to.
pub const REVISION_LABEL: &str = "controller-revision-hash";

/// Whether the pod's `label` names `revision`; `None` if there is no revision yet.
///
/// Either may be a bare hash or have the workload's name before it.
pub fn is_on_revision(pod: &Pod, label: &str, revision: Option<&str>) -> Option<bool> {
    fn hash(name: &str) -> &str {
        name.rsplit_once('-').map_or(name, |(_, hash)| hash)
    }
    let revision = revision.filter(|it| !it.is_empty())?;
    Some(
        pod.labels()
            .get(label)
            .is_some_and(|it| hash(it) == hash(revision)),
    )
}

/// A condition as a reason: `FailedScale: exceeded quota`.
pub fn quote_condition(type_: &str, message: Option<&str>) -> String {
    match message.filter(|it| !it.is_empty()) {
        Some(message) => format!("{type_}: {message}"),
        None => type_.to_owned(),
    }
}

//! What a kind builds its [`ProgressReport`] from.

use k8s_openapi::api::core::v1::Pod;
use kube_core::{ObjectMeta, ResourceExt};

pub use super::counts::Counts;
pub use super::update::{Nodes, Ordinals, Strategy, Update};
use super::{ProgressReport, Verdict};
use crate::root::{Root, unreadable};

/// The parts of a path that lead into the description of a pod or a claim, which no verdict reads.
const IN_POD: [&str; 6] = [
    "template.spec",
    "template.metadata",
    "volumeClaimTemplates",
    "containers[",
    "initContainers[",
    "volumes[",
];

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
    ProgressReport::default()
}

/// The last word on a kind that keeps pods up to date. `report` is `None` while its status is stale.
pub fn of_workload(
    object: &impl Root,
    report: impl Into<Option<ProgressReport>>,
) -> ProgressReport {
    unless_deleted(object.meta(), if_readable(object, report.into()))
}

/// The last word on a kind that runs once. Its failure is final, and its outcome stands while it is
/// being deleted.
pub fn of_job(object: &impl Root, report: impl Into<Option<ProgressReport>>) -> ProgressReport {
    let mut report = if_readable(object, report.into());
    report.is_over |= report.verdict == Verdict::Failed;
    match report.is_over {
        true => report,
        false => unless_deleted(object.meta(), report),
    }
}

/// A count or a flag that cannot be read is not zero, so there is no verdict on its object.
fn if_readable(object: &impl Root, report: Option<ProgressReport>) -> ProgressReport {
    let mut values = unreadable(object).into_iter();
    match values.find(|it| !IN_POD.iter().any(|part| it.path.contains(part))) {
        Some(value) => stale().blocked_by(format!("cannot read {value}")),
        None => report.unwrap_or_else(stale),
    }
}

/// An object that is being deleted has not settled, whatever its status says.
pub(super) fn unless_deleted(metadata: &ObjectMeta, report: ProgressReport) -> ProgressReport {
    if metadata.deletion_timestamp.is_none() {
        return report;
    }
    ProgressReport {
        verdict: Verdict::Progressing,
        is_over: false,
        detail: Some("it is being deleted".to_owned()),
        blocked: None,
        ..report
    }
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

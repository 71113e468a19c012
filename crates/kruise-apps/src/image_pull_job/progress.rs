use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::progress::{Counts, stale};
use kcrd_core::{Progress, ProgressReport, Verdict};

use super::common::{ImagePullJobSpec, ImagePullJobStatus};
use super::{v1alpha1, v1beta1};
use crate::broadcast_job::progress::endless_note;

/// How many failed nodes a report names.
const NAMED_NODES: usize = 3;

/// A job that has ended is complete if no node failed, and failed otherwise. With the
/// completion policy `Never` it does not end. With a `parallelism` of 0 it is paused once
/// the running pulls are over.
///
/// The status names no generation, so it is stale only until it has a `startTime`.
impl Progress for v1beta1::ImagePullJob {
    fn progress(&self) -> ProgressReport {
        report(&self.spec, self.status.as_ref()).unwrap_or_else(stale)
    }
}

/// As for [`v1beta1::ImagePullJob`].
impl Progress for v1alpha1::ImagePullJob {
    fn progress(&self) -> ProgressReport {
        report(&self.spec, self.status.as_ref()).unwrap_or_else(stale)
    }
}

/// `None` while the status is stale.
fn report(spec: &ImagePullJobSpec, status: Option<&ImagePullJobStatus>) -> Option<ProgressReport> {
    let status = status?;
    let counts = Counts {
        desired: status.desired,
        done: status.succeeded.unwrap_or(0),
        failed: status.failed.unwrap_or(0),
        counted: "nodes have the image",
        ..Counts::default()
    };
    let (verdict, detail) = match (&status.start_time, &status.completion_time) {
        (None, None) => return None,
        (_, Some(_)) if counts.failed > 0 => (Verdict::Failed, failed_nodes(status)),
        (_, Some(_)) => (Verdict::Complete, None),
        _ if starts_no_node(spec)
            && status.active.unwrap_or(0) == 0
            && counts.done.saturating_add(counts.failed) < counts.desired =>
        {
            (Verdict::Paused, Some("its parallelism is 0".to_owned()))
        }
        _ => (
            Verdict::Progressing,
            endless_note(&spec.template.completion_policy),
        ),
    };
    Some(counts.report_with(verdict, detail))
}

fn starts_no_node(spec: &ImagePullJobSpec) -> bool {
    spec.template.parallelism.as_ref().and_then(node_count) == Some(0)
}

/// A `parallelism` as Kruise reads it: an integer, quoted or not.
pub(super) fn node_count(parallelism: &IntOrString) -> Option<i32> {
    match parallelism {
        IntOrString::Int(count) => Some(*count),
        IntOrString::String(text) => text.parse().ok(),
    }
}

fn failed_nodes(status: &ImagePullJobStatus) -> Option<String> {
    let nodes = status.failed_nodes.as_deref().filter(|it| !it.is_empty())?;
    Some(match nodes.split_at_checked(NAMED_NODES) {
        Some((named, rest @ [_, ..])) => format!("on {} and {} more", named.join(", "), rest.len()),
        _ => format!("on {}", nodes.join(", ")),
    })
}

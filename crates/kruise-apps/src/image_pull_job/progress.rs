use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::each_version;
use kcrd_core::internal::progress::{Counts, of_job};
use kcrd_core::{Progress, ProgressReport, Verdict};

use super::common::{ImagePullJobSpec, ImagePullJobStatus, ImagePullJobTemplate};
use crate::broadcast_job::progress::endless_note;

/// How many failed nodes or images a report names.
const NAMED: usize = 3;
const NO_NODE: &str = "its selector matches no node";

/// A job that has ended is complete if it matched a node and none failed, and else failed. With the
/// completion policy `Never` it does not end. With a `parallelism` of 0 it is paused once
/// the running pulls are over.
///
/// The status names no generation, so it is stale only until it has a `startTime`.
#[each_version]
impl Progress for version::ImagePullJob {
    fn progress(&self) -> ProgressReport {
        of_job(self, report(&self.spec, self.status.as_ref()))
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
        (_, Some(_)) if counts.failed > 0 => {
            let nodes = first_few(status.failed_nodes.as_deref().unwrap_or_default());
            (Verdict::Failed, nodes.map(|it| format!("on {it}")))
        }
        (_, Some(_)) if counts.desired == 0 => (Verdict::Failed, Some(NO_NODE.to_owned())),
        (_, None) if counts.desired == 0 => {
            return Some(
                counts
                    .report(Verdict::Progressing)
                    .blocked_by(NO_NODE.to_owned()),
            );
        }
        (_, Some(_)) => (Verdict::Complete, None),
        _ if starts_no_node(&spec.template)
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

pub(crate) fn starts_no_node(template: &ImagePullJobTemplate) -> bool {
    template.parallelism.as_ref().and_then(node_count) == Some(0)
}

/// A `parallelism` as Kruise reads it: an integer, quoted or not.
pub(crate) fn node_count(parallelism: &IntOrString) -> Option<i32> {
    match parallelism {
        IntOrString::Int(count) => Some(*count),
        IntOrString::String(text) => text.parse().ok(),
    }
}

/// `a, b, c and 2 more`, or `None` for no name.
pub(crate) fn first_few(names: &[String]) -> Option<String> {
    match names.split_at_checked(NAMED) {
        Some((named, rest @ [_, ..])) => {
            Some(format!("{} and {} more", named.join(", "), rest.len()))
        }
        _ => (!names.is_empty()).then(|| names.join(", ")),
    }
}

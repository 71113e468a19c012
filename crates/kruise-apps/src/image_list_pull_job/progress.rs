use kcrd_core::internal::each_version;
use kcrd_core::internal::progress::{Counts, of_job};
use kcrd_core::{Progress, ProgressReport, Verdict};

use super::common::{ImageListPullJobSpec, ImageListPullJobStatus};
use crate::broadcast_job::progress::endless_note;
use crate::image_pull_job::progress::{first_few, starts_no_node};

/// It counts images. A job that has ended is complete if every node has each of them, and failed
/// otherwise. With the completion policy `Never` it does not end.
///
/// The status counts no nodes, so a job that matches none is complete. Its ImagePullJobs show that.
#[each_version]
impl Progress for version::ImageListPullJob {
    fn progress(&self) -> ProgressReport {
        of_job(self, report(&self.spec, self.status.as_ref()))
    }
}

/// `None` while the status is stale.
fn report(
    spec: &ImageListPullJobSpec,
    status: Option<&ImageListPullJobStatus>,
) -> Option<ProgressReport> {
    let status = status.filter(|it| it.start_time.is_some())?;
    let failures = status.failed_image_statuses.as_deref().unwrap_or_default();
    let counts = Counts {
        desired: status.desired,
        done: status.succeeded.unwrap_or(0),
        failed: failures.len().try_into().unwrap_or(i32::MAX),
        counted: "images pulled",
        ..Counts::default()
    };
    let is_waiting =
        status.active.unwrap_or(0) == 0 && status.completed.unwrap_or(0) < counts.desired;
    let (verdict, detail) = match status.completion_time {
        Some(_) if counts.done >= counts.desired => (Verdict::Complete, None),
        Some(_) => {
            let images = Vec::from_iter(failures.iter().filter_map(|it| it.name.clone()));
            (Verdict::Failed, first_few(&images))
        }
        None if is_waiting && starts_no_node(&spec.template) => {
            (Verdict::Paused, Some("its parallelism is 0".to_owned()))
        }
        None => (
            Verdict::Progressing,
            endless_note(&spec.template.completion_policy),
        ),
    };
    Some(counts.report_with(verdict, detail))
}

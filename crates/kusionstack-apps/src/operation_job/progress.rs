use kcrd_core::internal::progress::{Counts, fresh_status, of_job, stale};
use kcrd_core::{Progress, ProgressReport, Verdict};

use super::v1alpha1::{OperationJob, OperationJobStatus, OperationProgress};

/// Complete or failed as `status.progress` says, which waits for every target. It is at its
/// partition when that many targets have ended, well or not.
///
/// A job whose action the operator has no handler for stays stale.
impl Progress for OperationJob {
    fn progress(&self) -> ProgressReport {
        of_job(self, self.report())
    }
}

impl OperationJob {
    fn report(&self) -> ProgressReport {
        let status = self.status.as_ref();
        let Some(status) = fresh_status(&self.metadata, status, |it| it.observed_generation) else {
            return stale();
        };
        let desired = status.total_pod_count.unwrap_or(0).max(0);
        let allowed = self.spec.partition.unwrap_or(desired).clamp(0, desired);
        let done = status.succeeded_pod_count.unwrap_or(0);
        let failed = status.failed_pod_count.unwrap_or(0);
        let held = desired - allowed;
        let verdict = match status.progress {
            Some(OperationProgress::Succeeded) => Verdict::Complete,
            Some(OperationProgress::Failed) => Verdict::Failed,
            _ if held > 0 && done.saturating_add(failed) >= allowed => Verdict::AtPartition,
            _ => Verdict::Progressing,
        };
        let counted = "pods operated on";
        Counts {
            desired,
            done,
            held,
            failed,
            counted,
        }
        .report_with(verdict, first_failure(status))
    }
}

fn first_failure(status: &OperationJobStatus) -> Option<String> {
    let mut targets = status.target_details.iter().flatten();
    let target = targets.find(|it| it.progress == Some(OperationProgress::Failed))?;
    let error = target.error.as_ref()?;
    let cause = error
        .message
        .as_deref()
        .or(error.reason.as_ref().map(AsRef::as_ref))?;
    Some(format!("{}: {cause}", target.name.as_deref()?))
}

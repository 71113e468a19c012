use kcrd_core::internal::progress::{Counts, of_job};
use kcrd_core::{Progress, ProgressReport, Verdict};

use super::v1alpha1::{EphemeralJob, EphemeralJobPhase};

/// It is complete once the containers have ended well in every pod. It has failed once they have
/// ended in every pod and any has failed, which Kruise itself calls `Unknown` unless all have.
///
/// The status names no generation. It is stale only before the first phase, and while it shows a
/// pause that has been lifted.
impl Progress for EphemeralJob {
    fn progress(&self) -> ProgressReport {
        of_job(self, report(self))
    }
}

/// `None` while the status is stale.
fn report(job: &EphemeralJob) -> Option<ProgressReport> {
    let status = job.status.as_ref()?;
    let phase = status.phase.as_ref().filter(|it| !it.as_str().is_empty())?;
    let matches = status.matches.unwrap_or(0);
    let counts = Counts {
        desired: job.spec.replicas.unwrap_or(matches),
        done: status.succeeded.unwrap_or(0),
        failed: status.failed.unwrap_or(0),
        counted: "pods succeeded",
        ..Counts::default()
    };
    let ended = counts.done.saturating_add(counts.failed);
    let has_ended = status.completion_time.is_some();
    let blocked = |reason: String| counts.report(Verdict::Progressing).blocked_by(reason);
    let failed = |reason: &str| counts.report_with(Verdict::Failed, Some(reason.to_owned()));
    Some(match phase {
        EphemeralJobPhase::Error => failed("its template has no container"),
        _ if has_ended && counts.done > 0 && counts.done == counts.desired => {
            counts.report(Verdict::Complete)
        }
        _ if counts.failed > 0 && ended >= counts.desired => counts.report(Verdict::Failed),
        _ if has_ended => failed("its deadline has passed"),
        EphemeralJobPhase::Paused if job.spec.paused != Some(true) => return None,
        EphemeralJobPhase::Paused => counts.report(Verdict::Paused),
        _ if matches == 0 => blocked("no pod matches".to_owned()),
        _ if ended >= matches => blocked(format!("only {matches} pods match")),
        _ => counts.report(Verdict::Progressing),
    })
}

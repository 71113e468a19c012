use kcrd_core::internal::each_version;
use kcrd_core::internal::progress::{Counts, of_job};
use kcrd_core::{Progress, ProgressReport, Verdict};

use super::common::{
    BroadcastJobPhase, BroadcastJobSpec, BroadcastJobStatus, CompletionPolicy,
    CompletionPolicyType, FailurePolicyType, JobConditionType,
};

/// Follows `status.phase`. With the failure policy `Continue` a job is complete even if
/// every pod failed, so look at the `failed` count too. With the completion policy `Never`
/// it is never complete.
///
/// The status names no generation. It is stale only before the first phase, and while it
/// shows a pause that has been lifted.
#[each_version]
impl Progress for version::BroadcastJob {
    fn progress(&self) -> ProgressReport {
        of_job(self, report(&self.spec, self.status.as_ref()))
    }
}

/// `None` while the status is stale.
fn report(spec: &BroadcastJobSpec, status: Option<&BroadcastJobStatus>) -> Option<ProgressReport> {
    let status = status?;
    let counts = Counts {
        desired: status.desired.unwrap_or(0),
        done: status.succeeded.unwrap_or(0),
        failed: status.failed.unwrap_or(0),
        counted: "pods succeeded",
        ..Counts::default()
    };
    let on_failure = spec
        .failure_policy
        .as_ref()
        .and_then(|it| it.type_.as_ref());
    let (verdict, detail) = match status.phase.as_ref()? {
        BroadcastJobPhase::Completed => (Verdict::Complete, None),
        BroadcastJobPhase::Failed => (Verdict::Failed, cause_of_failure(status)),
        BroadcastJobPhase::Paused
            if counts.failed > 0 && on_failure == Some(&FailurePolicyType::Pause) =>
        {
            (
                Verdict::Paused,
                Some("until the failed pods are deleted".to_owned()),
            )
        }
        BroadcastJobPhase::Paused if spec.paused == Some(true) => (Verdict::Paused, None),
        BroadcastJobPhase::Paused => return None,
        BroadcastJobPhase::Running if counts.desired == 0 => {
            let reason = "no node fits the pod".to_owned();
            return Some(counts.report(Verdict::Progressing).blocked_by(reason));
        }
        BroadcastJobPhase::Running => (
            Verdict::Progressing,
            spec.completion_policy.as_ref().and_then(endless_note),
        ),
        BroadcastJobPhase::Other(phase) if phase.is_empty() => return None,
        BroadcastJobPhase::Other(phase) => (
            Verdict::Progressing,
            Some(format!("unknown phase {phase:?}")),
        ),
    };
    Some(counts.report_with(verdict, detail))
}

fn cause_of_failure(status: &BroadcastJobStatus) -> Option<String> {
    let mut conditions = status.conditions.iter().flatten();
    let failed = conditions.find(|it| it.type_ == JobConditionType::Failed)?;
    failed.message.clone().filter(|it| !it.is_empty())
}

/// Tells someone who waits for a job that it will not finish.
pub(crate) fn endless_note(policy: &CompletionPolicy) -> Option<String> {
    let is_endless = policy.type_ == Some(CompletionPolicyType::Never);
    is_endless.then(|| "its completion policy is Never".to_owned())
}

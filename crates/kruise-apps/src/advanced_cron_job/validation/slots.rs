//! Each slot of the schedule runs once.
//!
//! Kruise knows that a slot has run only from its job. With that gone, it takes the slot for missed.

use k8s_rules::cron;
use kcrd_admission::{Check, SPEC};

use super::rules::{RECORD_KEPT, STARTS_IN_TIME};
use crate::advanced_cron_job::v1beta1::AdvancedCronJobSpec;

pub(super) fn each_runs_once(spec: &AdvancedCronJobSpec, check: &mut Check<'_>) {
    if spec.starting_deadline_seconds == Some(0) {
        let message =
            "each start is later than that, so no job runs; use some seconds, or remove it";
        let at = SPEC.field("startingDeadlineSeconds");
        return check.fail(STARTS_IN_TIME, at, message);
    }
    let again = match spec.starting_deadline_seconds {
        Some(_) => "can run its slot again within startingDeadlineSeconds",
        None => "can run its slot again, or stop for good since it counts over 100 slots as missed",
    };
    for (field, limit) in [
        (
            "successfulJobsHistoryLimit",
            spec.successful_jobs_history_limit,
        ),
        ("failedJobsHistoryLimit", spec.failed_jobs_history_limit),
    ] {
        if limit == Some(0) {
            let message = format!("once a job is deleted, Kruise {again}; keep at least 1");
            check.fail(RECORD_KEPT, SPEC.field(field), message);
        }
    }
    // The slot is past once the next one is due, or its deadline is over.
    let Some(rest) = cron::longest_rest(&spec.schedule) else {
        return;
    };
    let needed = spec.starting_deadline_seconds.unwrap_or(i64::MAX).min(rest);
    let jobs = &spec.template;
    let job = jobs
        .job_template
        .as_ref()
        .and_then(|it| it.spec.as_ref()?.ttl_seconds_after_finished);
    let broadcast = jobs.broadcast_job_template.as_ref().and_then(|it| {
        let policy = it.spec.as_ref()?.completion_policy.as_ref();
        policy?.ttl_seconds_after_finished
    });
    for (field, ttl) in [
        ("template.jobTemplate.spec.ttlSecondsAfterFinished", job),
        (
            "template.broadcastJobTemplate.spec.completionPolicy.ttlSecondsAfterFinished",
            broadcast,
        ),
    ] {
        if ttl.is_some_and(|it| i64::from(it) < needed) {
            let message = format!(
                "once a job is deleted, Kruise {again}; leave that to the history limits, or set a startingDeadlineSeconds no longer than this"
            );
            check.fail(RECORD_KEPT, SPEC.field(field), message);
        }
    }
}

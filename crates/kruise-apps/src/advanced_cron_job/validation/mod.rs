mod rules;
mod slots;
mod template;

use k8s_rules::cron::{self, Recurrence};
use kcrd_admission::checks::{self, Name};
use kcrd_admission::{Check, Rules, SPEC};

use super::v1beta1::AdvancedCronJobSpec;
use super::{v1alpha1, v1beta1};
use crate::shared::metadata::{keeps_identity, name_leaves_room};
#[cfg(feature = "schema")]
pub(super) use rules::RULES;

impl Rules for v1beta1::AdvancedCronJob {
    fn on_create(&self, check: &mut Check<'_>) {
        checks::metadata(&self.metadata, Name::DnsLabel, rules::METADATA, check);
        if self.spec.template.image_list_pull_job_template.is_none() {
            let outcome =
                "the name and the time are too long for a job's name, so no job can start";
            name_leaves_room(&self.metadata, outcome, rules::NAME_FITS_JOBS, check);
        }
        spec_is_valid(&self.spec, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        keeps_identity(&self.metadata, &old.metadata, rules::UPDATE_METADATA, check);
        spec_is_valid(&self.spec, check);
        template::is_unchanged(&self.spec.template, &old.spec.template, check);
    }
}

/// Kruise converts the object first.
impl Rules for v1alpha1::AdvancedCronJob {
    fn on_create(&self, check: &mut Check<'_>) {
        self.to_hub().on_create(check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.to_hub().on_update(&old.to_hub(), check);
    }
}

fn spec_is_valid(spec: &AdvancedCronJobSpec, check: &mut Check<'_>) {
    schedule_is_valid(spec, check);
    time_zone_is_valid(spec, check);
    let (rule, at) = (
        rules::STARTING_DEADLINE_NONNEGATIVE,
        SPEC.field("startingDeadlineSeconds"),
    );
    checks::at_least(spec.starting_deadline_seconds, 0, rule, at, check);
    let rule = rules::HISTORY_LIMITS_NONNEGATIVE;
    let at = SPEC.field("successfulJobsHistoryLimit");
    checks::at_least(spec.successful_jobs_history_limit, 0, rule, at, check);
    let at = SPEC.field("failedJobsHistoryLimit");
    checks::at_least(spec.failed_jobs_history_limit, 0, rule, at, check);
    template::is_valid(spec, check);
    slots::each_runs_once(spec, check);
}

fn schedule_is_valid(spec: &AdvancedCronJobSpec, check: &mut Check<'_>) {
    let at = SPEC.field("schedule");
    match cron::parse(&spec.schedule) {
        Ok(Recurrence::Sometimes) => {}
        Ok(Recurrence::Never) => {
            let message = "no time matches it, so no job will start; choose a date that exists, or set paused instead";
            check.fail(rules::SCHEDULE_COMES, at, message);
        }
        Err(error) => check.fail(rules::SCHEDULE_VALID, at, error.to_string()),
    }
    if spec.time_zone.is_some() && spec.schedule.contains("TZ") {
        let message = "TZ or CRON_TZ cannot go with spec.timeZone; name the zone there alone";
        check.fail(rules::SCHEDULE_TZ_XOR_TIME_ZONE, at, message);
    }
}

fn time_zone_is_valid(spec: &AdvancedCronJobSpec, check: &mut Check<'_>) {
    if let Some(Err(error)) = spec.time_zone.as_deref().map(cron::known_zone) {
        let at = SPEC.field("timeZone");
        check.fail(rules::TIME_ZONE_VALID, at, error.to_string());
    }
}

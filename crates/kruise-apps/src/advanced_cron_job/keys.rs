/// On a job that an AdvancedCronJob started: when it was due, in RFC 3339.
pub const ADVANCED_CRON_JOB_SCHEDULED_AT_ANNOTATION: &str = "apps.kruise.io/scheduled-at";

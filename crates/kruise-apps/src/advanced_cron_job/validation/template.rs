//! The rules of `spec.template`.

use k8s_openapi::api::batch::v1::JobSpec;
use k8s_openapi::api::core::v1::PodTemplateSpec;
use kcrd_admission::{Check, SPEC, checks};
use kcrd_core::internal::Path;

use super::rules;
use crate::advanced_cron_job::common::ConcurrencyPolicy;
use crate::advanced_cron_job::defaults::complete_jobs;
use crate::advanced_cron_job::v1beta1::{AdvancedCronJobSpec, CronJobTemplate};
use crate::broadcast_job::common::{BroadcastJobSpec, CompletionPolicy, CompletionPolicyType};
use crate::broadcast_job::validation::{
    endless_job_has_no_limits, pod_can_end, reserved_labels_are_free,
};
use crate::image_list_pull_job::common::ImageListPullJobSpec;
use crate::image_list_pull_job::validation::images_are_valid;
use crate::image_pull_job::validation::template::{
    SelectorRules, deadline_covers_timeout, parallelism_is_a_count, selectors_are_valid,
    timeout_seconds,
};
use crate::shared::own_keys;

const TEMPLATE: Path<'static> = Path::root("spec.template");

pub(super) fn is_valid(spec: &AdvancedCronJobSpec, check: &mut Check<'_>) {
    let template = &spec.template;
    holds_one_job(template, check);
    if let Some(job) = &template.job_template {
        let at = TEMPLATE.field("jobTemplate.spec.template");
        let no_job = JobSpec::default();
        pod_is_valid(&job.spec.as_ref().unwrap_or(&no_job).template, at, check);
    }
    if let Some(job) = &template.broadcast_job_template {
        let no_job = BroadcastJobSpec::default();
        broadcast_job_is_valid(job.spec.as_ref().unwrap_or(&no_job), check);
    }
    if let Some(job) = template
        .image_list_pull_job_template
        .as_ref()
        .and_then(|it| it.spec.as_ref())
    {
        pulls_do_not_overlap(spec, check);
        image_job_is_valid(job, check);
    }
}

fn holds_one_job(template: &CronJobTemplate, check: &mut Check<'_>) {
    let count = usize::from(template.job_template.is_some())
        + usize::from(template.broadcast_job_template.is_some())
        + usize::from(template.image_list_pull_job_template.is_some());
    if count != 1 {
        let message = format!(
            "it holds {count} jobs; set exactly one of jobTemplate, broadcastJobTemplate and, in v1beta1, imageListPullJobTemplate"
        );
        check.fail(rules::ONE_TEMPLATE, TEMPLATE, message);
    }
}

fn broadcast_job_is_valid(job: &BroadcastJobSpec, check: &mut Check<'_>) {
    let at = TEMPLATE.field("broadcastJobTemplate.spec");
    let (pod, pod_at) = (&job.template, at.field("template"));
    pod_is_valid(pod, pod_at, check);
    reserved_labels_are_free(pod, rules::JOB_ACCEPTABLE, pod_at, check);
    if let Some(policy) = &job.completion_policy {
        endless_job_has_no_limits(policy, [rules::JOB_ACCEPTABLE; 2], at, check);
    }
}

fn pod_is_valid(pod: &PodTemplateSpec, at: Path<'_>, check: &mut Check<'_>) {
    // Unlike the other kinds' rules, these count on the mutating webhook for the pod's defaults.
    if check.config.template_no_defaults_gate {
        checks::pod_template_as_is(pod, rules::TEMPLATE_CORE, at, check);
    } else {
        checks::pod_template(pod, rules::TEMPLATE_CORE, at, check);
    }
    pod_can_end(pod, rules::JOB_ACCEPTABLE, at, check);
    own_keys::take_effect(
        ("Job", &Default::default()),
        pod,
        rules::KEY_IGNORED,
        at,
        check,
    );
}

fn pulls_do_not_overlap(spec: &AdvancedCronJobSpec, check: &mut Check<'_>) {
    if !matches!(
        spec.concurrency_policy,
        Some(ConcurrencyPolicy::Replace | ConcurrencyPolicy::Forbid)
    ) {
        let message = "two ImageListPullJobs may not run at once; use Replace or Forbid";
        let at = SPEC.field("concurrencyPolicy");
        check.fail(rules::IMAGE_CONCURRENCY, at, message);
    }
}

fn image_job_is_valid(job: &ImageListPullJobSpec, check: &mut Check<'_>) {
    let (pull, at) = (
        &job.template,
        TEMPLATE.field("imageListPullJobTemplate.spec"),
    );
    selectors_are_valid(pull, SelectorRules::all(rules::IMAGE_SELECTORS), at, check);
    images_are_valid(
        &job.images,
        [rules::IMAGE_LIST; 3],
        at.field("images"),
        check,
    );
    image_job_ends_and_stays(&pull.completion_policy, at.field("completionPolicy"), check);
    // Kruise assumes no timeout here, but does for the jobs that this one starts.
    let rule = timeout_seconds(pull).map_or(rules::JOB_ACCEPTABLE, |_| {
        rules::IMAGE_DEADLINE_COVERS_TIMEOUT
    });
    deadline_covers_timeout(pull, rule, at, check);
    parallelism_is_a_count(pull, rules::JOB_ACCEPTABLE, at, check);
}

fn image_job_ends_and_stays(policy: &CompletionPolicy, at: Path<'_>, check: &mut Check<'_>) {
    if policy.type_ != Some(CompletionPolicyType::Always) {
        let message = "a scheduled pull has to finish; use Always";
        check.fail(rules::IMAGE_COMPLETION_ALWAYS, at.field("type"), message);
    }
    if let Some(seconds @ 86_401..) = policy.active_deadline_seconds {
        let message = format!("{seconds} seconds is more than a day; use at most 86400");
        let at = at.field("activeDeadlineSeconds");
        check.fail(rules::IMAGE_DEADLINE_MAX, at, message);
    }
    if policy.ttl_seconds_after_finished.is_some() {
        let message = "the history limits decide when a scheduled pull is deleted; remove it";
        let at = at.field("ttlSecondsAfterFinished");
        check.fail(rules::IMAGE_NO_TTL, at, message);
    }
}

pub(super) fn is_unchanged(new: &CronJobTemplate, old: &CronJobTemplate, check: &mut Check<'_>) {
    let fixed_part = |template: &CronJobTemplate| {
        let mut template = template.clone();
        if old.image_list_pull_job_template.is_some() {
            template.image_list_pull_job_template = None;
        }
        // The API server has pruned it before Kruise compares.
        if let Some(job) = &mut template.broadcast_job_template {
            job.metadata = None;
        }
        let (job, broadcast) = (
            &mut template.job_template,
            &mut template.broadcast_job_template,
        );
        complete_jobs(job, broadcast, check.config);
        template
    };
    let changed = checks::changed_fields(&fixed_part(new), &fixed_part(old), TEMPLATE, check);
    if let Some(first) = changed.first() {
        let message = format!(
            "an update cannot change the job, and {first} differs; keep it, or create a new AdvancedCronJob"
        );
        check.fail(rules::UPDATE_TEMPLATE_IMMUTABLE, TEMPLATE, message);
    }
}

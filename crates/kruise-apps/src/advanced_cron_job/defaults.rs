#[cfg(feature = "validate")]
use k8s_openapi::api::batch::v1::JobTemplateSpec;
use kcrd_core::OperatorConfig;
use kcrd_core::internal::{WebhookDefaults, default_if_unset, is_unset};

#[cfg(feature = "validate")]
use super::common::BroadcastJobTemplateSpec;
use super::common::ConcurrencyPolicy::{Allow, Replace};
use super::{v1alpha1, v1beta1};
use crate::image_pull_job::common::ImagePullJobTemplate;
use crate::image_pull_job::defaults::{drop_empty_lists, image_pull_job_template};
#[cfg(feature = "validate")]
use crate::shared::pod_defaults;

impl WebhookDefaults for v1alpha1::AdvancedCronJob {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        let spec = &mut self.spec;
        default_if_unset(&mut spec.concurrency_policy, Allow);
        let limits = [
            &mut spec.successful_jobs_history_limit,
            &mut spec.failed_jobs_history_limit,
        ];
        pause_and_history(&mut spec.paused, limits);
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        let jobs = &mut self.spec.template;
        if pod_defaults::are_due(jobs, old.map(|it| &it.spec.template), config) {
            complete_jobs(
                &mut jobs.job_template,
                &mut jobs.broadcast_job_template,
                config,
            );
        }
    }
}

impl WebhookDefaults for v1beta1::AdvancedCronJob {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        let spec = &mut self.spec;
        let pulls = spec.template.image_list_pull_job_template.is_some();
        let before = pulls.then(|| spec.clone());
        default_if_unset(
            &mut spec.concurrency_policy,
            if pulls { Replace } else { Allow },
        );
        let limits = [
            &mut spec.successful_jobs_history_limit,
            &mut spec.failed_jobs_history_limit,
        ];
        pause_and_history(&mut spec.paused, limits);
        // Kruise skips the other defaults too when the type is given.
        if let Some(pull) = pull_settings(spec)
            && is_unset(&pull.completion_policy.type_)
        {
            image_pull_job_template(pull);
        }
        if before.is_some_and(|it| it != *spec)
            && let Some(pull) = pull_settings(spec)
        {
            drop_empty_lists(pull);
        }
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        let jobs = &mut self.spec.template;
        if pod_defaults::are_due(jobs, old.map(|it| &it.spec.template), config) {
            complete_jobs(
                &mut jobs.job_template,
                &mut jobs.broadcast_job_template,
                config,
            );
        }
    }
}

fn pause_and_history(paused: &mut Option<bool>, [successful, failed]: [&mut Option<i32>; 2]) {
    paused.get_or_insert(false);
    successful.get_or_insert(3);
    failed.get_or_insert(1);
}

fn pull_settings(spec: &mut v1beta1::AdvancedCronJobSpec) -> Option<&mut ImagePullJobTemplate> {
    let job = spec.template.image_list_pull_job_template.as_mut()?;
    Some(&mut job.spec.get_or_insert_default().template)
}

#[cfg(feature = "validate")]
pub(super) fn complete_jobs(
    job: &mut Option<kcrd_core::Lossless<JobTemplateSpec>>,
    broadcast: &mut Option<Box<BroadcastJobTemplateSpec>>,
    config: &OperatorConfig,
) {
    let job = job.iter_mut().flat_map(|it| &mut it.spec);
    let broadcast = broadcast.iter_mut().flat_map(|it| &mut it.spec);
    for pod in job
        .map(|it| &mut it.template)
        .chain(broadcast.map(|it| &mut *it.template))
    {
        pod_defaults::complete_alone(pod, config);
    }
}

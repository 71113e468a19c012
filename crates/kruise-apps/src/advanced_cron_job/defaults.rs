#[cfg(feature = "validate")]
use k8s_openapi::api::batch::v1::JobTemplateSpec;
use kcrd_core::OperatorConfig;
use kcrd_core::internal::{WebhookDefaults, default_if_unset, each_version, is_unset};

#[cfg(feature = "validate")]
use super::common::BroadcastJobTemplateSpec;
use super::common::ConcurrencyPolicy::{Allow, Replace};
use super::{v1alpha1, v1beta1};
use crate::image_pull_job::common::ImagePullJobTemplate;
use crate::image_pull_job::defaults::{drop_empty_lists, image_pull_job_template};
#[cfg(feature = "validate")]
use crate::shared::pod_defaults;

#[each_version]
impl WebhookDefaults for version::AdvancedCronJob {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        self.spec.set_defaults(|spec| {
            default_if_unset(&mut spec.concurrency_policy, Allow);
            spec.paused.get_or_insert(false);
            spec.successful_jobs_history_limit.get_or_insert(3);
            spec.failed_jobs_history_limit.get_or_insert(1);
        });
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        let jobs = &mut self.spec.template;
        if pod_defaults::are_due(jobs, old.map(|it| &it.spec.template), config) {
            let (job, broadcast) = (&mut jobs.job_template, &mut jobs.broadcast_job_template);
            complete_jobs(job, broadcast, config);
        }
    }
}

impl v1alpha1::AdvancedCronJobSpec {
    fn set_defaults(&mut self, of_any_job: fn(&mut Self)) {
        of_any_job(self);
    }
}

impl v1beta1::AdvancedCronJobSpec {
    /// Only this version can pull images, which has defaults of its own.
    fn set_defaults(&mut self, of_any_job: fn(&mut Self)) {
        if self.template.image_list_pull_job_template.is_none() {
            return of_any_job(self);
        }
        let before = self.clone();
        default_if_unset(&mut self.concurrency_policy, Replace);
        of_any_job(self);
        // Kruise skips the other defaults too when the type is given.
        if let Some(pull) = pull_settings(self)
            && is_unset(&pull.completion_policy.type_)
        {
            image_pull_job_template(pull);
        }
        if before != *self
            && let Some(pull) = pull_settings(self)
        {
            drop_empty_lists(pull);
        }
    }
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

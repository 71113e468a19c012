use kcrd_core::internal::recast;
use kcrd_core::{ConversionError, Convert, Converted};

use super::{v1alpha1, v1beta1};

impl Convert<v1beta1::AdvancedCronJob> for v1alpha1::AdvancedCronJob {
    fn convert(&self) -> Result<Converted<v1beta1::AdvancedCronJob>, ConversionError> {
        Ok(Converted::new(self.to_hub(), Vec::new()))
    }
}

impl v1alpha1::AdvancedCronJob {
    /// The same object in v1beta1, which has room for all of it at the same paths.
    pub(super) fn to_hub(&self) -> v1beta1::AdvancedCronJob {
        let spec = self.spec.clone();
        v1beta1::AdvancedCronJob {
            metadata: self.metadata.clone(),
            spec: v1beta1::AdvancedCronJobSpec {
                schedule: spec.schedule,
                time_zone: spec.time_zone,
                starting_deadline_seconds: spec.starting_deadline_seconds,
                concurrency_policy: spec.concurrency_policy,
                paused: spec.paused,
                successful_jobs_history_limit: spec.successful_jobs_history_limit,
                failed_jobs_history_limit: spec.failed_jobs_history_limit,
                template: v1beta1::CronJobTemplate {
                    job_template: spec.template.job_template,
                    broadcast_job_template: spec.template.broadcast_job_template,
                    image_list_pull_job_template: None,
                    unknown: spec.template.unknown,
                },
                unknown: spec.unknown,
            },
            status: self.status.clone(),
        }
    }
}

impl Convert<v1alpha1::AdvancedCronJob> for v1beta1::AdvancedCronJob {
    fn convert(&self) -> Result<Converted<v1alpha1::AdvancedCronJob>, ConversionError> {
        if self.spec.template.image_list_pull_job_template.is_some() {
            return Err(ConversionError::unconvertible(
                "spec.template.imageListPullJobTemplate",
                "v1alpha1 cannot start an ImageListPullJob; use this object as v1beta1",
            ));
        }
        let cron = v1alpha1::AdvancedCronJob {
            metadata: self.metadata.clone(),
            spec: recast(&self.spec)?,
            status: self.status.clone(),
        };
        Ok(Converted::new(cron, Vec::new()))
    }
}

use crd_support::OperatorConfig;
use crd_support::internal::{WebhookDefaults, default_if_unset, is_unset};

use super::common::ConcurrencyPolicy;
use super::{v1alpha1, v1beta1};
use crate::image_pull_job::common::ImagePullJobTemplate;
use crate::image_pull_job::defaults::{drop_empty_lists, image_pull_job_template};

/// The two specs are different types with these defaults in common.
macro_rules! default_policies {
    ($spec:expr, $concurrency:expr) => {
        default_if_unset(&mut $spec.concurrency_policy, $concurrency);
        $spec.paused.get_or_insert(false);
        $spec.successful_jobs_history_limit.get_or_insert(3);
        $spec.failed_jobs_history_limit.get_or_insert(1);
    };
}

impl WebhookDefaults for v1alpha1::AdvancedCronJob {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        default_policies!(self.spec, ConcurrencyPolicy::Allow);
    }
}

impl WebhookDefaults for v1beta1::AdvancedCronJob {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        let spec = &mut self.spec;
        if spec.template.image_list_pull_job_template.is_none() {
            default_policies!(spec, ConcurrencyPolicy::Allow);
            return;
        }
        let before = spec.clone();
        default_policies!(spec, ConcurrencyPolicy::Replace);
        // Kruise skips the other defaults too when the type is given.
        if let Some(pull) = pull_settings(spec)
            && is_unset(&pull.completion_policy.type_)
        {
            image_pull_job_template(pull);
        }
        if *spec != before
            && let Some(pull) = pull_settings(spec)
        {
            drop_empty_lists(pull);
        }
    }
}

fn pull_settings(spec: &mut v1beta1::AdvancedCronJobSpec) -> Option<&mut ImagePullJobTemplate> {
    let job = spec.template.image_list_pull_job_template.as_mut()?;
    Some(&mut job.spec.get_or_insert_default().template)
}

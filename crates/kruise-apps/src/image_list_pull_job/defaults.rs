use kcrd_core::OperatorConfig;
use kcrd_core::internal::WebhookDefaults;

use super::{v1alpha1, v1beta1};
use crate::image_pull_job::defaults::{
    completion_and_retries, set_on_template, set_on_v1beta1_template,
};

impl WebhookDefaults for v1alpha1::ImageListPullJob {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        set_on_template(&mut self.spec.template, completion_and_retries);
    }
}

impl WebhookDefaults for v1beta1::ImageListPullJob {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        set_on_v1beta1_template(&mut self.spec.template, completion_and_retries);
    }
}

use kcrd_core::OperatorConfig;
use kcrd_core::internal::{WebhookDefaults, default_if_unset, is_unset};

use super::common::{ImagePullJobTemplate, ImagePullPolicy};
use super::{v1alpha1, v1beta1};
use crate::broadcast_job::common::CompletionPolicyType;
use crate::keys::IMAGE_PULL_JOB_FINALIZER as FINALIZER;

pub(crate) const TIMEOUT_SECONDS: i32 = 600;
pub(crate) const BACKOFF_LIMIT: i32 = 3;

impl WebhookDefaults for v1alpha1::ImagePullJob {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        set_on_template(&mut self.spec.template, image_pull_job_template);
        // Create only: the finalizer must not come back once the controller has removed it.
        if is_unset(&self.metadata.resource_version) {
            let finalizers = self.metadata.finalizers.get_or_insert_default();
            if !finalizers.iter().any(|it| it == FINALIZER) {
                finalizers.push(FINALIZER.into());
                drop_empty_lists(&mut self.spec.template);
            }
        }
    }
}

impl WebhookDefaults for v1beta1::ImagePullJob {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        set_on_v1beta1_template(&mut self.spec.template, image_pull_job_template);
    }
}

/// Sets `defaults`, and drops the empty lists if that changed anything.
pub(crate) fn set_on_template(
    template: &mut ImagePullJobTemplate,
    defaults: fn(&mut ImagePullJobTemplate),
) {
    let before = template.clone();
    defaults(template);
    if *template != before {
        drop_empty_lists(template);
    }
}

/// In v1beta1 Kruise does not notice its own changes inside a given `pullPolicy`, so it stores them
/// only if another default is due too.
pub(crate) fn set_on_v1beta1_template(
    template: &mut ImagePullJobTemplate,
    defaults: fn(&mut ImagePullJobTemplate),
) {
    let mut noticed = template.clone();
    defaults(&mut noticed);
    noticed.pull_policy = template.pull_policy.clone().or(noticed.pull_policy);
    if noticed != *template {
        set_on_template(template, defaults);
    }
}

pub(crate) fn image_pull_job_template(template: &mut ImagePullJobTemplate) {
    completion_and_retries(template);
    default_if_unset(
        &mut template.image_pull_policy,
        ImagePullPolicy::IfNotPresent,
    );
}

pub(crate) fn completion_and_retries(template: &mut ImagePullJobTemplate) {
    default_if_unset(
        &mut template.completion_policy.type_,
        CompletionPolicyType::Always,
    );
    let policy = template.pull_policy.get_or_insert_default();
    policy.timeout_seconds.get_or_insert(TIMEOUT_SECONDS);
    policy.backoff_limit.get_or_insert(BACKOFF_LIMIT);
}

/// A webhook that changes an object writes all of it anew, without its empty lists and maps. These
/// are the ones that the rules tell from absent ones, so the verdict depends on it.
pub(crate) fn drop_empty_lists(template: &mut ImagePullJobTemplate) {
    template.pull_secrets.take_if(|it| it.is_empty());
    if let Some(nodes) = &mut template.selector {
        nodes.names.take_if(|it| it.is_empty());
        nodes
            .label_selector
            .match_labels
            .take_if(|it| it.is_empty());
        nodes
            .label_selector
            .match_expressions
            .take_if(|it| it.is_empty());
    }
}

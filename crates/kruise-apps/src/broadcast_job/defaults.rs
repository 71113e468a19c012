use crd_support::OperatorConfig;
use crd_support::internal::{WebhookDefaults, default_if_unset};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::common::{BroadcastJobSpec, CompletionPolicyType, FailurePolicyType};
use super::{v1alpha1, v1beta1};

impl WebhookDefaults for v1alpha1::BroadcastJob {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        spec(&mut self.spec);
    }
}

impl WebhookDefaults for v1beta1::BroadcastJob {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        spec(&mut self.spec);
    }
}

fn spec(spec: &mut BroadcastJobSpec) {
    spec.parallelism.get_or_insert(IntOrString::Int(i32::MAX));
    let completion = spec.completion_policy.get_or_insert_default();
    default_if_unset(&mut completion.type_, CompletionPolicyType::Always);
    let failure = spec.failure_policy.get_or_insert_default();
    default_if_unset(&mut failure.type_, FailurePolicyType::FailFast);
}

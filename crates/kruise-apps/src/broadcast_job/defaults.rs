use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::OperatorConfig;
use kcrd_core::Release::KruiseV1_9_0;
use kcrd_core::internal::{WebhookDefaults, default_if_unset, each_version};

use super::common::{CompletionPolicyType, FailurePolicyType};
#[cfg(feature = "validate")]
use crate::shared::pod_defaults;

#[each_version]
impl WebhookDefaults for version::BroadcastJob {
    fn set_defaults(&mut self, config: &OperatorConfig) {
        let spec = &mut self.spec;
        spec.parallelism.get_or_insert(IntOrString::Int(i32::MAX));
        let completion = spec.completion_policy.get_or_insert_default();
        default_if_unset(&mut completion.type_, CompletionPolicyType::Always);
        let failure = spec.failure_policy.get_or_insert_default();
        default_if_unset(&mut failure.type_, FailurePolicyType::FailFast);
        // Without the gate, the pod's own default of `Always` comes first, and is refused.
        if config.template_no_defaults_gate && !config.is_at_least(KruiseV1_9_0) {
            let pod = spec.template.spec.get_or_insert_default();
            default_if_unset(&mut pod.restart_policy, "OnFailure");
        }
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        let old = old.map(|it| &it.spec.template);
        pod_defaults::complete(&mut self.spec.template, None, old, config);
    }
}

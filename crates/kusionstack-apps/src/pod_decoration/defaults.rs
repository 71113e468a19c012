use kcrd_core::OperatorConfig;
use kcrd_core::internal::{WebhookDefaults, default_if_unset};

use super::v1alpha1::{
    ContainerInjectPolicy, MetadataPatchPolicy, PodDecoration, PodDecorationPodTemplate,
    PrimaryContainerInjectTargetPolicy,
};

impl WebhookDefaults for PodDecoration {
    const ALWAYS_REWRITES: bool = true;

    fn set_defaults(&mut self, _: &OperatorConfig) {
        let spec = &mut self.spec;
        spec.weight.get_or_insert(0);
        if matches!(spec.history_limit, None | Some(0)) {
            spec.history_limit = Some(20);
        }
        if let Some(template) = &mut spec.template {
            policies(template);
        }
    }
}

fn policies(template: &mut PodDecorationPodTemplate) {
    for metadata in template.metadata.iter_mut().flatten() {
        if metadata.patch_policy.as_str().is_empty() {
            metadata.patch_policy = MetadataPatchPolicy::Retain;
        }
    }
    for sidecar in template.containers.iter_mut().flatten() {
        default_if_unset(
            &mut sidecar.inject_policy,
            ContainerInjectPolicy::BeforePrimaryContainer,
        );
    }
    for patch in template.primary_containers.iter_mut().flatten() {
        default_if_unset(
            &mut patch.target_policy,
            PrimaryContainerInjectTargetPolicy::All,
        );
    }
}

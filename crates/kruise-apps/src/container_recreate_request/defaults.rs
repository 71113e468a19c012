use kcrd_core::OperatorConfig;
use kcrd_core::internal::{WebhookDefaults, default_if_unset, each_version, is_unset};

use super::keys::CONTAINER_RECREATE_REQUEST_ACTIVE_LABEL as ACTIVE_LABEL;
use super::v1alpha1::ContainerRecreateRequestFailurePolicyType;

/// What Kruise copies from the live pod and its node is left out.
#[each_version(unreleased)]
impl WebhookDefaults for version::ContainerRecreateRequest {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        // Create only: the label must not come back on a request that has ended.
        if is_unset(&self.metadata.resource_version) {
            let labels = self.metadata.labels.get_or_insert_default();
            labels.insert(ACTIVE_LABEL.into(), "true".into());
            default_if_unset(
                &mut self.spec.strategy.get_or_insert_default().failure_policy,
                ContainerRecreateRequestFailurePolicyType::Fail,
            );
        }
        // The CRD's default, inside a type of Kubernetes.
        let containers = self.spec.containers.iter_mut();
        for port in containers.flat_map(|it| &mut it.ports).flatten() {
            port.protocol.get_or_insert_with(|| "TCP".into());
        }
    }
}

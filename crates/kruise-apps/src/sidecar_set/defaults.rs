use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::OperatorConfig;
use kcrd_core::internal::{WebhookDefaults, default_if_unset, each_version};

use super::common::{
    PodInjectPolicyType, ShareVolumePolicyType, SidecarContainer, SidecarContainerUpgradeType,
    SidecarSetInjectRevisionPolicy, SidecarSetPatchPolicyType, SidecarSetUpdateStrategy,
    SidecarSetUpdateStrategyType,
};

#[each_version]
impl WebhookDefaults for version::SidecarSet {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        let spec = &mut self.spec;
        spec.revision_history_limit.get_or_insert(10);
        update_strategy(spec.update_strategy.get_or_insert_default());
        for container in spec.containers.iter_mut().flatten() {
            sidecar(container, PodInjectPolicyType::BeforeAppContainer);
        }
        for container in spec.init_containers.iter_mut().flatten() {
            sidecar(container, PodInjectPolicyType::AfterAppContainer);
        }
        for patch in spec.patch_pod_metadata.iter_mut().flatten() {
            default_if_unset(&mut patch.patch_policy, SidecarSetPatchPolicyType::Retain);
        }
        for revision in spec
            .injection_strategy
            .iter_mut()
            .flat_map(|it| &mut it.revision)
        {
            default_if_unset(&mut revision.policy, SidecarSetInjectRevisionPolicy::Always);
        }
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, _: Option<&Self>, config: &OperatorConfig) {
        self.store(config);
    }
}

fn update_strategy(strategy: &mut SidecarSetUpdateStrategy) {
    default_if_unset(
        &mut strategy.type_,
        SidecarSetUpdateStrategyType::RollingUpdate,
    );
    strategy.max_unavailable.get_or_insert(IntOrString::Int(1));
    strategy.partition.get_or_insert(IntOrString::Int(0));
}

fn sidecar(sidecar: &mut SidecarContainer, position: PodInjectPolicyType) {
    default_if_unset(&mut sidecar.pod_inject_policy, position);
    let upgrade = sidecar.upgrade_strategy.get_or_insert_default();
    default_if_unset(
        &mut upgrade.upgrade_type,
        SidecarContainerUpgradeType::ColdUpgrade,
    );
    let sharing = sidecar.share_volume_policy.get_or_insert_default();
    default_if_unset(&mut sharing.type_, ShareVolumePolicyType::Disabled);
    let transfers = sidecar.transfer_env.iter_mut().flatten();
    let sources = transfers.flat_map(|it| &mut it.source_container_name_from);
    for field in sources.flat_map(|it| &mut it.field_ref) {
        default_if_unset(&mut field.api_version, "v1");
    }
}

//! What admission and injection both ask of a sidecar.

use k8s_openapi::api::core::v1::Container;

use super::common::{SidecarContainer, SidecarContainerUpgradeType};

/// Whether an init container keeps running beside the pod's containers.
pub(super) fn is_native(container: &Container) -> bool {
    container.restart_policy.as_deref() == Some("Always")
}

impl SidecarContainer {
    pub(super) fn upgrade_type(&self) -> Option<&SidecarContainerUpgradeType> {
        self.upgrade_strategy.as_ref()?.upgrade_type.as_ref()
    }

    /// The idle half's image, perhaps empty, if it is injected as a hot-upgrade pair.
    pub(super) fn idle_image(&self, is_init: bool) -> Option<&str> {
        let is_hot = self.upgrade_type() == Some(&SidecarContainerUpgradeType::HotUpgrade);
        let image = self
            .upgrade_strategy
            .as_ref()?
            .hot_upgrade_empty_image
            .as_deref();
        (is_hot && (!is_init || is_native(&self.container))).then(|| image.unwrap_or_default())
    }

    /// Each formula that is set, after `limits` or `requests` and the resource's name.
    pub(super) fn formulas(&self) -> Vec<(&'static str, &'static str, &str)> {
        let mut all = Vec::new();
        for expr in self.resources_policy.iter().map(|it| &it.resources_expr) {
            let limits = expr.limits.iter().map(|it| ("limits", &it.cpu, &it.memory));
            let requests = expr
                .requests
                .iter()
                .map(|it| ("requests", &it.cpu, &it.memory));
            for (group, cpu, memory) in limits.chain(requests) {
                all.extend(cpu.as_deref().map(|formula| (group, "cpu", formula)));
                all.extend(memory.as_deref().map(|formula| (group, "memory", formula)));
            }
        }
        all.retain(|(_, _, formula)| !formula.is_empty());
        all
    }
}

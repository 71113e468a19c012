//! What the mutating webhook writes to, borrowed from either version.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::Volume;
use kcrd_core::Lossless;
use kcrd_core::internal::each_version;

use super::common::{
    SidecarContainer, SidecarSetInjectionStrategy, SidecarSetPatchPodMetadata,
    SidecarSetUpdateStrategy,
};

#[cfg_attr(
    not(any(feature = "inject", feature = "validate")),
    expect(
        dead_code,
        reason = "only the stored form changes annotations and volumes"
    )
)]
pub(super) struct Parts<'a> {
    pub(super) annotations: &'a mut Option<BTreeMap<String, String>>,
    pub(super) init_containers: &'a mut [SidecarContainer],
    /// An empty list and none at all have different hashes.
    pub(super) containers: &'a mut Option<Vec<SidecarContainer>>,
    pub(super) volumes: &'a mut [Lossless<Volume>],
    pub(super) update_strategy: &'a mut Option<SidecarSetUpdateStrategy>,
    pub(super) injection_strategy: Option<&'a mut SidecarSetInjectionStrategy>,
    pub(super) revision_history_limit: &'a mut Option<i32>,
    pub(super) patches: &'a mut [SidecarSetPatchPodMetadata],
}

#[each_version]
impl version::SidecarSet {
    pub(super) fn parts(&mut self) -> Parts<'_> {
        let spec = &mut self.spec;
        Parts {
            annotations: &mut self.metadata.annotations,
            init_containers: spec.init_containers.as_deref_mut().unwrap_or_default(),
            containers: &mut spec.containers,
            volumes: spec.volumes.as_deref_mut().unwrap_or_default(),
            update_strategy: &mut spec.update_strategy,
            injection_strategy: spec.injection_strategy.as_mut(),
            revision_history_limit: &mut spec.revision_history_limit,
            patches: spec.patch_pod_metadata.as_deref_mut().unwrap_or_default(),
        }
    }
}

//! What the two versions share, borrowed from either.

use k8s_openapi::api::core::v1::{LocalObjectReference, Volume};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use kcrd_core::Lossless;
use kcrd_core::internal::{Root, each_version};

use super::common::{
    SidecarContainer, SidecarSetInjectionStrategy, SidecarSetPatchPodMetadata,
    SidecarSetUpdateStrategy, SidecarSetUpdateStrategyType,
};
use super::{v1alpha1, v1beta1};

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(super) metadata: &'a ObjectMeta,
    pub(super) is_v1alpha1: bool,
    pub(super) selector: Option<&'a LabelSelector>,
    /// v1alpha1's `spec.namespace`, unless it is empty.
    pub(super) namespace: Option<&'a str>,
    pub(super) namespace_selector: Option<&'a LabelSelector>,
    pub(super) init_containers: &'a [SidecarContainer],
    pub(super) containers: &'a [SidecarContainer],
    pub(super) volumes: &'a [Lossless<Volume>],
    pub(super) update_strategy: Option<&'a SidecarSetUpdateStrategy>,
    pub(super) injection_strategy: Option<&'a SidecarSetInjectionStrategy>,
    pub(super) image_pull_secrets: &'a [LocalObjectReference],
    pub(super) patches: &'a [SidecarSetPatchPodMetadata],
}

impl<'a> View<'a> {
    /// The two lists of sidecars, each after its field's name and whether it is of init containers.
    pub(super) fn lists(self) -> [(&'static str, bool, &'a [SidecarContainer]); 2] {
        [
            ("containers", false, self.containers),
            ("initContainers", true, self.init_containers),
        ]
    }

    /// Whether Kruise brings a new image to running pods.
    pub(crate) fn updates_pods(self) -> bool {
        let strategy = self.update_strategy.and_then(|it| it.type_.as_ref());
        strategy != Some(&SidecarSetUpdateStrategyType::NotUpdate)
    }
}

#[each_version]
impl version::SidecarSet {
    pub(crate) fn view(&self) -> View<'_> {
        let spec = &self.spec;
        View {
            metadata: &self.metadata,
            is_v1alpha1: Self::VERSION == "v1alpha1",
            selector: spec.selector.as_ref(),
            namespace: spec.only_namespace(),
            namespace_selector: spec.namespace_selector.as_ref(),
            init_containers: spec.init_containers.as_deref().unwrap_or_default(),
            containers: spec.containers.as_deref().unwrap_or_default(),
            volumes: spec.volumes.as_deref().unwrap_or_default(),
            update_strategy: spec.update_strategy.as_ref(),
            injection_strategy: spec.injection_strategy.as_ref(),
            image_pull_secrets: spec.image_pull_secrets.as_deref().unwrap_or_default(),
            patches: spec.patch_pod_metadata.as_deref().unwrap_or_default(),
        }
    }
}

impl v1alpha1::SidecarSetSpec {
    fn only_namespace(&self) -> Option<&str> {
        self.namespace.as_deref().filter(|it| !it.is_empty())
    }
}

impl v1beta1::SidecarSetSpec {
    fn only_namespace(&self) -> Option<&str> {
        None
    }
}

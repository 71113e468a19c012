//! The actions that change a workload's pod template.

use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::jiff::Timestamp;
use kcrd_core::ActionError;
use kcrd_core::internal::action;
use kube_core::ObjectMeta;
use kube_core::params::Patch;
use serde_json::Value;

/// A workload's pod template, and where it is.
pub(crate) struct Template<'a> {
    pub path: String,
    pub pod: &'a PodTemplateSpec,
    /// Kruise would refuse any change but that of a container's image.
    pub in_place_only: bool,
}

impl<'a> Template<'a> {
    /// The one at `spec.template`.
    pub(crate) fn of_spec(pod: &'a PodTemplateSpec, in_place_only: bool) -> Self {
        let path = "spec.template".to_owned();
        Self {
            path,
            pod,
            in_place_only,
        }
    }

    pub(crate) fn restart(
        &self,
        owner: &ObjectMeta,
        at: Timestamp,
    ) -> Result<Patch<Value>, ActionError> {
        if self.in_place_only {
            return Err(action::not_applicable(
                "a restart sets a variable, which InPlaceOnly forbids; use InPlaceIfPossible, or a ContainerRecreateRequest for each pod",
            ));
        }
        action::restart(owner, &self.path, self.pod, at)
    }

    pub(crate) fn set_image(
        &self,
        owner: &ObjectMeta,
        container: &str,
        image: &str,
    ) -> Result<Patch<Value>, ActionError> {
        let mut init = self
            .pod
            .spec
            .iter()
            .flat_map(|it| &it.init_containers)
            .flatten();
        if self.in_place_only && init.any(|it| it.name == container) {
            return Err(action::not_applicable(format!(
                "{container:?} is an init container, which InPlaceOnly cannot update; use InPlaceIfPossible"
            )));
        }
        action::set_image(owner, &self.path, self.pod, container, image)
    }
}

//! The actions that change a workload's pod template.

use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::jiff::Timestamp;
use kcrd_core::ActionError;
use kcrd_core::internal::{Root, action};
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
        owner: &impl Root,
        at: Timestamp,
    ) -> Result<Patch<Value>, ActionError> {
        if self.in_place_only {
            return Err(action::not_applicable(
                "a restart sets a variable, which InPlaceOnly forbids; use InPlaceIfPossible, or a ContainerRecreateRequest for each pod",
            ));
        }
        action::require_readable(owner, &action::read_by_restart(&self.pod_spec()))?;
        action::restart(owner.meta(), &self.path, self.pod, at)
    }

    pub(crate) fn set_image(
        &self,
        owner: &impl Root,
        container: &str,
        image: &str,
    ) -> Result<Patch<Value>, ActionError> {
        action::require_readable(owner, &action::read_by_set_image(&self.pod_spec()))?;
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
        action::set_image(owner.meta(), &self.path, self.pod, container, image)
    }

    fn pod_spec(&self) -> String {
        format!("{}.spec", self.path)
    }
}

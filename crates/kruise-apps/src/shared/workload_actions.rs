//! The actions that the workloads share.

use crd_support::ActionError;
use crd_support::internal::action;
use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::jiff::Timestamp;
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

/// Pauses or resumes a StatefulSet or a DaemonSet.
pub(crate) fn pause_rolling_update(
    on_delete: bool,
    paused: bool,
) -> Result<Patch<Value>, ActionError> {
    if on_delete {
        return Err(action::not_applicable(
            "under OnDelete there is no update to pause or resume",
        ));
    }
    Ok(action::merge(
        "spec.updateStrategy.rollingUpdate.paused",
        paused,
    ))
}

/// `Restart` and `SetImage` for roots, given a function from one to its [`Template`].
macro_rules! template_actions {
    ($($root:ty),+ => |$object:ident| $template:expr) => {$(
        const _: () = {
            use crd_support::ActionError;
            use kube_core::params::Patch;
            use serde_json::Value;

            impl crd_support::Restart for $root {
                fn restart(&self, at: k8s_openapi::jiff::Timestamp) -> Result<Patch<Value>, ActionError> {
                    let $object = self;
                    $template.restart(&self.metadata, at)
                }
            }

            impl crd_support::SetImage for $root {
                fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
                    let $object = self;
                    $template.set_image(&self.metadata, container, image)
                }
            }
        };
    )+};
}

pub(crate) use template_actions;

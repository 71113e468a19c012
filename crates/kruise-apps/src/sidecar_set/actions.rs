use crd_support::internal::action;
use crd_support::{ActionError, Pause, SetImage};
use k8s_openapi::api::core::v1::Container;
use kube_core::params::Patch;
use serde_json::Value;

use super::common::SidecarContainer;
use super::{v1alpha1, v1beta1};

macro_rules! actions {
    ($($set:ty),*) => {$(
        /// It holds only the update of running pods; injection goes on.
        impl Pause for $set {
            fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
                Ok(action::merge("spec.updateStrategy.paused", paused))
            }
        }

        impl SetImage for $set {
            fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
                let lists = [
                    ("spec.containers", containers(&self.spec.containers)),
                    ("spec.initContainers", containers(&self.spec.init_containers)),
                ];
                action::set_image_in(&self.metadata, &lists, container, image)
            }
        }
    )*};
}

actions!(v1alpha1::SidecarSet, v1beta1::SidecarSet);

fn containers(sidecars: &Option<Vec<SidecarContainer>>) -> Vec<&Container> {
    sidecars.iter().flatten().map(|it| &it.container).collect()
}

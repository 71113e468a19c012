use crd_support::internal::action;
use crd_support::{ActionError, SetImage};
use kube_core::params::Patch;
use serde_json::Value;

use super::v1alpha1::PodDecoration;

/// For the containers and init containers that it adds, not for `primaryContainers`.
impl SetImage for PodDecoration {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        let template = &self.spec.template;
        let sidecars = template.iter().flat_map(|it| &it.containers).flatten();
        let init = template.iter().flat_map(|it| &it.init_containers).flatten();
        let lists = [
            (
                "spec.template.containers",
                sidecars.map(|it| &it.container).collect(),
            ),
            ("spec.template.initContainers", init.collect()),
        ];
        action::set_image_in(&self.metadata, &lists, container, image)
    }
}

use crd_support::internal::action::not_applicable;
use crd_support::{ActionError, Restart, SetImage};
use k8s_openapi::jiff::Timestamp;
use kube_core::params::Patch;
use serde_json::Value;

use super::v1alpha1::{Subset, UnitedDeployment, UnitedDeploymentSpec};
use super::workload::Workload;
use crate::shared::workload_actions::Template;
use crate::stateful_set::pace::Pace;

impl Restart for UnitedDeployment {
    fn restart(&self, at: Timestamp) -> Result<Patch<Value>, ActionError> {
        template(&self.spec)?.restart(&self.metadata, at)
    }
}

/// An error if a subset's patch sets that container's image, since the subset would keep it.
impl SetImage for UnitedDeployment {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        if let Some(subset) = self
            .spec
            .subsets()
            .iter()
            .find(|it| overrides_image(it, container))
        {
            return Err(not_applicable(format!(
                "the patch of subset {:?} sets the image of {container:?}; change it there",
                subset.name
            )));
        }
        template(&self.spec)?.set_image(&self.metadata, container, image)
    }
}

fn overrides_image(subset: &Subset, container: &str) -> bool {
    let list = |pointer| subset.patch.as_ref()?.pointer(pointer)?.as_array();
    let lists = ["/spec/containers", "/spec/initContainers"]
        .into_iter()
        .filter_map(list);
    lists
        .flatten()
        .any(|it| it["name"] == container && it["image"].is_string())
}

fn template(spec: &UnitedDeploymentSpec) -> Result<Template<'_>, ActionError> {
    let mut workloads = spec.workloads();
    let (Some(workload), None) = (workloads.next(), workloads.next()) else {
        return Err(not_applicable(
            "spec.template must hold exactly one workload",
        ));
    };
    Ok(Template {
        path: format!("{}.spec.template", workload.path()),
        pod: workload.pod(),
        in_place_only: match workload {
            Workload::AdvancedStatefulSet(it) => Pace::of(&it.spec.update_strategy).in_place_only,
            Workload::CloneSet(it) => it.spec.is_in_place_only(),
            Workload::StatefulSet(_) | Workload::Deployment(_) => false,
        },
    })
}

use k8s_openapi::api::core::v1::Container;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::{action, each_version};
use kcrd_core::{ActionError, Pause, SetImage, SetPartition};
use kube_core::params::Patch;
use serde_json::Value;

use super::common::SidecarContainer;

const PAUSED: &str = "spec.updateStrategy.paused";

/// It holds only the update of running pods; injection goes on.
#[each_version]
impl Pause for version::SidecarSet {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        Ok(action::merge(PAUSED, paused))
    }
}

/// Only new pods get the image of an init container. Kruise counts the running pods as up to date
/// all the same, so the set's progress is `Complete` while they keep the old image.
#[each_version]
impl SetImage for version::SidecarSet {
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError> {
        action::require_readable(self, &action::read_by_set_image("spec"))?;
        let lists = lists(&self.spec.containers, &self.spec.init_containers);
        action::set_image_in(&self.metadata, &lists, container, image)
    }
}

/// A percentage is of the matched pods. An error if the update has a selector, which Kruise does
/// not allow beside a partition.
#[each_version]
impl SetPartition for version::SidecarSet {
    fn set_partition(&self, partition: IntOrString) -> Result<Patch<Value>, ActionError> {
        action::require_readable(self, &["spec.updateStrategy.selector"])?;
        let strategy = self.spec.update_strategy.as_ref();
        if partition != IntOrString::Int(0) && strategy.is_some_and(|it| it.selector.is_some()) {
            return Err(action::not_applicable(
                "Kruise refuses a partition beside spec.updateStrategy.selector; remove that first",
            ));
        }
        action::set_partition(&self.metadata, "spec.updateStrategy.partition", &partition)
    }
}

fn lists<'a>(
    main: &'a Option<Vec<SidecarContainer>>,
    init: &'a Option<Vec<SidecarContainer>>,
) -> [(&'static str, Vec<&'a Container>); 2] {
    [("spec.containers", main), ("spec.initContainers", init)].map(|(path, list)| {
        (
            path,
            list.iter().flatten().map(|it| &*it.container).collect(),
        )
    })
}

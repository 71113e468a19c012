use crd_support::internal::action;
use crd_support::{ActionError, DeletePod, Pause};
use kube_core::params::Patch;
use serde_json::Value;

use super::v1alpha1::CloneSetUpdateStrategyType::InPlaceOnly;
use super::v1alpha1::{CloneSet, CloneSetSpec};
use crate::shared::workload_actions::{Template, template_actions};

template_actions!(CloneSet => |set| {
    Template::of_spec(&set.spec.template, set.spec.is_in_place_only())
});

impl Pause for CloneSet {
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
        Ok(action::merge("spec.updateStrategy.paused", paused))
    }
}

/// A pause does not hold it back, but `maxUnavailable` does if the pod is ready. Kruise refuses a
/// name that is not one of this CloneSet's pods.
impl DeletePod for CloneSet {
    fn delete_pod(&self, name: &str) -> Result<Patch<Value>, ActionError> {
        let listed = self
            .spec
            .scale_strategy
            .as_ref()
            .and_then(|it| it.pods_to_delete.as_deref());
        action::delete_pod(
            &self.metadata,
            "spec.scaleStrategy.podsToDelete",
            listed,
            name,
        )
    }
}

impl CloneSetSpec {
    pub(crate) fn is_in_place_only(&self) -> bool {
        self.update_strategy
            .as_ref()
            .is_some_and(|it| it.type_ == Some(InPlaceOnly))
    }
}

use crd_support::internal::action::{self, invalid_argument, not_applicable};
use crd_support::{ActionError, Pause};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube_core::ObjectMeta;
use kube_core::params::Patch;
use serde_json::{Value, json};

use super::ordinals::{is_in_use, ordinal_of};
use super::pace::Pace;
use super::{v1alpha1, v1beta1};
use crate::keys::SPECIFIED_DELETE_LABEL;
use crate::shared::workload_actions::{Template, pause_rolling_update, template_actions};

template_actions!(v1alpha1::StatefulSet, v1beta1::StatefulSet => |set| {
    Template::of_spec(&set.spec.template, Pace::of(&set.spec.update_strategy).in_place_only)
});

macro_rules! actions {
    ($($set:ty),*) => {$(
        /// An error under `OnDelete`, where Kruise refuses the flag.
        impl Pause for $set {
            fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError> {
                pause_rolling_update(Pace::of(&self.spec.update_strategy).on_delete, paused)
            }
        }

        impl $set {
            /// The patch **for the pod** of this name that asks Kruise to delete it and make it
            /// again, within `maxUnavailable`.
            ///
            /// It is an error while the update is paused and under `OnDelete`, where Kruise would
            /// ignore the request.
            pub fn mark_pod_for_deletion(&self, name: &str) -> Result<Patch<Value>, ActionError> {
                ordinal(&self.metadata, name)?;
                mark_for_deletion(&Pace::of(&self.spec.update_strategy))
            }
        }
    )*};
}

actions!(v1alpha1::StatefulSet, v1beta1::StatefulSet);

impl v1beta1::StatefulSet {
    /// The patch that removes the pod of this name for good, and leaves the others as they are.
    ///
    /// It reserves the pod's ordinal and lowers `replicas` by one. It is for `Api::patch` on the
    /// StatefulSet. If that has changed since it was read, the server answers 409 Conflict.
    pub fn retire_pod(&self, name: &str) -> Result<Patch<Value>, ActionError> {
        let ordinal = ordinal(&self.metadata, name)?;
        if !is_in_use(&self.spec, ordinal) {
            return Err(not_applicable(format!(
                "the spec asks for no pod {name:?}: its ordinal is reserved or out of range"
            )));
        }
        let mut reserved = self.spec.reserve_ordinals.clone().unwrap_or_default();
        reserved.push(IntOrString::Int(ordinal));
        let replicas = self.spec.replicas.unwrap_or(1) - 1;
        let spec = json!({ "replicas": replicas, "reserveOrdinals": reserved });
        action::guarded_merge(&self.metadata, "spec", spec)
    }
}

fn mark_for_deletion(pace: &Pace) -> Result<Patch<Value>, ActionError> {
    if pace.paused || pace.on_delete {
        return Err(not_applicable(
            "Kruise ignores the request while the update is paused and under OnDelete; delete the pod yourself",
        ));
    }
    Ok(action::merge(
        "metadata.labels",
        json!({ SPECIFIED_DELETE_LABEL: "true" }),
    ))
}

fn ordinal(set: &ObjectMeta, pod: &str) -> Result<i32, ActionError> {
    ordinal_of(set, pod).ok_or_else(|| {
        let set = set.name.as_deref().unwrap_or_default();
        invalid_argument(format!(
            "{pod:?} is not a pod of this StatefulSet; those have names such as {set}-0"
        ))
    })
}

//! The actions on one pod of a StatefulSet.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::action::{self, invalid_argument, not_applicable};
use kcrd_core::{ActionError, OperatorConfig};
use kube_core::ObjectMeta;
use kube_core::params::Patch;
use serde_json::{Value, json};

use super::ordinals::ordinal_of;
use super::v1beta1;
use crate::keys::SPECIFIED_DELETE_LABEL;

/// What says which pods there are.
const ORDINALS: [&str; 3] = ["spec.replicas", "spec.ordinals", "spec.reserveOrdinals"];

impl v1beta1::StatefulSet {
    /// The patch **for the pod** of this name that asks Kruise to delete it and make it again,
    /// within `maxUnavailable`.
    ///
    /// It is an error while the update is paused and under `OnDelete`, where Kruise would ignore
    /// the request. Under `OrderedReady`, the default policy, Kruise also ignores it for as long as
    /// any pod is not ready, this one included. To replace an unready pod, delete it yourself.
    pub fn mark_pod_for_deletion(&self, name: &str) -> Result<Patch<Value>, ActionError> {
        ordinal(&self.metadata, name)?;
        let read = [
            "spec.updateStrategy.type",
            "spec.updateStrategy.rollingUpdate.paused",
        ];
        action::require_readable(self, &read)?;
        let pace = self.spec.pace();
        if pace.paused || pace.on_delete {
            return Err(not_applicable(
                "Kruise ignores the request while the update is paused and under OnDelete; delete the pod yourself",
            ));
        }
        let label = json!({ SPECIFIED_DELETE_LABEL: "true" });
        Ok(action::merge("metadata.labels", label))
    }

    /// The patch that removes the pod of this name for good, and leaves the others as they are.
    ///
    /// It reserves the pod's ordinal and lowers `replicas` by one. It is for `Api::patch` on the
    /// StatefulSet. If that has changed since it was read, the server answers 409 Conflict.
    ///
    /// Kruise honours `ordinals.start` only with the feature gate `StatefulSetStartOrdinal`, and
    /// reserving an ordinal that has no pod would delete another. So with a start above 0, this is
    /// an error unless the pod exists either way. [`retire_pod_with`](Self::retire_pod_with) takes
    /// the gate.
    pub fn retire_pod(&self, name: &str) -> Result<Patch<Value>, ActionError> {
        let ordinal = ordinal(&self.metadata, name)?;
        let mut config = OperatorConfig::default();
        let [without_gate, with_gate] = [false, true].map(|gate| {
            config.stateful_set_start_ordinal_gate = gate;
            self.spec.ordinals_in_use(&config).contains(ordinal)
        });
        if without_gate != with_gate {
            return Err(not_applicable(format!(
                "whether there is a pod {name:?} depends on the feature gate \
                 StatefulSetStartOrdinal; say whether it is on through retire_pod_with"
            )));
        }
        self.retire_pod_with(name, &config)
    }

    /// [`retire_pod`](Self::retire_pod), for an operator whose gate `StatefulSetStartOrdinal` is as
    /// `config` says. If that is wrong, Kruise may delete another pod.
    pub fn retire_pod_with(
        &self,
        name: &str,
        config: &OperatorConfig,
    ) -> Result<Patch<Value>, ActionError> {
        let ordinal = ordinal(&self.metadata, name)?;
        action::require_readable(self, &ORDINALS)?;
        if !self.spec.ordinals_in_use(config).contains(ordinal) {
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

fn ordinal(set: &ObjectMeta, pod: &str) -> Result<i32, ActionError> {
    ordinal_of(set, pod).ok_or_else(|| {
        let set = set.name.as_deref().unwrap_or_default();
        invalid_argument(format!(
            "{pod:?} is not a pod of this StatefulSet; those have names such as {set}-0"
        ))
    })
}

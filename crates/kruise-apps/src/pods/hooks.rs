use k8s_openapi::api::core::v1::Pod;
use kcrd_core::ActionError;
use kcrd_core::internal::action::{
    invalid_argument, mark_pod, with_finalizers, without_finalizers,
};
use kube_core::ResourceExt;
use kube_core::params::Patch;
use serde_json::Value;

use crate::keys::LIFECYCLE_STATE_LABEL;
use crate::shared::types::{LifecycleHook, LifecycleStateType};

/// Where a pod stands in its workload's lifecycle.
///
/// The pods of a CloneSet and of Kruise's StatefulSet have a state, with or without hooks. Those of
/// a DaemonSet have none until a hook holds one for deletion. `Updating` begins after an in-place
/// update does and ends later, so ask [`in_place_update`](super::in_place_update) about that.
pub fn lifecycle_state(pod: &Pod) -> Option<LifecycleStateType> {
    let state = pod.labels().get(LIFECYCLE_STATE_LABEL);
    state
        .filter(|it| !it.is_empty())
        .map(|it| it.as_str().into())
}

/// The patches are for `Api::patch` **on the pod**, and are a 409 Conflict if it has changed since
/// it was read. They cover all of this hook's marks. Where several controllers share a hook, call
/// them on a `LifecycleHook` that lists only yours.
///
/// ```
/// use k8s_openapi::api::core::v1::Pod;
/// use kruise_apps::ActionError;
/// use kruise_apps::pods::lifecycle_state;
/// use kruise_apps::v1beta1::LifecycleHook;
/// use kruise_apps::v1beta1::LifecycleStateType::{PreparingDelete, PreparingUpdate};
///
/// fn reconcile(hook: &LifecycleHook, pod: &Pod) -> Result<(), ActionError> {
///     let is_leaving = matches!(lifecycle_state(pod), Some(PreparingDelete | PreparingUpdate));
///     if is_leaving && hook.holds(pod) {
///         let _patch = hook.release(pod)?; // Drain the pod, then send this.
///     } else if !is_leaving && !hook.holds(pod) {
///         let _patch = hook.hold(pod)?; // Register the pod, then send this.
///     }
///     Ok(())
/// }
/// ```
impl LifecycleHook {
    /// Whether the pod has any of the hook's labels or finalizers, so that Kruise would wait before
    /// it deletes or updates the pod.
    pub fn holds(&self, pod: &Pod) -> bool {
        self.labels_on(pod).next().is_some()
            || self
                .finalizers()
                .iter()
                .any(|it| pod.finalizers().contains(it))
    }

    /// The patch that puts the hook's labels and finalizers on a pod.
    ///
    /// From then on, `preDelete` and `inPlaceUpdate` make Kruise wait for a [`release`](Self::release).
    /// A pod in `PreparingNormal` or `Updated` waits for this patch before it counts as available.
    pub fn hold(&self, pod: &Pod) -> Result<Patch<Value>, ActionError> {
        self.require_marks()?;
        let labels = self.labels_handler.iter().flatten();
        let labels = labels.map(|(key, value)| (key.clone(), Some(value.clone())));
        let names = self.finalizers_handler.as_ref();
        mark_pod(
            &pod.metadata,
            labels,
            names.map(|it| with_finalizers(&pod.metadata, it)),
        )
    }

    /// The patch that takes them off again, so that a pod in `PreparingDelete` or `PreparingUpdate`
    /// goes on. A label that has another value than the hook's stays.
    pub fn release(&self, pod: &Pod) -> Result<Patch<Value>, ActionError> {
        self.require_marks()?;
        let labels = self.labels_on(pod).map(|key| (key.clone(), None));
        let names = self.finalizers_handler.as_ref();
        mark_pod(
            &pod.metadata,
            labels,
            names.map(|it| without_finalizers(&pod.metadata, it)),
        )
    }

    fn finalizers(&self) -> &[String] {
        self.finalizers_handler.as_deref().unwrap_or_default()
    }

    /// The keys of the hook's labels that the pod has with the hook's value.
    fn labels_on(&self, pod: &Pod) -> impl Iterator<Item = &String> {
        let labels = self.labels_handler.iter().flatten();
        labels
            .filter(|(key, value)| pod.labels().get(*key) == Some(value))
            .map(|(key, _)| key)
    }

    fn require_marks(&self) -> Result<(), ActionError> {
        if self.finalizers().is_empty() && self.labels_handler.iter().all(|it| it.is_empty()) {
            return Err(invalid_argument(
                "the hook has no labelsHandler or finalizersHandler, so it holds no pod",
            ));
        }
        Ok(())
    }
}

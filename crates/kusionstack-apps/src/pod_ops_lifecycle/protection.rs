//! The side of a controller that sends traffic to pods.

use k8s_openapi::api::core::v1::Pod;
use kcrd_core::ActionError;
use kcrd_core::internal::action::{mark_pod, with_finalizers, without_finalizers};
use kube_core::ResourceExt;
use kube_core::params::Patch;
use serde_json::Value;

use super::keys::{LIFECYCLE_PREPARING_LABEL_PREFIX, LIFECYCLE_PROTECTION_FINALIZER_PREFIX};
use super::operation::key_name;

/// A finalizer that keeps every operation away from a pod while you send it traffic.
///
/// [`hold`](Self::hold) a pod once you route to it. When [`wants_traffic`] turns false, stop
/// routing to it and [`release`](Self::release) it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Protection {
    finalizer: String,
}

impl Protection {
    /// `name` tells your controller from others: at most 63 letters, digits, `-`, `_` and `.`.
    pub fn new(name: &str) -> Result<Self, ActionError> {
        let finalizer = LIFECYCLE_PROTECTION_FINALIZER_PREFIX.to_owned() + &key_name("name", name)?;
        Ok(Self { finalizer })
    }

    /// The whole finalizer. List it in a pod's
    /// [`PodAvailableConditions`](crate::v1alpha1::PodAvailableConditions), and the pod counts as
    /// available only once you hold it.
    pub fn finalizer(&self) -> &str {
        &self.finalizer
    }

    /// Whether the pod has the finalizer.
    pub fn holds(&self, pod: &Pod) -> bool {
        pod.finalizers().contains(&self.finalizer)
    }

    /// The patch that adds the finalizer.
    pub fn hold(&self, pod: &Pod) -> Result<Patch<Value>, ActionError> {
        let all = with_finalizers(&pod.metadata, std::slice::from_ref(&self.finalizer));
        mark_pod(&pod.metadata, [], Some(all))
    }

    /// The patch that removes it.
    pub fn release(&self, pod: &Pod) -> Result<Patch<Value>, ActionError> {
        let rest = without_finalizers(&pod.metadata, std::slice::from_ref(&self.finalizer));
        mark_pod(&pod.metadata, [], Some(rest))
    }
}

/// Whether a pod should get traffic: it is ready, is not being deleted, and no operation waits for
/// it to drain.
pub fn wants_traffic(pod: &Pod) -> bool {
    let mut conditions = pod.status.iter().flat_map(|it| &it.conditions).flatten();
    conditions.any(|it| it.type_ == "Ready" && it.status == "True")
        && pod.metadata.deletion_timestamp.is_none()
        && !pod
            .labels()
            .keys()
            .any(|it| it.starts_with(LIFECYCLE_PREPARING_LABEL_PREFIX))
}

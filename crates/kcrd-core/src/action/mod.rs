//! Common changes to an object, as patches that name only what they change.

pub mod build;
pub(crate) mod erasure;
pub(crate) mod held;

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kube_core::params::Patch;
use serde_json::Value;

use crate::Unreadable;

/// Stops and continues a kind's updates. A paused workload still scales.
///
/// The patches are for `Api::patch`. They set one flag, so they hold however the object has
/// changed since it was read, and sending one twice is harmless. For a write through v1alpha1, see
/// [`ActionError::WouldErase`].
pub trait Pause {
    /// The patch that sets the kind's pause flag to `paused`.
    fn set_paused(&self, paused: bool) -> Result<Patch<Value>, ActionError>;

    /// The patch that pauses.
    fn pause(&self) -> Result<Patch<Value>, ActionError> {
        self.set_paused(true)
    }

    /// The patch that resumes.
    fn resume(&self) -> Result<Patch<Value>, ActionError> {
        self.set_paused(false)
    }
}

/// Restarts a workload's pods by changing its template.
pub trait Restart {
    /// The patch that sets the variable `RESTARTED_AT` to `at`, in whole seconds, in each container
    /// but the init containers, as `kubectl kruise rollout restart` does.
    ///
    /// The pods then follow the update strategy, with its pause and partition. The server refuses
    /// the patch if the object has changed since it was read, as it does [`SetImage`]'s.
    fn restart(&self, at: Timestamp) -> Result<Patch<Value>, ActionError>;
}

/// Changes one container's image.
pub trait SetImage {
    /// The patch that sets the image of the container or init container of this name.
    ///
    /// It is for `Api::patch`, and carries the `resourceVersion`. If the object has changed since
    /// it was read, the server answers 409 Conflict, or 422 when the place that the patch names is
    /// gone. Read the object again and make a new patch.
    fn set_image(&self, container: &str, image: &str) -> Result<Patch<Value>, ActionError>;
}

/// Chooses how far an update may go, as for a canary.
pub trait SetPartition {
    /// The patch that keeps this many pods on the old revision: a count, or a percentage such as
    /// `80%`. A count of 0 lets all pods update.
    ///
    /// A kind that stores only a count gets the percentage of its present replicas, rounded up; one
    /// below 100 lets at least one of several pods update. It is an error where the kind or its
    /// strategy has no partition, and while [a Rollout holds](ActionError::HeldByRollout) the workload.
    ///
    /// The patch carries the `resourceVersion`, so a partition is never lifted for a template that
    /// you have not seen. If the object has changed since it was read, the server answers 409
    /// Conflict.
    fn set_partition(&self, partition: IntOrString) -> Result<Patch<Value>, ActionError>;
}

/// Asks a workload's controller to delete one of its pods.
pub trait DeletePod {
    /// The patch that adds this name to the workload's list of pods to delete.
    ///
    /// The replica count stays, so the pod is replaced. The patch is for `Api::patch` on the
    /// workload. If that has changed since it was read, the server answers 409 Conflict.
    fn delete_pod(&self, name: &str) -> Result<Patch<Value>, ActionError>;
}

/// Why an action gave no patch.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The action depends on what was read, and the object did not come from a server.
    #[error("the object has no metadata.resourceVersion; read it from the API server first")]
    NoResourceVersion,
    /// The object has no container of this name.
    #[error("there is no container {name:?}; the object has {known:?}")]
    #[non_exhaustive]
    UnknownContainer {
        /// What was asked for.
        name: String,
        /// The names of its containers and init containers.
        known: Vec<String>,
    },
    /// No object could take this argument.
    #[error("{reason}")]
    #[non_exhaustive]
    InvalidArgument {
        /// What is wrong with it.
        reason: String,
    },
    /// The action makes no sense in the object's present state.
    #[error("{reason}")]
    #[non_exhaustive]
    NotApplicable {
        /// What stands in the way.
        reason: String,
    },
    /// The action depends on a value that its field cannot hold. It is not taken for a zero.
    #[error("cannot read {0}")]
    Unreadable(Unreadable),
    /// Kruise Rollouts is releasing the workload, and sets its partition. Another partition would
    /// update pods past the Rollout's step.
    #[error("a Rollout holds the workload and sets its partition; approve its step, or jump")]
    HeldByRollout,
    /// The object was read through an older version of its kind, which cannot hold all of it.
    ///
    /// The server converts the whole object for any write, even for a patch of one field or of the
    /// status, and so erases what the older version lacks. Those fields are not in the object that
    /// you read, but its `metadata.managedFields` shows that someone set them. Without that
    /// record, as from a lean cache, all that a released operator has count as at risk. An object that you built
    /// yourself, or read before the fields were set, shows nothing and gives no error.
    #[error(
        "a write through this version may erase {}; read and write the object as {version}",
        fields.join(", ")
    )]
    #[non_exhaustive]
    WouldErase {
        /// The JSON paths of the fields at risk.
        fields: Vec<String>,
        /// The `apiVersion` that has them.
        version: String,
    },
}

//! Common changes to an object, as patches that touch nothing else.

pub mod build;

use k8s_openapi::jiff::Timestamp;
use kube_core::params::Patch;
use serde_json::Value;

/// Stops and continues a kind's updates. A paused workload still scales.
///
/// The patches are for `Api::patch`. They set one flag, so they hold however the object has
/// changed since it was read, and sending one twice is harmless.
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
}

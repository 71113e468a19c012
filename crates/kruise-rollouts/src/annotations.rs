//! The JSON annotations that Kruise Rollouts puts on a workload.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, OwnerReference};
use kcrd_core::AnnotationError;
use kcrd_core::internal::{api, json_annotation};
use serde::{Deserialize, Serialize};

use crate::keys::{BATCH_RELEASE_CONTROL_INFO_ANNOTATION, ROLLOUT_IN_PROGRESSING_ANNOTATION};

/// Marks a workload whose new revision a Rollout is holding back or releasing.
#[api(whole)]
pub struct RolloutState {
    /// That Rollout, in the workload's namespace.
    pub rollout_name: String,
}

impl RolloutState {
    /// Reads it from a workload. `None` between releases.
    pub fn from_metadata(workload: &ObjectMeta) -> Result<Option<Self>, AnnotationError> {
        json_annotation(workload, &[ROLLOUT_IN_PROGRESSING_ANNOTATION])
    }
}

/// Marks a workload whose updates a BatchRelease has taken over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BatchReleaseControlInfo {
    /// That BatchRelease. It is not a real owner, so deleting it does not delete the workload.
    pub controller: OwnerReference,
}

impl BatchReleaseControlInfo {
    /// Reads it from a workload. `None` while the workload's own controller is in charge.
    pub fn from_metadata(workload: &ObjectMeta) -> Result<Option<Self>, AnnotationError> {
        let controller = json_annotation(workload, &[BATCH_RELEASE_CONTROL_INFO_ANNOTATION])?;
        Ok(controller.map(|controller| Self { controller }))
    }
}

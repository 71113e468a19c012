use k8s_openapi::api::core::v1::Pod;
use kcrd_core::AnnotationError;

use crate::keys::IN_PLACE_UPDATE_READY_CONDITION;
use crate::shared::in_place::{InPlaceUpdateSpec, InPlaceUpdateState};

/// Where the replacement of a pod's containers stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InPlaceUpdate {
    /// The pod has not been updated in place.
    Never,
    /// An update has begun, and some container does not run its new image yet.
    Running,
    /// The last update is over. The new containers need not be ready, and a newer revision may wait.
    Done,
}

/// Where a workload's in-place update of this pod stands.
///
/// It is running from the moment that Kruise takes the pod out of service, through the grace period
/// and every batch of containers. For a SidecarSet's update, see [`Sidecars`](super::Sidecars).
pub fn in_place_update(pod: &Pod) -> Result<InPlaceUpdate, AnnotationError> {
    let mut conditions = pod.status.iter().flat_map(|it| &it.conditions).flatten();
    if conditions.any(|it| it.type_ == IN_PLACE_UPDATE_READY_CONDITION && it.status == "False")
        || InPlaceUpdateSpec::from_metadata(&pod.metadata)?.is_some()
    {
        return Ok(InPlaceUpdate::Running);
    }
    Ok(match InPlaceUpdateState::from_metadata(&pod.metadata)? {
        None => InPlaceUpdate::Never,
        Some(state) if has_later_batch(&state) || awaits_restart(&state, pod) => {
            InPlaceUpdate::Running
        }
        Some(_) => InPlaceUpdate::Done,
    })
}

fn has_later_batch(state: &InPlaceUpdateState) -> bool {
    state.next_container_images.iter().any(|it| !it.is_empty())
        || state
            .next_container_ref_metadata
            .iter()
            .any(|it| !it.is_empty())
        || state
            .next_container_resources
            .iter()
            .any(|it| !it.is_empty())
}

/// Whether a changed container still runs the image that it had before. A new tag of the same image
/// keeps its ID, so the status's name for it counts too.
pub(super) fn awaits_restart(state: &InPlaceUpdateState, pod: &Pod) -> bool {
    let mut changed = state.last_container_statuses.iter().flatten();
    changed.any(|(name, before)| {
        let mut statuses = pod
            .status
            .iter()
            .flat_map(|it| &it.container_statuses)
            .flatten();
        let mut containers = pod.spec.iter().flat_map(|it| &it.containers);
        let wanted = containers
            .find(|it| it.name == *name)
            .and_then(|it| it.image.as_deref());
        statuses.find(|it| it.name == *name).is_none_or(|now| {
            let is_wanted =
                [Some(&*now.image), now.image.strip_suffix(":latest")].contains(&wanted);
            now.image_id == before.image_id.as_deref().unwrap_or_default() && !is_wanted
        })
    })
}

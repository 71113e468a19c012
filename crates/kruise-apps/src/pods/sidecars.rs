use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::Pod;
use kcrd_core::AnnotationError;
use kcrd_core::internal::each_version;
use kube_core::{ObjectMeta, ResourceExt};

use super::in_place::{InPlaceUpdate, awaits_restart};
use crate::keys::{
    SIDECAR_SET_HASH_ANNOTATION, SIDECAR_SET_HASH_WITHOUT_IMAGE_ANNOTATION,
    SIDECAR_SET_VERSION_ANNOTATION_PREFIX,
};
use crate::sidecar_set::annotations::SidecarSetPodState;

/// The sidecars that one SidecarSet has put into one pod.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sidecars {
    /// They are on the set's newest revision, or their upgrade to it has begun. The images of init
    /// containers are not compared.
    pub is_current: bool,
    /// They differ from the newest revision in images at most. Otherwise Kruise leaves the pod
    /// alone, images included, and only a new pod gets the change.
    pub is_upgradable: bool,
    /// Where their last upgrade stands. A hot upgrade runs until the old half is idle again.
    pub upgrade: InPlaceUpdate,
    /// For each hot-upgrade sidecar, the container of its pair that Kruise has given the work, such
    /// as `proxy-2` for `proxy`. That changes when an upgrade begins, while the old half still runs.
    pub working: BTreeMap<String, String>,
}

#[each_version]
impl version::SidecarSet {
    /// The state of this set's sidecars in a pod; `None` if the set did not inject it.
    ///
    /// The set must come from a cluster, since Kruise's hashes of it are in its annotations.
    pub fn sidecars_of(&self, pod: &Pod) -> Result<Option<Sidecars>, AnnotationError> {
        sidecars_of(&self.metadata, pod)
    }
}

fn sidecars_of(set: &ObjectMeta, pod: &Pod) -> Result<Option<Sidecars>, AnnotationError> {
    let name = set.name.as_deref().unwrap_or_default();
    let state = SidecarSetPodState::from_metadata(&pod.metadata)?;
    let Some(revision) = state.revisions.get(name) else {
        return Ok(None);
    };
    let set_has = |key, hash: &String| set.annotations.iter().any(|it| it.get(key) == Some(hash));
    let without_image = state.revisions_without_image.get(name);

    let mut working = state.working_containers;
    working.retain(|sidecar, _| revision.sidecar_list.contains(sidecar));
    let is_handing_over = working.keys().any(|it| both_halves_run(it, pod));
    Ok(Some(Sidecars {
        is_current: set_has(SIDECAR_SET_HASH_ANNOTATION, &revision.hash),
        is_upgradable: without_image
            .is_some_and(|it| set_has(SIDECAR_SET_HASH_WITHOUT_IMAGE_ANNOTATION, &it.hash)),
        upgrade: match state.in_place_updates.get(name) {
            None => InPlaceUpdate::Never,
            Some(last) if is_handing_over || awaits_restart(last, pod) => InPlaceUpdate::Running,
            Some(_) => InPlaceUpdate::Done,
        },
        working,
    }))
}

/// The idle half of a hot-upgrade pair has the version 0.
fn both_halves_run(sidecar: &str, pod: &Pod) -> bool {
    [1, 2].iter().all(|half| {
        let key = format!("{SIDECAR_SET_VERSION_ANNOTATION_PREFIX}{sidecar}-{half}");
        pod.annotations().get(&key).is_some_and(|it| it != "0")
    })
}

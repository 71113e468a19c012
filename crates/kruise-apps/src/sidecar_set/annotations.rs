//! What SidecarSets keep as JSON in a pod's annotations.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ObjectMeta, Time};
use kcrd_core::AnnotationError;
use kcrd_core::internal::{Field, api, json_annotation};

use super::keys;
use crate::shared::in_place::InPlaceUpdateState;

/// The revision of one SidecarSet that a pod carries.
#[api(whole)]
pub struct SidecarSetUpgradeSpec {
    /// When the pod got it.
    pub update_timestamp: Option<Time>,
    /// The set's hash annotation at that time. The pod is up to date while the two are equal.
    pub hash: String,
    /// The set's name.
    pub sidecar_set_name: String,
    /// The names of its containers and native sidecars, without the suffixes of hot-upgrade pairs.
    pub sidecar_list: Vec<String>,
    /// The name of the ControllerRevision.
    pub controller_revision: Option<String>,
}

/// All that SidecarSets have recorded on a pod. An annotation that is absent gives an empty map.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SidecarSetPodState {
    /// The revision of each set, by the set's name.
    pub revisions: BTreeMap<String, SidecarSetUpgradeSpec>,
    /// The same, with hashes that leave out the images.
    pub revisions_without_image: BTreeMap<String, SidecarSetUpgradeSpec>,
    /// The last in-place update of each set, by the set's name.
    pub in_place_updates: BTreeMap<String, InPlaceUpdateState>,
    /// For each hot-upgrade sidecar, which container of its pair does the work now.
    pub working_containers: BTreeMap<String, String>,
}

impl SidecarSetPodState {
    /// Reads it from a pod. Where an old Kruise wrote a bare hash, the rest of that entry is empty.
    pub fn from_metadata(pod: &ObjectMeta) -> Result<Self, AnnotationError> {
        Ok(Self {
            revisions: revisions(pod, keys::SIDECAR_SET_HASH_ANNOTATION)?,
            revisions_without_image: revisions(
                pod,
                keys::SIDECAR_SET_HASH_WITHOUT_IMAGE_ANNOTATION,
            )?,
            in_place_updates: by_name(pod, keys::SIDECAR_SET_IN_PLACE_UPDATE_STATE_ANNOTATION)?,
            working_containers: by_name(pod, keys::SIDECAR_SET_WORKING_CONTAINER_ANNOTATION)?,
        })
    }
}

fn by_name<T: Field>(
    pod: &ObjectMeta,
    key: &'static str,
) -> Result<BTreeMap<String, T>, AnnotationError> {
    Ok(json_annotation(pod, &[key])?.unwrap_or_default())
}

fn revisions(
    pod: &ObjectMeta,
    key: &'static str,
) -> Result<BTreeMap<String, SidecarSetUpgradeSpec>, AnnotationError> {
    by_name(pod, key).or_else(|error| by_name(pod, key).map(from_bare_hashes).map_err(|_| error))
}

pub(super) fn from_bare_hashes(
    hashes: BTreeMap<String, String>,
) -> BTreeMap<String, SidecarSetUpgradeSpec> {
    let entry = |(name, hash): (String, String)| {
        let entry = SidecarSetUpgradeSpec {
            hash,
            sidecar_set_name: name.clone(),
            ..Default::default()
        };
        (name, entry)
    };
    hashes.into_iter().map(entry).collect()
}

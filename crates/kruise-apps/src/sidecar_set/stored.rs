//! What Kruise's mutating webhook adds to a defaulted set: Kubernetes' defaults, and the hashes.

#[cfg(feature = "validate")]
use k8s_openapi::api::core::v1::Volume;
use kcrd_core::internal::each_version;
use kcrd_core::internal::pods::{self, Part};
use kcrd_core::{Defaults, OperatorConfig, Release};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::common::SidecarContainer;
use super::go_json::value_of;
use super::hashes::SidecarSetHashes;
use super::keys::{
    SIDECAR_SET_HASH_ANNOTATION as HASH, SIDECAR_SET_HASH_WITHOUT_IMAGE_ANNOTATION as WITHOUT_IMAGE,
};

#[each_version]
impl version::SidecarSet {
    /// The hashes that the current release of Kruise would give the set.
    pub fn hashes(&self) -> SidecarSetHashes {
        self.hashes_with(&OperatorConfig::default())
    }

    /// The hashes that this operator would give the set. Its own annotations are not read.
    pub fn hashes_with(&self, config: &OperatorConfig) -> SidecarSetHashes {
        let (mut set, _) = kcrd_core::internal::known(self);
        set.apply_defaults_with(config);
        set.store(config)
    }

    /// Completes a set that has its own defaults, and returns the hashes that it wrote.
    pub(super) fn store(&mut self, config: &OperatorConfig) -> SidecarSetHashes {
        self.sidecars().for_each(|it| complete_sidecar(it, config));
        for typed in self.spec.volumes.iter_mut().flatten() {
            edit_as_json(typed, |it| complete_volume(it, config));
        }
        // An empty list of containers and none at all have different hashes.
        let init = self.spec.init_containers.as_deref().unwrap_or_default();
        let hashes = SidecarSetHashes::of(self.spec.containers.as_deref(), init);
        let annotations = self.metadata.annotations.get_or_insert_default();
        annotations.insert(HASH.into(), hashes.hash.clone());
        annotations.insert(WITHOUT_IMAGE.into(), hashes.without_image.clone());
        hashes
    }

    fn sidecars(&mut self) -> impl Iterator<Item = &mut SidecarContainer> {
        let lists = [&mut self.spec.containers, &mut self.spec.init_containers];
        lists.into_iter().flatten().flatten()
    }
}

/// Kruise defaults all of a container but its startup probe.
pub(super) fn complete_sidecar(sidecar: &mut SidecarContainer, config: &OperatorConfig) {
    drop_newer_policies(sidecar, config);
    let release = config.kruise_release();
    let startup_probe = sidecar.container.startup_probe.take();
    edit_as_json(&mut sidecar.container, |container| {
        pods::defaults(release).container(container);
        pods::rules(release).reencode(container, Part::Container);
    });
    sidecar.container.startup_probe = startup_probe;
}

/// A volume as Kruise stores it. Two volumes are the same to Kruise if these are equal.
#[cfg(feature = "validate")]
pub(super) fn volume(volume: &Volume, config: &OperatorConfig) -> Value {
    let mut volume = value_of(volume);
    complete_volume(&mut volume, config);
    volume
}

/// A source that the release does not know is dropped first, which leaves an `emptyDir`.
fn complete_volume(volume: &mut Value, config: &OperatorConfig) {
    let release = config.kruise_release();
    pods::rules(release).decode(volume, Part::Volume);
    pods::defaults(release).volume(volume);
    pods::rules(release).reencode(volume, Part::Volume);
}

/// Removes from the sidecars and volumes what the release cannot hold, and adds nothing.
#[cfg(feature = "inject")]
pub(super) fn drop_unknown_fields(set: &mut super::v1beta1::SidecarSet, config: &OperatorConfig) {
    let rules = pods::rules(config.kruise_release());
    for sidecar in set.sidecars() {
        drop_newer_policies(sidecar, config);
        let container = &mut sidecar.container;
        edit_as_json(container, |it| rules.decode(it, Part::Container));
    }
    for volume in set.spec.volumes.iter_mut().flatten() {
        edit_as_json(volume, |it| rules.decode(it, Part::Volume));
    }
}

fn drop_newer_policies(sidecar: &mut SidecarContainer, config: &OperatorConfig) {
    if !config.is_at_least(Release::KruiseV1_9_0) {
        sidecar.resources_policy = None;
        sidecar.share_volume_device_policy = None;
    }
}

/// Kubernetes' rules work on JSON. They keep each value's type, so the result always decodes.
pub(super) fn edit_as_json<T: Serialize + DeserializeOwned>(
    typed: &mut T,
    edit: impl FnOnce(&mut Value),
) {
    let mut json = value_of(typed);
    edit(&mut json);
    if let Ok(edited) = serde_json::from_value(json) {
        *typed = edited;
    }
}

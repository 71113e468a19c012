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
use super::keys::{SIDECAR_SET_HASH_ANNOTATION, SIDECAR_SET_HASH_WITHOUT_IMAGE_ANNOTATION};
use super::parts::Parts;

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
        complete(set.parts(), config)
    }
}

/// Completes a set that has its own defaults, and returns the hashes that it wrote.
pub(super) fn complete(set: Parts<'_>, config: &OperatorConfig) -> SidecarSetHashes {
    for sidecar in set
        .containers
        .iter_mut()
        .flatten()
        .chain(&mut *set.init_containers)
    {
        complete_sidecar(sidecar, config);
    }
    for typed in set.volumes {
        edit_as_json(typed, |it| complete_volume(it, config));
    }
    let hashes = SidecarSetHashes::of(set.containers.as_deref(), set.init_containers);
    set.annotations.get_or_insert_default().extend([
        (SIDECAR_SET_HASH_ANNOTATION.into(), hashes.hash.clone()),
        (
            SIDECAR_SET_HASH_WITHOUT_IMAGE_ANNOTATION.into(),
            hashes.without_image.clone(),
        ),
    ]);
    hashes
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
pub(super) fn drop_unknown_fields(set: Parts<'_>, config: &OperatorConfig) {
    let rules = pods::rules(config.kruise_release());
    for sidecar in set
        .containers
        .iter_mut()
        .flatten()
        .chain(set.init_containers)
    {
        drop_newer_policies(sidecar, config);
        edit_as_json(&mut sidecar.container, |it| {
            rules.decode(it, Part::Container)
        });
    }
    for volume in set.volumes {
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

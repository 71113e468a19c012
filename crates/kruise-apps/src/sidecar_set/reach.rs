//! Which parts of a change to a set reach the pods that are running.

use k8s_rules::{FieldPath, Path};
use kcrd_core::OperatorConfig;
use serde_json::{Value, json};

use super::common::SidecarContainer;
use super::hashes::remove_images;
use super::sidecar::is_native;
use super::view::View;
use super::{go_json, stored};
use crate::shared::difference::differences;

const FROZEN: &str = "more than an image changed, so running pods keep their old sidecars, and no later image will reach them; restart their workloads afterwards";
const FROZEN_BY_TAG: &str = "the pull policy changed, perhaps as the default for a tag of latest, so running pods keep their old sidecars, and no later image will reach them; state the old policy, or restart their workloads afterwards";
const NEW_PODS_ONLY: &str =
    "only new pods get this change; restart the workloads to bring it to running ones";
const WITH_NEXT_IMAGE: &str = "running pods get these annotations only with the next new image; restart their workloads to patch them now";

/// A change that running pods do not get.
pub(crate) struct LeftOut {
    pub(crate) path: FieldPath,
    pub(crate) message: &'static str,
    /// It changes the hash without images, so they get no new image either.
    #[cfg_attr(not(feature = "schema"), expect(dead_code))]
    pub(crate) blocks_images: bool,
}

/// The first change that running pods do not get, even under `RollingUpdate`. Both sets are
/// defaulted.
pub(crate) fn left_out(new: View<'_>, old: View<'_>, config: &OperatorConfig) -> Option<LeftOut> {
    let left_out = |path, message, blocks_images| {
        Some(LeftOut {
            path,
            message,
            blocks_images,
        })
    };
    if let Some(path) = first_change(new, old, |set| hashed_without_images(set, config)) {
        let is_policy = path.segments().last().and_then(|it| it.name()) == Some("imagePullPolicy");
        return left_out(path, if is_policy { FROZEN_BY_TAG } else { FROZEN }, true);
    }
    if let Some(path) = first_change(new, old, |set| set_at_creation(set, config)) {
        return left_out(path, NEW_PODS_ONLY, false);
    }
    let patches = |set: View<'_>| json!({ "patchPodMetadata": go_json::value_of(&set.patches) });
    let path = first_change(new, old, patches).filter(|_| new_image(new, old).is_none())?;
    left_out(path, WITH_NEXT_IMAGE, false)
}

/// The first of `containers` whose image changed.
pub(crate) fn new_image(new: View<'_>, old: View<'_>) -> Option<FieldPath> {
    let mut pairs = new.containers.iter().zip(old.containers);
    let index = pairs.position(|(new, old)| new.container.image != old.container.image)?;
    Some(
        Path::root("spec.containers")
            .index(index)
            .field("image")
            .to_owned_path(),
    )
}

fn first_change(
    new: View<'_>,
    old: View<'_>,
    part: impl Fn(View<'_>) -> Value,
) -> Option<FieldPath> {
    let all = differences(&part(new), &part(old), Path::root("spec"));
    all.into_iter().next().map(|it| it.path)
}

fn hashed_without_images(set: View<'_>, config: &OperatorConfig) -> Value {
    let is_hashed = set
        .init_containers
        .iter()
        .any(|it| is_native(&it.container));
    let init = if is_hashed { set.init_containers } else { &[] };
    let [containers, init] = [set.containers, init].map(|list| {
        let mut list = as_hashed(list, config);
        remove_images(&mut list);
        list
    });
    json!({ "containers": containers, "initContainers": init })
}

/// What Kruise never changes in a pod that exists.
fn set_at_creation(set: View<'_>, config: &OperatorConfig) -> Value {
    json!({
        "initContainers": as_hashed(set.init_containers, config),
        "volumes": Value::from_iter(set.volumes.iter().map(|it| stored::volume(it, config))),
        "imagePullSecrets": go_json::value_of(&set.image_pull_secrets),
    })
}

fn as_hashed(sidecars: &[SidecarContainer], config: &OperatorConfig) -> Value {
    let mut sidecars = sidecars.to_vec();
    sidecars
        .iter_mut()
        .for_each(|it| stored::complete_sidecar(it, config));
    let mut text = String::new();
    go_json::write(&go_json::value_of(&sidecars), go_json::SIDECAR, &mut text);
    serde_json::from_str(&text).unwrap_or_default()
}

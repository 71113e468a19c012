//! The annotations that a set patches, and those in which Kruise records what it injected.

use std::collections::{BTreeMap, BTreeSet};

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

use super::merge_patch::merged;
use super::outcome::name;
use crate::sidecar_set::annotations::{SidecarSetUpgradeSpec, from_bare_hashes};
use crate::sidecar_set::common::SidecarSetPatchPolicyType::{MergePatchJson, Overwrite, Retain};
use crate::sidecar_set::go_json;
use crate::sidecar_set::keys::{
    SIDECAR_SET_HASH_ANNOTATION, SIDECAR_SET_HASH_WITHOUT_IMAGE_ANNOTATION,
    SIDECAR_SET_INJECTED_LIST_ANNOTATION,
};
use crate::sidecar_set::sidecar::is_native;
use crate::sidecar_set::v1beta1::SidecarSet;

pub(super) fn patch(set: &SidecarSet, pod: &mut ObjectMeta) -> Result<(), String> {
    let annotations = pod.annotations.get_or_insert_default();
    for patch in set.spec.patch_pod_metadata.iter().flatten() {
        for (key, value) in patch.annotations.iter().flatten() {
            let patched = match (
                &patch.patch_policy,
                annotations.get(key).map(String::as_str),
            ) {
                (Some(Overwrite), _)
                | (Some(Retain), None)
                | (Some(MergePatchJson), None | Some("")) => value.clone(),
                (Some(MergePatchJson), Some(own)) => merged(own, value).map_err(|error| {
                    format!(
                        "both values of the annotation {key:?} must be JSON objects, but {error}"
                    )
                })?,
                _ => continue,
            };
            annotations.insert(key.clone(), patched);
        }
    }
    Ok(())
}

pub(super) fn list_injected(sets: &[&SidecarSet], pod: &mut ObjectMeta) {
    let annotations = pod.annotations.get_or_insert_default();
    let list = annotations
        .entry(SIDECAR_SET_INJECTED_LIST_ANNOTATION.into())
        .or_default();
    let listed = list.split(',').filter(|_| !list.is_empty());
    let names: BTreeSet<&str> = listed.chain(sets.iter().map(|set| name(set))).collect();
    *list = Vec::from_iter(names).join(",");
}

/// Adds each set's hashes to those that the pod has. The sets are in their stored form.
pub(super) fn record_hashes(sets: &[&SidecarSet], pod: &mut ObjectMeta) -> Result<(), String> {
    let annotations = pod.annotations.get_or_insert_default();
    for key in [
        SIDECAR_SET_HASH_ANNOTATION,
        SIDECAR_SET_HASH_WITHOUT_IMAGE_ANNOTATION,
    ] {
        let text = annotations.entry(key.into()).or_default();
        let mut entries = recorded(text).ok_or_else(|| {
            format!(
                "its annotation {key} is not a JSON object with an entry for each set; remove it"
            )
        })?;
        entries.extend(
            sets.iter()
                .map(|set| (name(set).to_owned(), entry(set, key))),
        );
        *text = String::from('{');
        for (name, entry) in &entries {
            go_json::write_key(name, text);
            go_json::write(&go_json::value_of(entry), go_json::UPGRADE_SPEC, text);
        }
        text.push('}');
    }
    Ok(())
}

/// Old releases of Kruise wrote a bare hash for each set.
fn recorded(text: &str) -> Option<BTreeMap<String, SidecarSetUpgradeSpec>> {
    if text.is_empty() {
        return Some(BTreeMap::new());
    }
    serde_json::from_str(text)
        .ok()
        .or_else(|| serde_json::from_str(text).ok().map(from_bare_hashes))
}

fn entry(set: &SidecarSet, key: &str) -> SidecarSetUpgradeSpec {
    let init = set.spec.init_containers.iter().flatten();
    let running = init
        .filter(|it| is_native(&it.container))
        .chain(set.spec.containers.iter().flatten());
    let names: BTreeSet<String> = running.map(|it| it.container.name.clone()).collect();
    let hash = set.metadata.annotations.as_ref().and_then(|it| it.get(key));
    let status = set
        .status
        .as_ref()
        .filter(|_| key == SIDECAR_SET_HASH_ANNOTATION);
    SidecarSetUpgradeSpec {
        update_timestamp: None,
        hash: hash.cloned().unwrap_or_default(),
        sidecar_set_name: name(set).to_owned(),
        sidecar_list: names.into_iter().collect(),
        controller_revision: status.and_then(|it| it.latest_revision.clone()),
        ..Default::default()
    }
}

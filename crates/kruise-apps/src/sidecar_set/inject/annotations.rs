//! The annotations that a set patches, and the list of injected sets.

use std::collections::BTreeSet;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use serde_json::Value;

use crate::sidecar_set::common::SidecarSetPatchPolicyType::{MergePatchJson, Overwrite, Retain};
use crate::sidecar_set::keys::SIDECAR_SET_INJECTED_LIST_ANNOTATION;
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
                    format!("both values of the annotation {key:?} must be JSON: {error}")
                })?,
                _ => continue,
            };
            annotations.insert(key.clone(), patched);
        }
    }
    Ok(())
}

fn merged(own: &str, patch: &str) -> serde_json::Result<String> {
    let mut value: Value = serde_json::from_str(own)?;
    json_patch::merge(&mut value, &serde_json::from_str(patch)?);
    Ok(value.to_string())
}

pub(super) fn list_injected(sets: &[String], pod: &mut ObjectMeta) {
    let annotations = pod.annotations.get_or_insert_default();
    let list = annotations
        .entry(SIDECAR_SET_INJECTED_LIST_ANNOTATION.into())
        .or_default();
    let names = list.split(',').chain(sets.iter().map(String::as_str));
    let names: BTreeSet<&str> = names.filter(|it| !it.is_empty()).collect();
    *list = Vec::from_iter(names).join(",");
}

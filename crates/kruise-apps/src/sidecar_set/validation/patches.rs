//! `patchPodMetadata`.

use std::collections::HashSet;

use kcrd_admission::checks::annotations;
use kcrd_admission::{Check, SPEC};
use serde::de::IgnoredAny;

use super::rules;
use crate::sidecar_set::common::{SidecarSetPatchPodMetadata, SidecarSetPatchPolicyType};

pub(super) fn are_valid(patches: &[SidecarSetPatchPodMetadata], check: &mut Check<'_>) {
    let mut keys = HashSet::new();
    for (index, patch) in patches.iter().enumerate() {
        let item = SPEC.item("patchPodMetadata", index);
        let at = item.field("annotations");
        if patch.annotations.as_ref().is_none_or(|it| it.is_empty()) {
            let message = "the item sets nothing; add an annotation or remove it";
            check.fail(rules::PATCH_ANNOTATIONS_REQUIRED, at, message);
        }
        annotations(
            patch.annotations.as_ref(),
            rules::PATCH_ANNOTATIONS_VALID,
            at,
            check,
        );
        let is_merged = patch.patch_policy == Some(SidecarSetPatchPolicyType::MergePatchJson);
        for (key, value) in patch.annotations.iter().flatten() {
            if !keys.insert(key) {
                let message = "an earlier item sets this key too; keep one";
                check.fail(rules::PATCH_ANNOTATION_UNIQUE, at.key(key), message);
            }
            if is_merged && !is_object_or_list(value) {
                let message = "it is not a JSON object or list, so Kruise refuses each pod that has this annotation already; write one or use another patchPolicy";
                check.fail(rules::PATCH_IS_JSON, at.key(key), message);
            }
        }
    }
}

fn is_object_or_list(json: &str) -> bool {
    json.trim_start().starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(json).is_ok()
}

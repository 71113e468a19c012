//! Each subset's name, nodes and patch.

use kcrd_admission::{Check, SPEC, checks};
use kcrd_core::Release::KruiseV1_9_0;
use kcrd_core::internal::Path;
use serde_json::Value;

use super::rules::{
    PATCH_FITS_POD, SUBSET_NAME_REQUIRED, SUBSET_NAME_UNIQUE, SUBSET_SCHEDULING_CORE,
    SUBSETS_REQUIRED,
};
use crate::v1alpha1::WorkloadSpreadSubset;

pub(super) fn are_valid(
    subsets: &[WorkloadSpreadSubset],
    node_fields: [&str; 2],
    check: &mut Check<'_>,
) {
    if subsets.is_empty() {
        let message = "there is no subset; add at least one";
        check.fail(SUBSETS_REQUIRED, SPEC.field("subsets"), message);
    }
    let names = subsets.iter().map(|it| &it.name);
    for (index, name) in checks::repeats(names).filter(|(_, it)| !it.is_empty()) {
        let message = format!("another subset is named {name:?}; rename one");
        let at = SPEC.item("subsets", index);
        check.fail(SUBSET_NAME_UNIQUE, at.field("name"), message);
    }
    for (index, subset) in subsets.iter().enumerate() {
        let at = SPEC.item("subsets", index);
        if subset.name.is_empty() {
            let message = "it is missing or empty; name the subset";
            check.fail(SUBSET_NAME_REQUIRED, at.field("name"), message);
        }
        scheduling_is_valid(subset, node_fields, at, check);
        if let Some(patch) = subset.patch.as_ref().filter(|it| !it.is_null()) {
            patch_fits_pod(patch, at.field("patch"), check);
            super::priority::follows_the_class(patch, at.field("patch"), check);
        }
    }
}

fn scheduling_is_valid(
    subset: &WorkloadSpreadSubset,
    [required, preferred]: [&str; 2],
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let rule = SUBSET_SCHEDULING_CORE;
    if let Some(term) = &subset.required_node_selector_term {
        let label_values = check.config.is_at_least(KruiseV1_9_0);
        let at = at.field(required);
        checks::node_selector_term(term, label_values, rule, at, check);
    }
    if let Some(terms) = &subset.preferred_node_selector_terms {
        checks::preferred_terms(terms, rule, at.field(preferred), check);
    }
    if let Some(tolerations) = &subset.tolerations {
        checks::tolerations(tolerations, rule, at.field("tolerations"), check);
    }
}

fn patch_fits_pod(patch: &Value, at: Path<'_>, check: &mut Check<'_>) {
    const POD_FIELDS: [&str; 5] = ["apiVersion", "kind", "metadata", "spec", "status"];
    let Some(fields) = patch.as_object() else {
        let message = "it is not a strategic merge patch; write an object with metadata or spec";
        return check.fail(PATCH_FITS_POD, at, message);
    };
    // A key that begins with `$` is a directive of the merge.
    let keys = fields.keys().filter(|key| !key.starts_with('$'));
    for key in keys.filter(|key| !POD_FIELDS.contains(&key.as_str())) {
        let message = format!("a pod has no field {key:?}; begin the patch with metadata or spec");
        check.fail(PATCH_FITS_POD, at.field(key), message);
    }
    if patch.pointer("/spec/template").is_some() {
        let message = "the patch applies to the pod, not to its workload; move what is in the template to the top";
        check.fail(PATCH_FITS_POD, at.field("spec.template"), message);
    }
}

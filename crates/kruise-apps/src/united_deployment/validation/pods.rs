//! What Kruise admits although the subsets will then get no working pod.

use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_admission::{Check, checks};
use kcrd_core::internal::Path;
use serde_json::json;

use super::SUBSETS;
use super::rules::{NAME_FITS_LABEL, NO_IN_PLACE_GATE, POD_INVALID};
use crate::shared::metadata::{LONGEST_STEM, name_fits_revision_label, name_length};
use crate::shared::pod_patch;
use crate::shared::workload_checks::in_place_gate;
use crate::united_deployment::v1alpha1::{Subset, UnitedDeploymentSpec};
use crate::united_deployment::workload::Workload;

/// `at` is the path of the workload's pod template.
pub(super) fn can_start(
    workload: Workload<'_>,
    subsets: &[Subset],
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    are_valid(workload, subsets, at, check);
    if matches!(workload, Workload::StatefulSet(_) | Workload::Deployment(_))
        && let Some(index) = in_place_gate(workload.pod())
    {
        let at = at.item("spec.readinessGates", index);
        let message = "Kruise sets InPlaceUpdateReady only for its own workloads, so these pods never become ready; remove the gate";
        check.fail(NO_IN_PLACE_GATE, at, message);
    }
}

/// A patch may supply what the template lacks, such as an image, or may spoil a valid one.
fn are_valid(workload: Workload<'_>, subsets: &[Subset], at: Path<'_>, check: &mut Check<'_>) {
    // Kruise judges a Deployment's template itself.
    let is_deployment = matches!(workload, Workload::Deployment(_));
    let patches = subsets.iter().map(|it| it.patch.as_ref());
    let patches = patches.map(|it| it.filter(|it| !it.is_null()));
    let is_used_as_is = subsets.is_empty()
        || patches
            .clone()
            .any(|it| it.is_none_or(|it| it.get("spec").is_none()));
    if is_used_as_is && !is_deployment {
        server_takes(workload, workload.pod(), at, check);
    }
    if patches.clone().all(|it| it.is_none()) {
        return;
    }
    let (pod, config) = (json!(workload.pod()), check.config);
    let faults = |patch| {
        pod_patch::faults(pod.clone(), patch, config, |pod, trial| {
            server_takes(workload, &pod, Path::TOP, trial)
        })
    };
    let no_patch = json!({});
    let reported = (is_used_as_is || is_deployment).then(|| faults(&no_patch));
    let reported = reported.unwrap_or_default();
    for (index, patch) in patches.enumerate() {
        for message in patch.into_iter().flat_map(faults) {
            if !reported.contains(&message) {
                check.fail(POD_INVALID, SUBSETS.index(index).field("patch"), message);
            }
        }
    }
}

fn server_takes(
    workload: Workload<'_>,
    pod: &PodTemplateSpec,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let takes = match workload {
        Workload::CloneSet(_) | Workload::Deployment(_) => checks::server_takes_pods,
        _ => checks::server_takes_stateful_pods,
    };
    takes(pod, &workload.claims(), POD_INVALID, at, check);
}

pub(super) fn names_fit_labels(
    metadata: &ObjectMeta,
    spec: &UnitedDeploymentSpec,
    check: &mut Check<'_>,
) {
    name_fits_revision_label(metadata, NAME_FITS_LABEL, check);
    let labels_with_name = spec.workloads().any(|it| match it {
        Workload::StatefulSet(_) | Workload::AdvancedStatefulSet(_) => true,
        Workload::CloneSet(_) => !check.config.clone_set_short_hash_gate,
        Workload::Deployment(_) => false,
    });
    let own = name_length(metadata);
    if !labels_with_name || own > LONGEST_STEM {
        return;
    }
    // A subset's workload is named NAME-SUBSET-xxxxx.
    let most = LONGEST_STEM - "--xxxxx".len();
    for (index, subset) in spec.subsets().iter().enumerate() {
        let length = own + subset.name.len();
        if length > most {
            let message = format!(
                "it and metadata.name have {length} characters, so its workload's name overflows the label controller-revision-hash and no pod can be made; use at most {most}"
            );
            check.fail(NAME_FITS_LABEL, SUBSETS.index(index).field("name"), message);
        }
    }
}

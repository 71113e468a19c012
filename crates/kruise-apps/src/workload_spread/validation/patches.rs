//! Each subset's patch, tried on the pod template of the workload.

use k8s_openapi::api::core::v1::PodTemplateSpec;
use kcrd_admission::checks::{self, Target};
use kcrd_admission::{Check, Lookup, SPEC};
use kcrd_core::Release::{KruiseV1_8_4, KruiseV1_9_0};
use serde::Deserialize;
use serde_json::{Value, json};

use super::rules::PATCH_VALID;
use crate::shared::pod_patch;
use crate::workload_spread::v1alpha1::WorkloadSpreadSubset;

pub(super) fn fit_workload(
    subsets: &[WorkloadSpreadSubset],
    target: Target<'_>,
    others: &dyn Lookup,
    check: &mut Check<'_>,
) {
    let group = match (target.group, target.kind) {
        ("apps.kruise.io", "CloneSet")
        | ("apps", "Deployment" | "ReplicaSet")
        | ("batch", "Job") => target.group,
        // Kruise looks for Kubernetes' StatefulSet of that name, whichever of the two is meant.
        (_, "StatefulSet") if check.config.is_at_least(KruiseV1_9_0) => "apps",
        _ => return,
    };
    let Some(workload) = Target { group, ..target }.find(others) else {
        return;
    };
    let Some(pod) = pod_of(workload, check.config.is_at_least(KruiseV1_8_4)) else {
        return;
    };
    for (index, subset) in subsets.iter().enumerate() {
        let at = SPEC.item("subsets", index);
        let Some(patch) = subset.patch.as_ref().filter(|it| !it.is_null()) else {
            continue;
        };
        for message in pod_patch::faults(pod.clone(), patch, check.config, spec_is_valid) {
            check.fail_beside(PATCH_VALID, at.field("patch"), workload, message);
        }
    }
}

fn spec_is_valid(pod: PodTemplateSpec, check: &mut Check<'_>) {
    checks::pod_spec(&pod.spec.unwrap_or_default(), PATCH_VALID, SPEC, check);
}

/// The workload's pod template, unless that is malformed.
fn pod_of(workload: &Value, claims_are_volumes: bool) -> Option<Value> {
    let mut pod = workload["spec"]["template"].clone();
    PodTemplateSpec::deserialize(&pod).ok()?;
    let claims = workload["spec"]["volumeClaimTemplates"].as_array();
    for claim in claims.into_iter().flatten().filter(|_| claims_are_volumes) {
        let name = &claim["metadata"]["name"];
        let volume = json!({ "name": name, "persistentVolumeClaim": { "claimName": name } });
        pod_patch::apply(&mut pod, &json!({ "spec": { "volumes": [volume] } })).ok()?;
    }
    Some(pod)
}

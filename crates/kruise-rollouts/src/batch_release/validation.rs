//! No webhook judges a BatchRelease, so beyond the CRD and the conversion there are only warnings.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::checks::items;
use kcrd_admission::{Check, Lookup, Rules, rules};
use kcrd_core::internal::{Path, is_unset};

use super::{v1alpha1, v1beta1};
use crate::keys::ROLLOUT_STYLE_ANNOTATION;
use crate::shared::v1beta1::ObjectRef;
use crate::shared::validation::{is_readable, workload_exists};

const PLAN: Path<'static> = Path::root("spec.releasePlan");

rules! {
    /// v1alpha1: `targetReference.workloadRef` is present. The conversion for storage fails without it.
    Object WORKLOAD_REQUIRED = "batchrelease.workload-required", since RolloutsV0_5_5;
    /// It names a workload.
    Warning WORKLOAD = "batchrelease.workload";
    /// Each `canaryReplicas` and `failureThreshold` is a count or a percentage, and not negative.
    Warning PODS_READABLE = "batchrelease.pods-readable";
    /// v1alpha1: `rollingStyle` is repeated in the annotation `rollouts.kruise.io/rolling-style`,
    /// which alone is stored.
    Warning STYLE_ANNOTATED = "batchrelease.style-annotated", since RolloutsV0_6_2;
    /// The workload exists.
    Warning WORKLOAD_MISSING = "batchrelease.workload-missing";
}

impl Rules for v1alpha1::BatchRelease {
    const HAS_WEBHOOK: bool = false;

    fn on_create(&self, check: &mut Check<'_>) {
        let plan = &self.spec.release_plan;
        let workload = &self.spec.target_reference.workload_ref;
        let at = "spec.targetReference.workloadRef";
        if workload.is_none() {
            let message =
                "Kruise cannot store it without a workload; give its apiVersion, kind and name";
            check.fail(WORKLOAD_REQUIRED, Path::root(at), message);
        }
        names_workload(workload, at, check);
        let batches = items(&plan.batches).map(|(index, it)| (index, &it.canary_replicas));
        pods_are_readable(batches, &plan.failure_threshold, check);
        if !is_unset(&plan.rolling_style) && plan.rolling_style != self.annotated_style() {
            let message = format!(
                "Kruise ignores this field in v1alpha1; put the style in the annotation \
                 {ROLLOUT_STYLE_ANNOTATION}"
            );
            check.fail(STYLE_ANNOTATED, PLAN.field("rollingStyle"), message);
        }
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        if let Some(workload) = &self.spec.target_reference.workload_ref {
            let at = "spec.targetReference.workloadRef";
            workload_exists(
                workload,
                &self.metadata,
                others,
                WORKLOAD_MISSING,
                at,
                check,
            );
        }
    }
}

impl Rules for v1beta1::BatchRelease {
    const HAS_WEBHOOK: bool = false;

    fn on_create(&self, check: &mut Check<'_>) {
        let plan = &self.spec.release_plan;
        names_workload(&self.spec.workload_ref, "spec.workloadRef", check);
        let batches = items(&plan.batches).map(|(index, it)| (index, &it.canary_replicas));
        pods_are_readable(batches, &plan.failure_threshold, check);
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        if let Some(workload) = &self.spec.workload_ref {
            let at = "spec.workloadRef";
            workload_exists(
                workload,
                &self.metadata,
                others,
                WORKLOAD_MISSING,
                at,
                check,
            );
        }
    }
}

fn names_workload(workload: &Option<ObjectRef>, path: &str, check: &mut Check<'_>) {
    if workload.as_ref().is_none_or(|it| it.name.is_empty()) {
        let message = "no workload is named; give its apiVersion, kind and name";
        check.fail_if_first(WORKLOAD, Path::root(path), message);
    }
}

fn pods_are_readable<'a>(
    batches: impl Iterator<Item = (usize, &'a IntOrString)>,
    threshold: &Option<IntOrString>,
    check: &mut Check<'_>,
) {
    for (index, replicas) in batches {
        let at = PLAN.item("batches", index);
        is_readable(replicas, PODS_READABLE, at.field("canaryReplicas"), check);
    }
    if let Some(threshold) = threshold {
        is_readable(
            threshold,
            PODS_READABLE,
            PLAN.field("failureThreshold"),
            check,
        );
    }
}

//! No webhook judges a BatchRelease, so beyond the CRD and the conversion there are only warnings.

use kcrd_admission::checks::items;
use kcrd_admission::{Check, Lookup, Rules, rules};
use kcrd_core::internal::{Path, each_version, is_unset};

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

#[each_version]
impl Rules for version::BatchRelease {
    const HAS_WEBHOOK: bool = false;

    fn on_create(&self, check: &mut Check<'_>) {
        self.survives_storage(check);
        let (at, workload) = self.workload();
        if workload.is_none_or(|it| it.name.is_empty()) {
            let message = "no workload is named; give its apiVersion, kind and name";
            check.fail_if_first(WORKLOAD, Path::root(at), message);
        }
        let plan = &self.spec.release_plan;
        for (index, batch) in items(&plan.batches) {
            let (pods, at) = (&batch.canary_replicas, PLAN.item("batches", index));
            is_readable(pods, PODS_READABLE, at.field("canaryReplicas"), check);
        }
        if let Some(pods) = &plan.failure_threshold {
            is_readable(pods, PODS_READABLE, PLAN.field("failureThreshold"), check);
        }
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        if let (at, Some(workload)) = self.workload() {
            let (owner, rule) = (&self.metadata, WORKLOAD_MISSING);
            workload_exists(workload, owner, others, rule, at, check);
        }
    }
}

impl v1alpha1::BatchRelease {
    /// The field's path, and its value.
    fn workload(&self) -> (&'static str, Option<&ObjectRef>) {
        let workload = self.spec.target_reference.workload_ref.as_ref();
        ("spec.targetReference.workloadRef", workload)
    }

    fn survives_storage(&self, check: &mut Check<'_>) {
        if let (at, None) = self.workload() {
            let message =
                "Kruise cannot store it without a workload; give its apiVersion, kind and name";
            check.fail(WORKLOAD_REQUIRED, Path::root(at), message);
        }
        let style = &self.spec.release_plan.rolling_style;
        if !is_unset(style) && *style != self.annotated_style() {
            let message = format!(
                "Kruise ignores this field in v1alpha1; put the style in the annotation \
                 {ROLLOUT_STYLE_ANNOTATION}"
            );
            check.fail(STYLE_ANNOTATED, PLAN.field("rollingStyle"), message);
        }
    }
}

impl v1beta1::BatchRelease {
    fn workload(&self) -> (&'static str, Option<&ObjectRef>) {
        ("spec.workloadRef", self.spec.workload_ref.as_ref())
    }

    /// It is stored as it is.
    fn survives_storage(&self, _: &mut Check<'_>) {}
}

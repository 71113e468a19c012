use kcrd_core::internal::recast;
use kcrd_core::{ConversionError, Convert, Converted};

use super::{v1alpha1, v1beta1};
use crate::keys::ROLLOUT_STYLE_ANNOTATION;
use crate::shared::conversion::{Losses, NOT_IN_V1ALPHA1, REMOVED, workload};
use crate::shared::lookup::annotation;
use crate::shared::types::RollingStyleType;
use crate::shared::v1alpha1::ObjectRef;

impl Convert<v1beta1::BatchRelease> for v1alpha1::BatchRelease {
    fn convert(&self) -> Result<Converted<v1beta1::BatchRelease>, ConversionError> {
        let plan = &self.spec.release_plan;
        let release = v1beta1::BatchRelease {
            metadata: self.metadata.clone(),
            spec: v1beta1::BatchReleaseSpec {
                workload_ref: Some(workload(
                    &self.spec.target_reference,
                    "spec.targetReference",
                )?),
                release_plan: v1beta1::ReleasePlan {
                    rolling_style: self.annotated_style(),
                    ..recast(plan)?
                },
                unknown: self.spec.unknown.clone(),
            },
            status: recast(&self.status)?,
        };
        let mut lost = Losses::default();
        if plan.rolling_style != release.spec.release_plan.rolling_style {
            let reason = "the annotation rollouts.kruise.io/rolling-style takes its place";
            lost.field(&plan.rolling_style, "spec.releasePlan.rollingStyle", reason);
        }
        lost.field(&plan.paused, "spec.releasePlan.paused", REMOVED);
        for (index, batch) in plan.batches.iter().flatten().enumerate() {
            let path = format!("spec.releasePlan.batches[{index}].pauseSeconds");
            lost.field(&batch.pause_seconds, path, REMOVED);
        }
        Ok(lost.finish(release))
    }
}

impl Convert<v1alpha1::BatchRelease> for v1beta1::BatchRelease {
    fn convert(&self) -> Result<Converted<v1alpha1::BatchRelease>, ConversionError> {
        let plan = &self.spec.release_plan;
        let mut release = v1alpha1::BatchRelease {
            metadata: self.metadata.clone(),
            spec: v1alpha1::BatchReleaseSpec {
                target_reference: ObjectRef {
                    workload_ref: Some(self.spec.workload_ref.clone().unwrap_or_default()),
                    ..Default::default()
                },
                release_plan: recast(plan)?,
                unknown: self.spec.unknown.clone(),
            },
            status: recast(&self.status)?,
        };
        let mut lost = Losses::default();
        let style = plan.rolling_style.as_ref().map_or("", |it| it.as_str());
        lost.annotate(
            &mut release.metadata,
            ROLLOUT_STYLE_ANNOTATION,
            &style.to_lowercase(),
        );
        if let Some(status) = &self.status {
            lost.field(&status.message, "status.message", NOT_IN_V1ALPHA1);
        }
        Ok(lost.finish(release))
    }
}

impl v1alpha1::BatchRelease {
    /// The style that Kruise stores, whatever the spec says.
    pub(super) fn annotated_style(&self) -> Option<RollingStyleType> {
        use RollingStyleType::{BlueGreen, Canary, Partition};

        let name = annotation(&self.metadata, ROLLOUT_STYLE_ANNOTATION)?;
        let mut styles = [Partition, Canary, BlueGreen].into_iter();
        styles.find(|style| style.as_str().eq_ignore_ascii_case(name))
    }
}

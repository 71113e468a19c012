use kcrd_core::internal::recast;
use kcrd_core::{ConversionError, Convert, Converted, Loss};
use kube_core::ResourceExt;

use super::common::RollingUpdateType::{Standard, Surging};
use super::{v1alpha1, v1beta1};
use crate::keys::DAEMON_SET_PROGRESSIVE_CREATE_POD_ANNOTATION as ANNOTATION;

impl Convert<v1beta1::DaemonSet> for v1alpha1::DaemonSet {
    fn convert(&self) -> Result<Converted<v1beta1::DaemonSet>, ConversionError> {
        let mut set = v1beta1::DaemonSet {
            metadata: self.metadata.clone(),
            spec: recast(&self.spec)?,
            status: recast(&self.status)?,
        };
        if let (Some(to), Some(from)) = (&mut set.status, &self.status) {
            to.update_revision.clone_from(&from.daemon_set_hash);
        }
        if self.has_partitioned_scaling() {
            set.spec
                .scale_strategy
                .get_or_insert_default()
                .partitioned_scaling = Some(true);
        }
        let mut lost = Vec::new();
        let rolling = set
            .spec
            .update_strategy
            .as_mut()
            .and_then(|it| it.rolling_update.as_mut());
        if let Some(rolling) = rolling.filter(|it| it.rolling_update_type == Some(Surging)) {
            rolling.rolling_update_type = Some(Standard);
            lost.push(Loss::new(
                "spec.updateStrategy.rollingUpdate.rollingUpdateType",
                "Surging becomes Standard, which surges only with a maxSurge",
            ));
        }
        Ok(Converted::new(set, lost))
    }
}

impl Convert<v1alpha1::DaemonSet> for v1beta1::DaemonSet {
    fn convert(&self) -> Result<Converted<v1alpha1::DaemonSet>, ConversionError> {
        let mut set = v1alpha1::DaemonSet {
            metadata: self.metadata.clone(),
            spec: recast(&self.spec)?,
            status: recast(&self.status)?,
        };
        if let (Some(to), Some(from)) = (&mut set.status, &self.status) {
            to.daemon_set_hash.clone_from(&from.update_revision);
        }
        let mut lost = Vec::new();
        if self.has_partitioned_scaling() {
            let replaced = set
                .annotations_mut()
                .insert(ANNOTATION.into(), "true".into());
            if replaced.is_some_and(|it| it != "true") {
                let reason = "spec.scaleStrategy.partitionedScaling overwrites it";
                lost.push(Loss::new(annotation_path(), reason));
            }
        } else if set.has_partitioned_scaling() {
            let path = match self.spec.scale_strategy {
                Some(_) => "spec.scaleStrategy".to_owned(),
                None => annotation_path(),
            };
            let reason = "partitioned scaling is off, but a leftover annotation turns it on again";
            lost.push(Loss::new(path, reason));
        } else if self.spec.scale_strategy.is_some() {
            let reason = "v1alpha1 records partitioned scaling only when it is on";
            lost.push(Loss::new("spec.scaleStrategy", reason));
        }
        Ok(Converted::new(set, lost))
    }
}

fn annotation_path() -> String {
    format!("metadata.annotations[{ANNOTATION}]")
}

impl v1alpha1::DaemonSet {
    pub(super) fn has_partitioned_scaling(&self) -> bool {
        self.annotations()
            .get(ANNOTATION)
            .is_some_and(|it| it == "true")
    }
}

impl v1beta1::DaemonSet {
    pub(super) fn has_partitioned_scaling(&self) -> bool {
        let strategy = self.spec.scale_strategy.as_ref();
        strategy.is_some_and(|it| it.partitioned_scaling == Some(true))
    }
}

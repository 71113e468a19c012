//! The release that has both versions gives both the same spec, so a spec is copied as it is.

use kcrd_core::internal::recast;
use kcrd_core::{ConversionError, Convert, Converted, Loss};
use serde_json::Value;

use super::status::{UnitedDeploymentSubsetStatus, UpdateStatus};
use super::{v1alpha1, v1beta1};

/// What only a released v1alpha1 has in its CloneSet's spec, by the struct that holds it.
const RELEASED_ONLY: [(&str, &[&str]); 2] = [
    ("scaleStrategy", &["disablePVCReuse"]),
    (
        "updateStrategy",
        &[
            "inPlaceUpdateStrategy",
            "maxSurge",
            "maxUnavailable",
            "partition",
            "paused",
            "priorityStrategy",
            "scatterStrategy",
        ],
    ),
];

/// A CloneSet's settings in the form of v1alpha1 are lost, as they are on a cluster.
impl Convert<v1beta1::UnitedDeployment> for v1alpha1::UnitedDeployment {
    fn convert(&self) -> Result<Converted<v1beta1::UnitedDeployment>, ConversionError> {
        let (mut spec, mut lost) = (serde_json::to_value(&self.spec)?, Vec::new());
        for (strategy, fields) in RELEASED_ONLY {
            let at = format!("template.cloneSetTemplate.spec.{strategy}");
            let Some(Value::Object(given)) =
                spec.pointer_mut(&format!("/{}", at.replace('.', "/")))
            else {
                continue;
            };
            for field in fields.iter().filter(|it| given.remove(**it).is_some()) {
                let reason = "the next release has the spec of a v1beta1 CloneSet here";
                lost.push(Loss::new(format!("spec.{at}.{field}"), reason));
            }
        }
        let mut united = v1beta1::UnitedDeployment {
            metadata: self.metadata.clone(),
            spec: serde_json::from_value(spec)?,
            status: recast(&self.status)?,
        };
        if let (Some(to), Some(from)) = (&mut united.status, &self.status) {
            for (name, share) in from.subset_replicas.iter().flatten() {
                edit_subset(to, name, |it| it.replicas = Some(*share));
            }
            if let Some(update) = &from.update_status {
                to.updated_revision.clone_from(&update.updated_revision);
                for (name, held) in update.current_partitions.iter().flatten() {
                    edit_subset(to, name, |it| it.partition = Some(*held));
                }
            }
        }
        Ok(Converted::new(united, lost))
    }
}

/// What only a v1beta1 CloneSet has, such as `rollingUpdate`, is kept among the unknown fields.
impl Convert<v1alpha1::UnitedDeployment> for v1beta1::UnitedDeployment {
    fn convert(&self) -> Result<Converted<v1alpha1::UnitedDeployment>, ConversionError> {
        let mut united = v1alpha1::UnitedDeployment {
            metadata: self.metadata.clone(),
            spec: serde_json::from_value(serde_json::to_value(&self.spec)?)?,
            status: recast(&self.status)?,
        };
        if let (Some(to), Some(from)) = (&mut united.status, &self.status) {
            to.subset_replicas = from.shares();
            let update = UpdateStatus {
                updated_revision: from.updated_revision.clone(),
                current_partitions: from.partitions(),
                ..UpdateStatus::default()
            };
            to.update_status = Some(update).filter(|it| *it != UpdateStatus::default());
        }
        Ok(Converted::new(united, Vec::new()))
    }
}

/// Adds the subset if it is not listed.
fn edit_subset(
    status: &mut v1beta1::UnitedDeploymentStatus,
    name: &str,
    edit: impl FnOnce(&mut UnitedDeploymentSubsetStatus),
) {
    let subsets = status.subset_statuses.get_or_insert_default();
    if let Some(subset) = subsets
        .iter_mut()
        .find(|it| it.name.as_deref() == Some(name))
    {
        return edit(subset);
    }
    let mut subset = UnitedDeploymentSubsetStatus {
        name: Some(name.to_owned()),
        ..Default::default()
    };
    edit(&mut subset);
    subsets.push(subset);
}

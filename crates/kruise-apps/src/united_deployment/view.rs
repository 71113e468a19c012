//! Rules, progress and actions read a spec of either version as one of v1alpha1.

use std::borrow::Cow;
use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::PodTemplateSpec;
use kcrd_core::internal::each_version;

use super::status::UnitedDeploymentStatus;
use super::v1alpha1::UnitedDeploymentSpec as View;
#[cfg(feature = "unreleased")]
use super::{status::UnitedDeploymentSubsetStatus, v1beta1};

/// A number for each subset, by its name.
pub(super) type BySubset = BTreeMap<String, i32>;

impl View {
    pub(crate) fn view(&self) -> Cow<'_, View> {
        Cow::Borrowed(self)
    }
}

#[cfg(feature = "unreleased")]
impl v1beta1::UnitedDeploymentSpec {
    /// Unlike the conversion, it translates a CloneSet's spec.
    pub(crate) fn view(&self) -> Cow<'_, View> {
        let mut view: View = kcrd_core::internal::recast(self).unwrap_or_default();
        let from = self
            .template
            .as_ref()
            .and_then(|it| it.clone_set_template.as_ref());
        let to = view
            .template
            .as_mut()
            .and_then(|it| it.clone_set_template.as_mut());
        if let Some((from, to)) = from.zip(to) {
            to.spec = from.spec.to_v1alpha1(&mut Vec::new()).unwrap_or_default();
        }
        Cow::Owned(view)
    }
}

#[each_version(unreleased)]
impl version::UnitedDeploymentSpec {
    /// The pod template of the first workload that is set.
    pub(super) fn pod(&self) -> Option<&PodTemplateSpec> {
        let it = self.template.as_ref()?;
        let pods: [Option<&PodTemplateSpec>; 4] = [
            it.stateful_set_template
                .as_ref()
                .map(|it| &it.spec.template),
            it.advanced_stateful_set_template
                .as_ref()
                .map(|it| &*it.spec.template),
            it.clone_set_template.as_ref().map(|it| &*it.spec.template),
            it.deployment_template.as_ref().map(|it| &it.spec.template),
        ];
        pods.into_iter().flatten().next()
    }
}

impl UnitedDeploymentStatus {
    pub(super) fn shares(&self) -> Option<BySubset> {
        self.subset_replicas.clone()
    }

    pub(super) fn partitions(&self) -> Option<BySubset> {
        self.update_status.as_ref()?.current_partitions.clone()
    }

    pub(super) fn newest_revision(&self) -> Option<&str> {
        self.update_status.as_ref()?.updated_revision.as_deref()
    }
}

#[cfg(feature = "unreleased")]
impl v1beta1::UnitedDeploymentStatus {
    pub(super) fn shares(&self) -> Option<BySubset> {
        self.by_subset(|it| it.replicas)
    }

    pub(super) fn partitions(&self) -> Option<BySubset> {
        self.by_subset(|it| it.partition)
    }

    pub(super) fn newest_revision(&self) -> Option<&str> {
        self.updated_revision.as_deref()
    }

    fn by_subset(
        &self,
        number: fn(&UnitedDeploymentSubsetStatus) -> Option<i32>,
    ) -> Option<BySubset> {
        let entry = |subset: &UnitedDeploymentSubsetStatus| {
            let name = subset.name.clone().filter(|it| !it.is_empty())?;
            Some((name, number(subset).unwrap_or(0)))
        };
        let numbers: BySubset = self
            .subset_statuses
            .iter()
            .flatten()
            .filter_map(entry)
            .collect();
        Some(numbers).filter(|it| !it.is_empty())
    }
}

//! Where each kind keeps its conditions.

use k8s_openapi::api::apps::v1::{DaemonSetCondition, StatefulSetCondition};
use kcrd_core::ConditionStatus;
use kcrd_core::internal::{Condition, WithConditions, each_version};

use crate::v1alpha1::{self, CloneSetCondition, JobCondition, UnitedDeploymentCondition};

macro_rules! kinds {
    ($($(#[$versions:meta])? $kind:ty: $item:ty,)*) => {$(
        $(#[$versions])?
        impl WithConditions for $kind {
            type Item = $item;

            fn listed(&self) -> Option<&[Self::Item]> {
                self.status.as_ref()?.conditions.as_deref()
            }
        }
    )*};
}

kinds! {
    #[each_version] version::BroadcastJob: JobCondition,
    #[each_version] version::DaemonSet: DaemonSetCondition,
    #[each_version] version::StatefulSet: StatefulSetCondition,
    #[each_version(unreleased)] version::CloneSet: CloneSetCondition,
    #[each_version(unreleased)] version::ResourceDistribution: version::ResourceDistributionCondition,
    #[each_version(unreleased)] version::UnitedDeployment: UnitedDeploymentCondition,
    v1alpha1::EphemeralJob: v1alpha1::EphemeralJobCondition,
    #[cfg(feature = "unreleased")] crate::v1beta1::ContainerRecreateRequest: crate::v1beta1::Condition,
}

/// For the conditions whose `type` and `status` are both required.
macro_rules! items {
    ($($(#[$versions:meta])? $item:ty,)*) => {$(
        $(#[$versions])?
        impl Condition for $item {
            fn type_(&self) -> Option<&str> {
                Some(self.type_.as_ref())
            }

            fn is_true(&self) -> bool {
                self.status == ConditionStatus::True
            }
        }
    )*};
}

items! {
    CloneSetCondition,
    JobCondition,
    v1alpha1::EphemeralJobCondition,
    #[each_version(unreleased)] version::ResourceDistributionCondition,
    #[cfg(feature = "unreleased")] crate::v1beta1::Condition,
}

impl Condition for UnitedDeploymentCondition {
    fn type_(&self) -> Option<&str> {
        self.type_.as_ref().map(AsRef::as_ref)
    }

    fn is_true(&self) -> bool {
        self.status == Some(ConditionStatus::True)
    }
}

//! Where each kind keeps its conditions.

use k8s_openapi::api::apps::v1::{DaemonSetCondition, StatefulSetCondition};
use kcrd_core::ConditionStatus;
use kcrd_core::internal::{Condition, WithConditions, each_version};

use crate::v1alpha1;
use crate::v1alpha1::{
    CloneSetCondition, EphemeralJobCondition, JobCondition, UnitedDeploymentCondition,
};

#[each_version]
impl WithConditions for version::BroadcastJob {
    type Item = JobCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl Condition for JobCondition {
    fn type_(&self) -> Option<&str> {
        Some(self.type_.as_ref())
    }

    fn is_true(&self) -> bool {
        self.status == ConditionStatus::True
    }
}

#[each_version(unreleased)]
impl WithConditions for version::CloneSet {
    type Item = CloneSetCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl Condition for CloneSetCondition {
    fn type_(&self) -> Option<&str> {
        Some(self.type_.as_ref())
    }

    fn is_true(&self) -> bool {
        self.status == ConditionStatus::True
    }
}

impl WithConditions for v1alpha1::EphemeralJob {
    type Item = EphemeralJobCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl Condition for EphemeralJobCondition {
    fn type_(&self) -> Option<&str> {
        Some(self.type_.as_ref())
    }

    fn is_true(&self) -> bool {
        self.status == ConditionStatus::True
    }
}

#[each_version(unreleased)]
impl WithConditions for version::ResourceDistribution {
    type Item = version::ResourceDistributionCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

#[each_version(unreleased)]
impl Condition for version::ResourceDistributionCondition {
    fn type_(&self) -> Option<&str> {
        Some(self.type_.as_ref())
    }

    fn is_true(&self) -> bool {
        self.status == ConditionStatus::True
    }
}

#[each_version(unreleased)]
impl WithConditions for version::UnitedDeployment {
    type Item = UnitedDeploymentCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl Condition for UnitedDeploymentCondition {
    fn type_(&self) -> Option<&str> {
        self.type_.as_ref().map(AsRef::as_ref)
    }

    fn is_true(&self) -> bool {
        self.status == Some(ConditionStatus::True)
    }
}

#[each_version]
impl WithConditions for version::DaemonSet {
    type Item = DaemonSetCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

#[each_version]
impl WithConditions for version::StatefulSet {
    type Item = StatefulSetCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

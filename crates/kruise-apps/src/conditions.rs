//! Where each kind keeps its conditions.

use k8s_openapi::api::apps::v1::{DaemonSetCondition, StatefulSetCondition};
use kcrd_core::ConditionStatus;
use kcrd_core::internal::{Condition, WithConditions};

use crate::v1alpha1::{
    CloneSetCondition, EphemeralJobCondition, JobCondition, ResourceDistributionCondition,
    UnitedDeploymentCondition,
};
use crate::{v1alpha1, v1beta1};

impl WithConditions for v1alpha1::BroadcastJob {
    type Item = JobCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl WithConditions for v1beta1::BroadcastJob {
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

impl WithConditions for v1alpha1::CloneSet {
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

impl WithConditions for v1alpha1::ResourceDistribution {
    type Item = ResourceDistributionCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl Condition for ResourceDistributionCondition {
    fn type_(&self) -> Option<&str> {
        Some(self.type_.as_ref())
    }

    fn is_true(&self) -> bool {
        self.status == ConditionStatus::True
    }
}

impl WithConditions for v1alpha1::UnitedDeployment {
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

impl WithConditions for v1alpha1::DaemonSet {
    type Item = DaemonSetCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl WithConditions for v1beta1::DaemonSet {
    type Item = DaemonSetCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl WithConditions for v1alpha1::StatefulSet {
    type Item = StatefulSetCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl WithConditions for v1beta1::StatefulSet {
    type Item = StatefulSetCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

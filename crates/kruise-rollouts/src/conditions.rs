//! Where the kinds of this group keep their conditions.

use kcrd_core::ConditionStatus;
use kcrd_core::internal::{Condition, WithConditions};

use crate::shared::types::RolloutCondition;
use crate::{v1alpha1, v1beta1};

impl Condition for RolloutCondition {
    fn type_(&self) -> Option<&str> {
        Some(self.type_.as_ref())
    }

    fn is_true(&self) -> bool {
        self.status == ConditionStatus::True
    }
}

impl WithConditions for v1alpha1::Rollout {
    type Item = RolloutCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl WithConditions for v1beta1::Rollout {
    type Item = RolloutCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl WithConditions for v1alpha1::BatchRelease {
    type Item = RolloutCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl WithConditions for v1beta1::BatchRelease {
    type Item = RolloutCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

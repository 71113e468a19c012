//! Where the kinds of this group keep their conditions.

use kcrd_core::ConditionStatus;
use kcrd_core::internal::{Condition, WithConditions, each_version};

use crate::shared::types::RolloutCondition;

impl Condition for RolloutCondition {
    fn type_(&self) -> Option<&str> {
        Some(self.type_.as_ref())
    }

    fn is_true(&self) -> bool {
        self.status == ConditionStatus::True
    }
}

#[each_version]
impl WithConditions for version::Rollout {
    type Item = RolloutCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

#[each_version]
impl WithConditions for version::BatchRelease {
    type Item = RolloutCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

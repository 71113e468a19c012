use crd_support::internal::has_conditions;

use super::{v1alpha1, v1beta1};
use crate::shared::types::RolloutCondition;

has_conditions!(RolloutCondition: v1alpha1::BatchRelease, v1beta1::BatchRelease);

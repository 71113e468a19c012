use crd_support::internal::{Rules, rules};

use super::v1alpha1::PodTransitionRule;

rules! {}

impl Rules for PodTransitionRule {}

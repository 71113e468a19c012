//! No webhook judges a RolloutHistory.

use crd_support::internal::{Rules, rules};

rules! {}

impl Rules for super::v1alpha1::RolloutHistory {}

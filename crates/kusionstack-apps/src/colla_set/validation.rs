use crd_support::internal::{Rules, rules};

use super::v1alpha1::CollaSet;

rules! {}

impl Rules for CollaSet {}

use crd_support::internal::{Rules, rules};

use super::v1alpha1::OperationJob;

rules! {}

impl Rules for OperationJob {}

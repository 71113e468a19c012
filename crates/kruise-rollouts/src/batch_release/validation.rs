use crd_support::internal::{Rules, rules};

rules! {}

impl Rules for super::v1alpha1::BatchRelease {}
impl Rules for super::v1beta1::BatchRelease {}

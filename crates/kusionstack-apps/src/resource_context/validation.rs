use crd_support::internal::{Rules, rules};

use super::v1alpha1::ResourceContext;

rules! {}

impl Rules for ResourceContext {}

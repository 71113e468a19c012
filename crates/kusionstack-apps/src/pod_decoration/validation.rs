use crd_support::internal::{Rules, rules};

use super::v1alpha1::PodDecoration;

rules! {}

impl Rules for PodDecoration {}

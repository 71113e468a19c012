use crd_support::internal::{Rules, rules};

rules! {}

/// Kruise has no validating webhook for this kind.
impl Rules for super::v1alpha1::NodePodProbe {}

use super::v1alpha1::{EphemeralJob, EphemeralJobCondition};

crd_support::internal::has_conditions!(EphemeralJobCondition: EphemeralJob);

use crd_support::Release::RolloutsV0_5_5;
use crd_support::internal::Change;

pub(super) const HISTORY: &[Change] = &[Change::version_added(RolloutsV0_5_5, "v1alpha1")];

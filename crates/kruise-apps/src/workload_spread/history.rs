use crd_support::Release::KruiseV1_8_4;
use crd_support::internal::Change;

pub(super) const HISTORY: &[Change] = &[Change::field_added(KruiseV1_8_4, "spec.targetFilter")];

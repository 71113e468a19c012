use crd_support::Release::KruiseV1_9_0;
use crd_support::internal::Change;

pub(super) const HISTORY: &[Change] = &[
    Change::version_added(KruiseV1_9_0, "v1beta1"),
    Change::field_added(KruiseV1_9_0, "status.waiting"),
];

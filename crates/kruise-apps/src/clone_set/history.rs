use crd_support::Release::{KruiseV1_8_4, KruiseV1_9_0};
use crd_support::internal::Change;

pub(super) const HISTORY: &[Change] = &[
    Change::field_added(KruiseV1_9_0, "spec.progressDeadlineSeconds"),
    Change::field_added(KruiseV1_9_0, "status.conditions[].lastUpdateTime"),
    Change::column_added(KruiseV1_8_4, "UPDATED_AVAILABLE"),
];

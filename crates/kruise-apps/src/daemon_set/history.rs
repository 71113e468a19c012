use crd_support::Release::KruiseV1_9_0;
use crd_support::internal::Change;

pub(super) const HISTORY: &[Change] = &[
    Change::version_added(KruiseV1_9_0, "v1beta1"),
    Change::became_int_or_string(
        KruiseV1_9_0,
        "spec.updateStrategy.rollingUpdate.partition",
        Some("int32"),
    ),
    Change::made_optional(KruiseV1_9_0, "status.daemonSetHash"),
];

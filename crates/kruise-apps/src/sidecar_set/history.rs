use kcrd_core::Release::{KruiseV1_8_4, KruiseV1_9_0};
use kcrd_core::internal::Change;

pub(super) const HISTORY: &[Change] = &[
    Change::version_added(KruiseV1_9_0, "v1beta1"),
    Change::field_added(KruiseV1_9_0, "spec.containers[].resourcesPolicy"),
    Change::field_added(KruiseV1_9_0, "spec.containers[].shareVolumeDevicePolicy"),
    Change::field_added(KruiseV1_9_0, "spec.initContainers[].resourcesPolicy"),
    Change::field_added(
        KruiseV1_9_0,
        "spec.initContainers[].shareVolumeDevicePolicy",
    ),
    Change::keywords_added(
        KruiseV1_8_4,
        "spec.injectionStrategy.revision.policy",
        &["default", "enum"],
    ),
];

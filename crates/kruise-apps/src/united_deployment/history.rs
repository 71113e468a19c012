use kcrd_core::Release::{KruiseV1_8_4, KruiseV1_9_0};
use kcrd_core::internal::Change;

pub(super) const HISTORY: &[Change] = &[
    Change::field_added(
        KruiseV1_9_0,
        "spec.template.cloneSetTemplate.spec.progressDeadlineSeconds",
    ),
    Change::field_added(
        KruiseV1_9_0,
        "spec.topology.scheduleStrategy.adaptive.reserveUnschedulablePods",
    ),
    Change::field_added(
        KruiseV1_9_0,
        "spec.topology.scheduleStrategy.adaptive.unschedulableDuration",
    ),
    Change::field_removed(
        KruiseV1_9_0,
        "spec.topology.scheduleStrategy.adaptive.unschedulableLastSeconds",
    ),
    Change::field_added(KruiseV1_9_0, "status.reservedPods"),
    Change::field_added(KruiseV1_9_0, "status.subsetStatuses[].readyReplicas"),
    Change::field_added(KruiseV1_9_0, "status.subsetStatuses[].reservedPods"),
    Change::became_int_or_string(
        KruiseV1_8_4,
        "spec.template.advancedStatefulSetTemplate.spec.reserveOrdinals[]",
        None,
    ),
    Change::field_added(
        KruiseV1_8_4,
        "spec.template.advancedStatefulSetTemplate.spec.volumeClaimUpdateStrategy",
    ),
    Change::field_added(KruiseV1_8_4, "spec.topology.scheduleStrategy"),
    Change::field_added(KruiseV1_8_4, "status.subsetStatuses"),
];

use kcrd_core::Release::{RolloutsV0_5_5, RolloutsV0_6_2};
use kcrd_core::internal::Change;

#[rustfmt::skip]
pub(super) const HISTORY: &[Change] = &[
    Change::field_added(RolloutsV0_6_2, "spec.releasePlan.enableExtraWorkloadForCanary")
        .only("v1alpha1"),
    Change::field_added(RolloutsV0_6_2, "spec.releasePlan.rollingStyle"),
    Change::field_added(RolloutsV0_6_2, "status.message"),

    Change::version_added(RolloutsV0_5_5, "v1beta1"),
    Change::field_added(RolloutsV0_5_5, "spec.releasePlan.failureThreshold"),
    Change::field_added(RolloutsV0_5_5, "spec.releasePlan.finalizingPolicy"),
    Change::field_added(RolloutsV0_5_5, "spec.releasePlan.patchPodTemplateMetadata"),
    Change::field_added(RolloutsV0_5_5, "spec.releasePlan.rolloutID"),
    Change::field_added(RolloutsV0_5_5, "status.canaryStatus.noNeedUpdateReplicas"),
    Change::field_added(RolloutsV0_5_5, "status.observedRolloutID"),
    Change::field_removed(RolloutsV0_5_5, "spec.releasePlan.batches[].pauseSeconds"),
    Change::field_removed(RolloutsV0_5_5, "spec.releasePlan.paused"),
];

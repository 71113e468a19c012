use kcrd_core::Release::{RolloutsV0_5_5, RolloutsV0_6_2};
use kcrd_core::internal::Change;

#[rustfmt::skip]
pub(super) const HISTORY: &[Change] = &[
    Change::field_added(RolloutsV0_6_2, "spec.strategy.blueGreen"),
    Change::field_added(RolloutsV0_6_2, "spec.strategy.canary.disableGenerateCanaryService"),
    Change::field_added(RolloutsV0_6_2, "spec.strategy.canary.steps[].matches[].path"),
    Change::field_added(RolloutsV0_6_2, "spec.strategy.canary.steps[].matches[].queryParams"),
    Change::keywords_added(
        RolloutsV0_6_2,
        "spec.strategy.canary.steps[].matches[].headers",
        &["x-kubernetes-list-map-keys", "x-kubernetes-list-type"],
    ).only("v1beta1"),
    Change::keywords_added(
        RolloutsV0_6_2,
        "spec.strategy.canary.trafficRoutings[].gracePeriodSeconds",
        &["default"],
    ),
    Change::field_added(RolloutsV0_6_2, "status.blueGreenStatus"),
    Change::field_added(RolloutsV0_6_2, "status.canaryStatus.finalisingStep"),
    Change::field_added(RolloutsV0_6_2, "status.canaryStatus.nextStepIndex"),
    Change::field_added(RolloutsV0_6_2, "status.currentStepIndex"),
    Change::field_added(RolloutsV0_6_2, "status.currentStepState"),
    Change::column_moved(RolloutsV0_6_2, "CANARY_STEP", ".status.canaryStatus.currentStepIndex"),
    Change::column_moved(RolloutsV0_6_2, "CANARY_STATE", ".status.canaryStatus.currentStepState"),

    Change::version_added(RolloutsV0_5_5, "v1beta1"),
    Change::field_added(RolloutsV0_5_5, "spec.disabled"),
    Change::field_added(RolloutsV0_5_5, "spec.rolloutID"),
    Change::field_added(RolloutsV0_5_5, "spec.strategy.canary.failureThreshold"),
    Change::field_added(RolloutsV0_5_5, "spec.strategy.canary.patchPodTemplateMetadata"),
    Change::field_added(RolloutsV0_5_5, "spec.strategy.canary.steps[].matches"),
    Change::field_added(RolloutsV0_5_5, "spec.strategy.canary.steps[].requestHeaderModifier"),
    Change::field_added(RolloutsV0_5_5, "spec.strategy.canary.trafficRoutings[].customNetworkRefs"),
    Change::field_added(RolloutsV0_5_5, "spec.strategy.canary.trafficRoutings[].gateway"),
    Change::field_added(RolloutsV0_5_5, "spec.strategy.canary.trafficRoutings[].ingress.classType"),
    Change::field_added(RolloutsV0_5_5, "status.canaryStatus.lastUpdateTime"),
    Change::field_added(RolloutsV0_5_5, "status.canaryStatus.observedRolloutID"),
    Change::field_added(RolloutsV0_5_5, "status.canaryStatus.stableRevision"),
    Change::made_required(RolloutsV0_5_5, "status.canaryStatus.canaryRevision"),
    Change::field_removed(RolloutsV0_5_5, "spec.strategy.canary.trafficRoutings[].type"),
    Change::field_removed(RolloutsV0_5_5, "status.canaryStatus.canaryService"),
    Change::field_removed(RolloutsV0_5_5, "status.canaryStatus.lastReadyTime"),
    Change::field_removed(RolloutsV0_5_5, "status.stableRevision"),
];

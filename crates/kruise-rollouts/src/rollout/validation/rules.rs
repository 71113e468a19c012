crd_support::internal::rules! {
    /// v1alpha1: `spec.objectRef.workloadRef` is present.
    Object WORKLOAD_REQUIRED = "rollout.workload-required";
    /// The workload is a Deployment, StatefulSet or ReplicaSet of `apps`, or a CloneSet, StatefulSet
    /// or DaemonSet of `apps.kruise.io`. `filter-workload-type=false` turns this off.
    Object WORKLOAD_SUPPORTED = "rollout.workload-supported";
    /// v1beta1: with `blueGreen`, the workload is a Deployment or a CloneSet.
    Object BLUE_GREEN_WORKLOAD = "rollout.bluegreen-workload";
    /// v1alpha1: the annotation `rollouts.kruise.io/rolling-style` says `canary` or `partition` in
    /// any case, or says nothing.
    Object STYLE_ANNOTATION = "rollout.style-annotation";
    /// v1alpha1: `spec.strategy.canary` is present.
    Object CANARY_REQUIRED = "rollout.canary-required";
    /// v1beta1: the strategy has `canary` or `blueGreen`.
    Object STRATEGY_REQUIRED = "rollout.strategy-required";
    /// v1beta1: the strategy does not have both `canary` and `blueGreen`.
    Object STRATEGY_EXCLUSIVE = "rollout.strategy-exclusive";
    /// There is at least one step.
    Object STEPS_REQUIRED = "rollout.steps-required";
    /// v1beta1: each step has `replicas`.
    Object STEP_REPLICAS_REQUIRED = "rollout.step-replicas-required";
    /// v1alpha1: each step has `weight` or `replicas`.
    Object STEP_WEIGHT_OR_REPLICAS = "rollout.step-weight-or-replicas";
    /// A step's `replicas` is a count from 1 up, or a percentage from 1 to 100.
    Object STEP_REPLICAS_RANGE = "rollout.step-replicas-range";
    /// In the partition style, a step that routes traffic asks for at most 50% of the pods
    /// (`partition-percent-limit`). A count has no limit.
    Object STEP_PARTITION_LIMIT = "rollout.step-partition-limit";
    /// v1alpha1: in the partition style, a `weight` without `replicas` is at most 50
    /// (`partition-percent-limit`).
    Object STEP_WEIGHT_PARTITION_LIMIT = "rollout.step-weight-partition-limit";
    /// v1alpha1: a `weight` without `replicas` is from 1 to 100.
    Object STEP_WEIGHT_RANGE = "rollout.step-weight-range";
    /// v1beta1: a step's `traffic` is a percentage from 1 to 100, or from 0 with `blueGreen`.
    Object STEP_TRAFFIC_RANGE = "rollout.step-traffic-range";
    /// v1alpha1: with `trafficRoutings`, no `weight` is below that of the step before.
    Object STEPS_WEIGHT_ORDER = "rollout.steps-weight-order";
    /// No step asks for fewer pods than the one before. A count is not compared with a percentage.
    Object STEPS_REPLICAS_ORDER = "rollout.steps-replicas-order";
    /// A name occurs once in `requestHeaderModifier.set`, once in its `add`, and in v1beta1 once in
    /// a match's `headers` and once in its `queryParams`.
    Object NAMES_UNIQUE = "rollout.names-unique";
    /// `trafficRoutings` has at most one item.
    Object TRAFFIC_SINGLE = "rollout.traffic-single";
    /// `gracePeriodSeconds` is not negative.
    Object TRAFFIC_GRACE = "rollout.traffic-grace";
    /// A traffic routing names its `service`.
    Object TRAFFIC_SERVICE = "rollout.traffic-service";
    /// A traffic routing has `ingress`, `gateway` or `customNetworkRefs`.
    Object TRAFFIC_PROVIDER = "rollout.traffic-provider";
    /// An `ingress` has a `name`.
    Object TRAFFIC_INGRESS_NAME = "rollout.traffic-ingress-name";
    /// A `gateway` has an `httpRouteName`.
    Object TRAFFIC_GATEWAY_ROUTE = "rollout.traffic-gateway-route";

    /// While the old object's phase is `Progressing` or `Terminating`, the workload stays the same.
    Update UPDATE_WORKLOAD = "rollout.update-workload";
    /// In those phases, `trafficRoutings` stays the same.
    Update UPDATE_TRAFFIC = "rollout.update-traffic";
    /// v1beta1: in those phases, the strategy and `enableExtraWorkloadForCanary` stay the same.
    Update UPDATE_STYLE = "rollout.update-style";
    /// v1alpha1: in those phases, the annotation `rollouts.kruise.io/rolling-style` stays the same.
    Update UPDATE_STYLE_ANNOTATION = "rollout.update-style-annotation";
    /// v1beta1: in those phases, the number of steps stays the same.
    Update UPDATE_STEP_COUNT = "rollout.update-step-count";

    /// The workload has a name.
    Warning WORKLOAD_NAME = "rollout.workload-name";
    /// `failureThreshold` is a count or a percentage, and not negative.
    Warning FAILURE_THRESHOLD = "rollout.failure-threshold";
    /// A step's `matches`, or a `traffic` or `weight` that differs from its `replicas`, has
    /// something to route it.
    Warning STEP_UNROUTED = "rollout.step-unrouted";
    /// v1alpha1: a `weight` beside `replicas` is from 0 to 100.
    Warning STEP_WEIGHT_SHARE = "rollout.step-weight-share";
    /// v1beta1: `trafficRoutingRef` is repeated in the annotation
    /// `rollouts.kruise.io/trafficrouting`, which alone the controller reads.
    Warning TRAFFIC_ROUTING_REF = "rollout.traffic-routing-ref";
    /// v1alpha1: `rolloutID` and `disableGenerateCanaryService`, which Kruise does not store, are
    /// not set.
    Warning FIELD_NOT_STORED = "rollout.field-not-stored";

    /// No other Rollout in the namespace has the same workload, even a disabled one.
    Unchecked WORKLOAD_CONFLICT = "rollout.workload-conflict";
}

kcrd_admission::rules! {
    /// v1alpha1: `spec.objectRef.workloadRef` is present.
    Object WORKLOAD_REQUIRED = "rollout.workload-required";
    /// The workload is a Deployment, StatefulSet or ReplicaSet of `apps`, or a CloneSet, StatefulSet
    /// or DaemonSet of `apps.kruise.io`. After 0.6 it may be Kubernetes' DaemonSet too.
    /// `filter-workload-type=false` turns this off. In 0.1 it is a
    /// Deployment or a CloneSet of any group.
    Object WORKLOAD_SUPPORTED = "rollout.workload-supported";
    /// v1beta1: with `blueGreen`, the workload is a Deployment or a CloneSet.
    Object BLUE_GREEN_WORKLOAD = "rollout.bluegreen-workload", since RolloutsV0_6_2;
    /// v1alpha1: the annotation `rollouts.kruise.io/rolling-style` says `canary` or `partition` in
    /// any case, or says nothing.
    Object STYLE_ANNOTATION = "rollout.style-annotation", since RolloutsV0_5_5;
    /// v1alpha1: `spec.strategy.canary` is present.
    Object CANARY_REQUIRED = "rollout.canary-required";
    /// v1beta1: the strategy has `canary` or `blueGreen`.
    Object STRATEGY_REQUIRED = "rollout.strategy-required", since RolloutsV0_5_5;
    /// v1beta1: the strategy does not have both `canary` and `blueGreen`.
    Object STRATEGY_EXCLUSIVE = "rollout.strategy-exclusive", since RolloutsV0_6_2;
    /// There is at least one step.
    Object STEPS_REQUIRED = "rollout.steps-required";
    /// v1beta1: each step has `replicas`.
    Object STEP_REPLICAS_REQUIRED = "rollout.step-replicas-required", since RolloutsV0_5_5;
    /// v1alpha1: each step has `weight` or `replicas`.
    Object STEP_WEIGHT_OR_REPLICAS = "rollout.step-weight-or-replicas", since RolloutsV0_5_5;
    /// A step's `replicas` is a count from 1 up, or a percentage from 1 to 100.
    Object STEP_REPLICAS_RANGE = "rollout.step-replicas-range";
    /// In the partition style, a step that routes traffic asks for at most 50% of the pods
    /// (`partition-percent-limit`). A count has no limit.
    Object STEP_PARTITION_LIMIT = "rollout.step-partition-limit", since RolloutsV0_6_2;
    /// v1alpha1: in the partition style, a `weight` without `replicas` is at most 50
    /// (`partition-percent-limit`).
    Object STEP_WEIGHT_PARTITION_LIMIT = "rollout.step-weight-partition-limit", since RolloutsV0_6_2;
    /// v1alpha1: a `weight` without `replicas` is from 1 to 100.
    Object STEP_WEIGHT_RANGE = "rollout.step-weight-range", since RolloutsV0_6_2;
    /// v1beta1: a step's `traffic` is a percentage from 1 to 100, or from 0 with `blueGreen`. In 0.5
    /// this holds only with `trafficRoutings`.
    Object STEP_TRAFFIC_RANGE = "rollout.step-traffic-range", since RolloutsV0_5_5;
    /// v1alpha1: with `trafficRoutings`, no `weight` is below that of the step before. In 0.1 this
    /// holds without them too.
    Object STEPS_WEIGHT_ORDER = "rollout.steps-weight-order";
    /// No step asks for fewer pods than the one before. A count is not compared with a percentage.
    Object STEPS_REPLICAS_ORDER = "rollout.steps-replicas-order";
    /// A name occurs once in `requestHeaderModifier.set`, once in its `add`, and in v1beta1 of 0.6
    /// once in a match's `headers` and once in its `queryParams`.
    Object NAMES_UNIQUE = "rollout.names-unique", since RolloutsV0_5_5;
    /// `trafficRoutings` has at most one item.
    Object TRAFFIC_SINGLE = "rollout.traffic-single";
    /// `gracePeriodSeconds` is not negative.
    Object TRAFFIC_GRACE = "rollout.traffic-grace", since RolloutsV0_6_2;
    /// A traffic routing names its `service`.
    Object TRAFFIC_SERVICE = "rollout.traffic-service";
    /// A traffic routing has `ingress`, `gateway` or `customNetworkRefs`.
    Object TRAFFIC_PROVIDER = "rollout.traffic-provider", since RolloutsV0_5_5;
    /// An `ingress` has a `name`.
    Object TRAFFIC_INGRESS_NAME = "rollout.traffic-ingress-name";
    /// A `gateway` has an `httpRouteName`.
    Object TRAFFIC_GATEWAY_ROUTE = "rollout.traffic-gateway-route", since RolloutsV0_5_5;
    /// Each step has a `weight` from 1 to 100.
    Object STEP_WEIGHT_REQUIRED = "rollout.step-weight-required", until RolloutsV0_1_1;
    /// A step's `replicas` is at most 100, even as a count.
    Object STEP_COUNT_LIMIT = "rollout.step-count-limit", until RolloutsV0_1_1;
    /// A traffic routing has an `ingress`, and its `type` is `nginx` or empty.
    Object TRAFFIC_NGINX = "rollout.traffic-nginx", until RolloutsV0_1_1;

    /// While the old object's phase is `Progressing` or `Terminating`, the workload stays the same.
    Update UPDATE_WORKLOAD = "rollout.update-workload";
    /// In those phases, `trafficRoutings` stays the same.
    Update UPDATE_TRAFFIC = "rollout.update-traffic";
    /// v1beta1: in those phases, the strategy and `enableExtraWorkloadForCanary` stay the same.
    Update UPDATE_STYLE = "rollout.update-style", since RolloutsV0_5_5;
    /// v1alpha1: in those phases, the annotation `rollouts.kruise.io/rolling-style` stays the same.
    Update UPDATE_STYLE_ANNOTATION = "rollout.update-style-annotation", since RolloutsV0_5_5;
    /// v1beta1: in those phases, the number of steps stays the same.
    Update UPDATE_STEP_COUNT = "rollout.update-step-count", since RolloutsV0_6_2;

    /// The workload has a name.
    Warning WORKLOAD_NAME = "rollout.workload-name";
    /// `failureThreshold` is a count or a percentage, and not negative.
    Warning FAILURE_THRESHOLD = "rollout.failure-threshold", since RolloutsV0_5_5;
    /// A step's `matches`, or a `traffic` or `weight` that differs from its `replicas`, has
    /// something to route it.
    Warning STEP_UNROUTED = "rollout.step-unrouted";
    /// v1alpha1: a `weight` beside `replicas` is from 0 to 100.
    Warning STEP_WEIGHT_SHARE = "rollout.step-weight-share", since RolloutsV0_5_5;
    /// v1beta1: `trafficRoutingRef` is repeated in the annotation
    /// `rollouts.kruise.io/trafficrouting`, which alone the controller reads.
    Warning TRAFFIC_ROUTING_REF = "rollout.traffic-routing-ref", since RolloutsV0_5_5;
    /// v1alpha1: `rolloutID` and `disableGenerateCanaryService`, which Kruise does not store, are
    /// not set.
    Warning FIELD_NOT_STORED = "rollout.field-not-stored", since RolloutsV0_5_5;
    /// v1alpha1: the Rollout is valid as v1beta1 too. Otherwise the operator cannot write to it and
    /// never reconciles it, so all pods update at once.
    Warning NEVER_RECONCILED = "rollout.never-reconciled", since RolloutsV0_5_5;
    /// The workload is no ReplicaSet, which is admitted but cannot be released.
    Warning WORKLOAD_RELEASABLE = "rollout.workload-releasable", since RolloutsV0_5_5;
    /// Each step can get its pods and its traffic. Where the workload is known, this is judged at its
    /// size too.
    Warning STEP_HANGS = "rollout.step-hangs", since RolloutsV0_5_5;
    /// The Ingress class has a built-in script: `nginx`, `aliyun-alb`, `higress` or `mse`.
    Warning INGRESS_CLASS = "rollout.ingress-class", since RolloutsV0_5_5;
    /// The traffic provider applies all of a step's weight, `matches` and `requestHeaderModifier`.
    Warning STEP_IGNORED = "rollout.step-ignored", since RolloutsV0_5_5;
    /// With an HTTPRoute, no step with `matches` follows one with a weight, since the operator then
    /// deletes the route's rules.
    Warning STEP_DELETES_ROUTE = "rollout.step-deletes-route", since RolloutsV0_5_5;

    /// No other Rollout in the namespace has the same `workloadRef`, even a disabled one.
    Conflict WORKLOAD_CONFLICT = "rollout.workload-conflict";
    /// No other Rollout has the same workload in a way that the webhook overlooks: under another
    /// `apiVersion`, or as a blue-green Rollout beside a v1alpha1 one.
    Warning WORKLOAD_SHARED = "rollout.workload-shared";
    /// The workload exists.
    Warning WORKLOAD_MISSING = "rollout.workload-missing";
    /// The Service, and the Ingress, HTTPRoute, custom objects or TrafficRouting, exist.
    Warning ROUTING_MISSING = "rollout.routing-missing";
    /// The workload's update strategy is not `OnDelete`, and a blue-green CloneSet's is `ReCreate`.
    Warning WORKLOAD_STRATEGY = "rollout.workload-strategy";
    /// `patchPodTemplateMetadata` goes with the canary style, and `enableExtraWorkloadForCanary` with a
    /// Deployment. Neither reaches a pod otherwise.
    Warning FIELD_IGNORED = "rollout.field-ignored", since RolloutsV0_5_5;
    /// A Service that gets a canary copy has a name of at most 56 characters. A Deployment of the
    /// canary style, and a Rollout that uses a TrafficRouting, have one of at most 63.
    Warning NAME_LEAVES_ROOM = "rollout.name-leaves-room", since RolloutsV0_5_5;
    /// In v1beta1, there are at most 50 steps, and a step has at most 16 `matches`.
    Object STEPS_WITHIN_LIMITS = "rollout.steps-within-limits", since RolloutsNext;
    /// An exact path or a prefix in `matches` is absolute and normalised, with no `#`, no escaped
    /// slash and no character that a URL's path cannot have.
    Object MATCH_PATH = "rollout.match-path", since RolloutsNext;
}

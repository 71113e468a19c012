kcrd_admission::rules! {
    /// The feature gates `WorkloadSpread` and `PodWebhook` are on, as they are by default.
    Object GATE = "workloadspread.gate";
    /// `spec.targetRef` has an `apiVersion`, a `kind` and a `name`.
    Object TARGET_REQUIRED = "workloadspread.target-required";
    /// The target's `apiVersion` has at most one `/`, and the right group for a CloneSet,
    /// Deployment, ReplicaSet, Job or StatefulSet.
    Object TARGET_GROUP = "workloadspread.target-group";
    /// `spec.targetFilter.selector` is a valid selector. It may be empty.
    Object TARGET_FILTER_VALID = "workloadspread.target-filter-valid", since KruiseV1_8_4;
    /// There is at least one subset.
    Object SUBSETS_REQUIRED = "workloadspread.subsets-required";
    /// Each subset has a name.
    Object SUBSET_NAME_REQUIRED = "workloadspread.subset-name-required";
    /// No two subsets have the same name.
    Object SUBSET_NAME_UNIQUE = "workloadspread.subset-name-unique";
    /// A subset's node selector terms and tolerations would be valid in a pod. Since 1.9 the
    /// values of its required term must be label values.
    Object SUBSET_SCHEDULING_CORE = "workloadspread.subset-scheduling-core";
    /// The subsets' `maxReplicas` are all counts or all percentages.
    Object MAX_REPLICAS_SAME_TYPE = "workloadspread.max-replicas-same-type";
    /// `maxReplicas` is a count if the target is a StatefulSet.
    Object MAX_REPLICAS_INT_FOR_STATEFULSET = "workloadspread.max-replicas-int-for-statefulset";
    /// `maxReplicas` is a whole number or percentage from 0 up.
    Object MAX_REPLICAS_VALID = "workloadspread.max-replicas-valid";
    /// The sum of the percentages does not pass 100.
    Object PERCENT_SUM_MAX = "workloadspread.percent-sum-max";
    /// The percentages add up to 100, unless the last subset has no `maxReplicas`.
    Object PERCENT_SUM_FULL = "workloadspread.percent-sum-full";
    /// The schedule strategy's `type` is unset, `Fixed` or `Adaptive`.
    Object SCHEDULE_TYPE = "workloadspread.schedule-type";
    /// `adaptive` goes with the type `Adaptive`.
    Object ADAPTIVE_NEEDS_TYPE = "workloadspread.adaptive-needs-type";
    /// With `adaptive` and two or more subsets, the last has no `maxReplicas`.
    Object ADAPTIVE_LAST_UNBOUNDED = "workloadspread.adaptive-last-unbounded";
    /// `rescheduleCriticalSeconds` is from 0 up, and with n subsets at most 295 / (n - 1).
    Object RESCHEDULE_SECONDS_RANGE = "workloadspread.reschedule-seconds-range";
    /// The name, namespace and uid are unchanged, and no deletion is started by setting its fields.
    /// Each finalizer has a domain or is a standard one, which a create does not demand.
    Update UPDATE_METADATA = "workloadspread.update-metadata";
    /// Nothing in `spec.targetRef` changes but the version in its `apiVersion`.
    Update UPDATE_TARGET_IMMUTABLE = "workloadspread.update-target-immutable";
    /// A quoted `maxReplicas` ends in `%`. Kruise reads `"5"` as 5%, not as five pods.
    Warning MAX_REPLICAS_PERCENT_SIGN = "workloadspread.max-replicas-percent-sign";
    /// Unless the strategy is `Adaptive`, only the last subset lacks `maxReplicas`. The subsets
    /// after an unlimited one get no new pod.
    Warning SUBSET_REACHABLE = "workloadspread.subset-reachable";
    /// A subset's `patch` has the shape of a pod, with `metadata` and `spec` at its top.
    Warning PATCH_FITS_POD = "workloadspread.patch-fits-pod";
    /// A subset's `patch` leaves the pod with the `priority` and the `preemptionPolicy` of its class,
    /// or Kubernetes refuses the pod. With a new class, Kruise clears the first since 1.8, and never
    /// the second.
    Warning PATCH_PRIORITY = "workloadspread.patch-priority";
    /// A target of any other kind is listed under `WorkloadSpread_Watch_Custom_Workload_WhiteList`
    /// in the ConfigMap `kruise-configuration`.
    Conflict TARGET_ALLOWED = "workloadspread.target-allowed";
    /// The target's pod template is still valid after each subset's `patch`. Kruise tries this
    /// on a CloneSet, a Deployment, a ReplicaSet, a Job and, since 1.9, Kubernetes' StatefulSet.
    Conflict PATCH_VALID = "workloadspread.patch-valid";
    /// No other WorkloadSpread in the namespace has the same target.
    Conflict TARGET_UNIQUE = "workloadspread.target-unique";
    /// The target is among the other objects.
    Warning TARGET_EXISTS = "workloadspread.target-exists";
}

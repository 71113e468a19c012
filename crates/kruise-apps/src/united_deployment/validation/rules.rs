kcrd_admission::rules! {
    /// The name is a DNS subdomain, and the labels, annotations, owners and finalizers are valid.
    /// Each finalizer has a domain or is a standard one.
    Object METADATA = "uniteddeployment.metadata";
    /// `spec.replicas` is absent, or 0 or more.
    Object REPLICAS_NONNEGATIVE = "uniteddeployment.replicas-nonnegative";
    /// `spec.selector` is present, and is not `{}`.
    Object SELECTOR_REQUIRED = "uniteddeployment.selector-required";
    /// The selector is valid, and has a label or an expression.
    Object SELECTOR_VALID = "uniteddeployment.selector-valid";
    /// `spec.template` holds exactly one workload.
    Object ONE_TEMPLATE = "uniteddeployment.one-template";
    /// The selector matches the workload's own labels. A CloneSet is exempt.
    Object SELECTOR_MATCHES_WORKLOAD = "uniteddeployment.selector-matches-workload";
    /// The workload has no `replicas`. A CloneSet is exempt.
    Object TEMPLATE_NO_REPLICAS = "uniteddeployment.template-no-replicas";
    /// A StatefulSet whose update type is given as `RollingUpdate` has no `partition`.
    Object TEMPLATE_NO_PARTITION = "uniteddeployment.template-no-partition";
    /// A StatefulSet's pods have valid labels and annotations, and the selector matches the labels.
    Object STATEFUL_TEMPLATE_CORE = "uniteddeployment.stateful-template-core";
    /// A Deployment's pods are valid, match the selector, restart always and have no deadline.
    Object DEPLOYMENT_TEMPLATE_CORE = "uniteddeployment.deployment-template-core";
    /// `reserveUnschedulablePods` does not go with a StatefulSet of either kind.
    Object RESERVE_STATELESS_ONLY = "uniteddeployment.reserve-stateless-only", since KruiseV1_9_0;
    /// Each subset's name is a DNS label.
    Object SUBSET_NAME_VALID = "uniteddeployment.subset-name-valid";
    /// No two subsets have one name.
    Object SUBSET_NAME_UNIQUE = "uniteddeployment.subset-name-unique";
    /// Each subset's `nodeSelectorTerm` is valid.
    Object SUBSET_NODE_SELECTOR_CORE = "uniteddeployment.subset-node-selector-core";
    /// Each subset's `tolerations` are valid.
    Object SUBSET_TOLERATIONS_CORE = "uniteddeployment.subset-tolerations-core";
    /// Under the `Adaptive` strategy no subset has `replicas`.
    Object ADAPTIVE_NO_REPLICAS = "uniteddeployment.adaptive-no-replicas", since KruiseV1_9_0;
    /// A subset's counts are integers from 0 up or, with `spec.replicas`, whole percentages up to
    /// 100.
    Object SUBSET_COUNT_VALID = "uniteddeployment.subset-count-valid";
    /// A subset's `minReplicas` is at most its `maxReplicas`, or 1,000,000 without one.
    Object SUBSET_MIN_LE_MAX = "uniteddeployment.subset-min-le-max";
    /// No subset has `replicas` if any has `minReplicas` or `maxReplicas`.
    Object REPLICAS_XOR_CAPACITY = "uniteddeployment.replicas-xor-capacity";
    /// `spec.replicas` is present if a subset has `minReplicas` or `maxReplicas`.
    Object CAPACITY_NEEDS_REPLICAS = "uniteddeployment.capacity-needs-replicas", until KruiseV1_9_0;
    /// Not every subset has a `maxReplicas`.
    Object CAPACITY_ONE_UNBOUNDED = "uniteddeployment.capacity-one-unbounded";
    /// The subsets' `minReplicas` add up to no more than their `maxReplicas`.
    Object CAPACITY_SUM = "uniteddeployment.capacity-sum";
    /// The subsets' `replicas` add up to no more than `spec.replicas`.
    Object SUBSET_SUM_LE_REPLICAS = "uniteddeployment.subset-sum-le-replicas";
    /// If every subset has `replicas`, they add up to `spec.replicas`.
    Object SUBSET_SUM_EQ_REPLICAS = "uniteddeployment.subset-sum-eq-replicas";
    /// Each subset states its own `replicas` if there is no total.
    Object SUBSET_REPLICAS_REQUIRED = "uniteddeployment.subset-replicas-required", until KruiseV1_9_0;
    /// Each key of `partitions` names a subset.
    Object PARTITION_SUBSET_EXISTS = "uniteddeployment.partition-subset-exists";
    /// The name, namespace and uid are unchanged, and no deletion is started by setting its fields.
    Update UPDATE_METADATA = "uniteddeployment.update-metadata";
    /// A StatefulSet's spec changes only in `template` and `updateStrategy`. After Kruise 1.9,
    /// Kubernetes' own may also change its `minReadySeconds`, `ordinals` and retention policy.
    Update UPDATE_STATEFUL_TEMPLATE = "uniteddeployment.update-stateful-template";
    /// A subset keeps its `nodeSelectorTerm`.
    Update UPDATE_SUBSET_NODE_SELECTOR = "uniteddeployment.update-subset-node-selector";
    /// A subset keeps its `tolerations`.
    Update UPDATE_SUBSET_TOLERATIONS = "uniteddeployment.update-subset-tolerations";
    /// There is a subset. Without one no pod runs.
    Warning NO_SUBSETS = "uniteddeployment.no-subsets";
    /// Each subset's pods are valid, after its `patch` if it has one. Kruise checks only a
    /// Deployment's template, unpatched, and then cannot create the pods.
    Warning POD_INVALID = "uniteddeployment.pod-invalid";
    /// The name has at most 52 characters, and with a subset's at most 45 if the workload is a
    /// CloneSet or a StatefulSet. More overflows the pods' label `controller-revision-hash`.
    Warning NAME_FITS_LABEL = "uniteddeployment.name-fits-label";
    /// The pods of Kubernetes' own Deployment or StatefulSet lack the readiness gate
    /// `InPlaceUpdateReady`. Nothing sets it for them, so they never become ready.
    Warning NO_IN_PLACE_GATE = "uniteddeployment.no-in-place-gate";
    /// Each of Kruise's own labels, annotations and variables is where Kruise reads it, with a value
    /// that it knows. `apps.kruise.io/container-launch-priority`, for one, is an annotation of the pod.
    Warning KEY_IGNORED = "uniteddeployment.key-ignored";
    /// The update type is `Manual`.
    Object UPDATE_TYPE = "uniteddeployment.update-type", since KruiseNext;
    /// The spec of Kubernetes' own StatefulSet has valid policies and a valid update strategy, no
    /// negative number, and pods that restart always and have no deadline.
    Object STATEFUL_SPEC_CORE = "uniteddeployment.stateful-spec-core", since KruiseNext;
    /// A CloneSet's update type is one of v1beta1, in either version of the UnitedDeployment. With a
    /// type such as `InPlaceIfPossible`, no CloneSet can be created or updated. Nor can one
    /// under `OnDelete` that has no `rollingUpdate.maxUnavailable`.
    Warning CLONE_SET_TYPE = "uniteddeployment.clone-set-type", since KruiseNext;
    /// A deletion is not ruled out by the label `policy.kruise.io/delete-protection`.
    Unchecked DELETE_PROTECTION = "uniteddeployment.delete-protection";
}

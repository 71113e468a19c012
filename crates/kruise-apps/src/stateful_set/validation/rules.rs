kcrd_admission::rules! {
    /// The name is a DNS label, and the labels, annotations, owners and finalizers are valid.
    /// Each finalizer has a domain or is a standard one.
    Object METADATA = "statefulset.metadata";
    /// `spec.replicas` is 0 or more.
    Object REPLICAS_NONNEGATIVE = "statefulset.replicas-nonnegative";
    /// `podManagementPolicy` is `OrderedReady` or `Parallel`.
    Object POD_MANAGEMENT_POLICY = "statefulset.pod-management-policy";
    /// `spec.selector` is present, and is not `{}`.
    Object SELECTOR_REQUIRED = "statefulset.selector-required";
    /// The selector is valid, and has a label or an expression.
    Object SELECTOR_VALID = "statefulset.selector-valid";
    /// The template's labels and annotations are valid, and the selector matches the labels.
    Object TEMPLATE_CORE = "statefulset.template-core";
    /// The pods' `restartPolicy` is `Always`, or unset.
    Object RESTART_POLICY = "statefulset.restart-policy";
    /// The pods have no `activeDeadlineSeconds`.
    Object NO_ACTIVE_DEADLINE = "statefulset.no-active-deadline";
    /// The update type is `RollingUpdate` or `OnDelete`.
    Object UPDATE_TYPE = "statefulset.update-type";
    /// `OnDelete` has no `rollingUpdate`.
    Object ON_DELETE_NO_ROLLING_UPDATE = "statefulset.on-delete-no-rolling-update";
    /// `partition` is 0 or more.
    Object PARTITION_NONNEGATIVE = "statefulset.partition-nonnegative";
    /// `minReadySeconds` is from 0 to 300.
    Object MIN_READY_SECONDS_RANGE = "statefulset.min-ready-seconds-range";
    /// The update's `maxUnavailable` is an integer or a whole percentage above 0.
    Object MAX_UNAVAILABLE_POSITIVE = "statefulset.max-unavailable-positive";
    /// An update's `maxUnavailable` other than 1 needs the `Parallel` policy.
    Object MAX_UNAVAILABLE_NEEDS_PARALLEL = "statefulset.max-unavailable-needs-parallel";
    /// `podUpdatePolicy` is `ReCreate`, `InPlaceIfPossible` or `InPlaceOnly`.
    Object POD_UPDATE_POLICY = "statefulset.pod-update-policy";
    /// For in-place updates, the pods have the readiness gate `InPlaceUpdateReady`.
    Object IN_PLACE_READINESS_GATE = "statefulset.in-place-readiness-gate";
    /// There is no `unorderedUpdate`, unless the policy is `Parallel`.
    Object UNORDERED_NEEDS_PARALLEL = "statefulset.unordered-needs-parallel";
    /// `priorityStrategy` has one kind of term, weights from 0 to 100, and no empty key or
    /// selector.
    Object PRIORITY_STRATEGY = "statefulset.priority-strategy";
    /// Each of `reserveOrdinals` is an integer from 0 up or, since 1.8, a rising range such as
    /// `3-5`.
    Object RESERVE_ORDINALS = "statefulset.reserve-ordinals";
    /// `reserveOrdinals` holds no number twice.
    Object RESERVE_ORDINALS_UNIQUE = "statefulset.reserve-ordinals-unique", until KruiseV1_7_3;
    /// `scaleStrategy.maxUnavailable` is an integer or a whole percentage above 0.
    Object SCALE_MAX_UNAVAILABLE_POSITIVE = "statefulset.scale-max-unavailable-positive";
    /// A `scaleStrategy.maxUnavailable` other than 1 needs the `Parallel` policy.
    Object SCALE_MAX_UNAVAILABLE_NEEDS_PARALLEL = "statefulset.scale-max-unavailable-needs-parallel";
    /// Both fields of a claim retention policy are `Retain` or `Delete`.
    Object RETENTION_POLICY = "statefulset.retention-policy";
    /// The name, namespace and uid are unchanged, and no deletion is started by setting its fields.
    Update UPDATE_METADATA = "statefulset.update-metadata";
    /// `selector`, `serviceName` and `podManagementPolicy` are unchanged.
    Update UPDATE_IMMUTABLE_FIELDS = "statefulset.update-immutable-fields";
    /// Under `InPlaceOnly`, the pod spec changes only in its `containers`' images and pull
    /// policies. With the gate `TemplateNoDefaults`, the old one must state all of its defaults.
    Update UPDATE_IN_PLACE_ONLY = "statefulset.update-in-place-only";
    /// No claim template is added, removed or renamed. It applies with the gate
    /// `StatefulSetAutoResizePVCGate`, if the old object's claims follow their templates.
    Update UPDATE_CLAIMS_SAME_SET = "statefulset.update-claims-same-set", since KruiseV1_8_4;
    /// Each claim template keeps its access modes and its storage class. It applies with the gate
    /// `StatefulSetAutoResizePVCGate`, if the old object's claims follow their templates.
    Update UPDATE_CLAIMS_COMPATIBLE = "statefulset.update-claims-compatible", since KruiseV1_8_4;
    /// The template's pod spec is valid. Kruise does not check it, and then cannot create the pods.
    Warning POD_INVALID = "statefulset.pod-invalid";
    /// Each claim template has an access mode and a size, without which no claim can be made.
    Warning CLAIM_INCOMPLETE = "statefulset.claim-incomplete";
    /// The name has at most 52 characters. A longer one overflows the pods' label
    /// `controller-revision-hash`.
    Warning NAME_FITS_LABEL = "statefulset.name-fits-label";
    /// Each of Kruise's own labels, annotations and variables is where Kruise reads it, with a value
    /// that it knows. `apps.kruise.io/container-launch-priority`, for one, is an annotation of the pod.
    Warning KEY_IGNORED = "statefulset.key-ignored";
    /// A claim template changes its size only if its storage class allows expansion.
    Unchecked UPDATE_CLAIMS_EXPANDABLE = "statefulset.update-claims-expandable", since KruiseV1_8_4;
    /// A deletion is not ruled out by the label `policy.kruise.io/delete-protection`.
    Unchecked DELETE_PROTECTION = "statefulset.delete-protection";
}

kcrd_admission::rules! {
    /// On a create, the name is a DNS subdomain, and the rest of the metadata is valid.
    Object METADATA = "daemonset.metadata";
    /// The selector is valid, and has a label or an expression.
    Object SELECTOR_VALID = "daemonset.selector-valid";
    /// The pods that the template makes have the labels that the selector asks for.
    Object SELECTOR_MATCHES_TEMPLATE = "daemonset.selector-matches-template";
    /// The template is a valid pod.
    Object TEMPLATE_CORE = "daemonset.template-core";
    /// The pods' `restartPolicy` is `Always`, or unset.
    Object RESTART_POLICY = "daemonset.restart-policy";
    /// The pods have no `activeDeadlineSeconds`.
    Object NO_ACTIVE_DEADLINE = "daemonset.no-active-deadline";
    /// Each `gcePersistentDisk` is read-only, since every node mounts it.
    Object DISKS_READ_ONLY = "daemonset.disks-read-only", until KruiseV1_7_3;
    /// `minReadySeconds` is 0 or more.
    Object MIN_READY_SECONDS_NONNEGATIVE = "daemonset.min-ready-seconds-nonnegative";
    /// `revisionHistoryLimit` is 0 or more.
    Object REVISION_HISTORY_NONNEGATIVE = "daemonset.revision-history-nonnegative";
    /// `lifecycle` has no `inPlaceUpdate` hook.
    Object NO_IN_PLACE_HOOK = "daemonset.no-in-place-hook";
    /// The update type is `RollingUpdate` or `OnDelete`.
    Object UPDATE_TYPE = "daemonset.update-type";
    /// `maxUnavailable` is an integer from 0 up, or a whole percentage up to 100.
    Object MAX_UNAVAILABLE_VALID = "daemonset.max-unavailable-valid";
    /// `maxSurge` is an integer from 0 up, or a whole percentage up to 100.
    Object MAX_SURGE_VALID = "daemonset.max-surge-valid";
    /// Either `maxUnavailable` or `maxSurge` is above 0, but not both.
    Object UNAVAILABLE_XOR_SURGE = "daemonset.unavailable-xor-surge";
    /// `rollingUpdateType` is `Standard` or `InPlaceIfPossible`, or in v1alpha1 `Surging`.
    Object ROLLING_UPDATE_TYPE = "daemonset.rolling-update-type";
    /// `InPlaceIfPossible` has no `maxSurge` above 0.
    Object IN_PLACE_NO_SURGE = "daemonset.in-place-no-surge";
    /// `partition` is an integer from 0 up or, since 1.9, a whole percentage up to 100.
    Object PARTITION_VALID = "daemonset.partition-valid";
    /// The name, namespace and uid are unchanged, and no deletion is started by setting its fields.
    /// Each finalizer has a domain or is a standard one, which a create does not demand.
    Update UPDATE_METADATA = "daemonset.update-metadata";
    /// `spec.selector` is unchanged.
    Update UPDATE_SELECTOR_IMMUTABLE = "daemonset.update-selector-immutable";
    /// `maxUnavailable` and `maxSurge` are counts or whole percentages. Kruise admits any other
    /// string, such as `2.5%`, as if it were 0.
    Warning COUNT_UNREADABLE = "daemonset.count-unreadable";
    /// Each of Kruise's own labels, annotations and variables is where Kruise reads it, with a value
    /// that it knows. `apps.kruise.io/container-launch-priority`, for one, is an annotation of the pod.
    Warning KEY_IGNORED = "daemonset.key-ignored";
    /// `lifecycle` has no `preNormal` hook, which a DaemonSet's controller never reads.
    Warning HOOK_IGNORED = "daemonset.hook-ignored";
    /// `RollingUpdate` has its `rollingUpdate`. It cannot fail, since defaulting adds one.
    Unchecked ROLLING_UPDATE_REQUIRED = "daemonset.rolling-update-required";
    /// In v1alpha1, `Surging` has no `maxUnavailable` above 0. It cannot fail, since defaulting
    /// turns `Surging` into `Standard`.
    Unchecked SURGING_NO_UNAVAILABLE = "daemonset.surging-no-unavailable";
}

kcrd_admission::rules! {
    /// The name is a DNS subdomain, and the labels, annotations, owners and finalizers are valid.
    /// Each finalizer has a domain or is a standard one.
    Object METADATA = "cloneset.metadata";
    /// `spec.replicas` is 0 or more.
    Object REPLICAS_NONNEGATIVE = "cloneset.replicas-nonnegative";
    /// `spec.selector` is present, and is not `{}`.
    Object SELECTOR_REQUIRED = "cloneset.selector-required";
    /// The selector is valid, and has a label or an expression.
    Object SELECTOR_VALID = "cloneset.selector-valid";
    /// The pods that the template makes have the labels that the selector asks for.
    Object SELECTOR_MATCHES_TEMPLATE = "cloneset.selector-matches-template";
    /// The template is a valid pod, in which each claim template counts as a volume.
    Object TEMPLATE_CORE = "cloneset.template-core";
    /// The pods' `restartPolicy` is `Always`, or unset.
    Object RESTART_POLICY = "cloneset.restart-policy";
    /// The pods have no `activeDeadlineSeconds`.
    Object NO_ACTIVE_DEADLINE = "cloneset.no-active-deadline";
    /// `podsToDelete` names no pod twice.
    Object PODS_TO_DELETE_UNIQUE = "cloneset.pods-to-delete-unique";
    /// The update type is `ReCreate`, `InPlaceIfPossible` or `InPlaceOnly`. In v1beta1 that is the
    /// `podUpdatePolicy`, and the type is `RollingUpdate` or `OnDelete`.
    Object UPDATE_TYPE = "cloneset.update-type";
    /// `partition` is an integer or a percentage, and comes to 0 pods or more.
    Object PARTITION_VALID = "cloneset.partition-valid";
    /// `priorityStrategy` has one kind of term, weights from 0 to 100, and no empty key or
    /// selector.
    Object PRIORITY_STRATEGY = "cloneset.priority-strategy";
    /// Each term of `scatterStrategy` has a key, and no two are equal.
    Object SCATTER_STRATEGY = "cloneset.scatter-strategy";
    /// The update's `maxUnavailable` is an integer or a percentage. Before 1.9 a percentage has no
    /// fraction, and may lack its `%`.
    Object MAX_UNAVAILABLE_VALID = "cloneset.max-unavailable-valid";
    /// `maxSurge` is an integer or a percentage, written as for `maxUnavailable`.
    Object MAX_SURGE_VALID = "cloneset.max-surge-valid";
    /// `InPlaceOnly` has no `maxSurge` above 0.
    Object IN_PLACE_ONLY_NO_SURGE = "cloneset.in-place-only-no-surge";
    /// Unless `replicas` is 0, `maxUnavailable` or `maxSurge` comes to at least one pod. In v1beta1
    /// `maxUnavailable` does.
    Object UNAVAILABLE_OR_SURGE = "cloneset.unavailable-or-surge";
    /// `progressDeadlineSeconds` is 0 or more.
    Object PROGRESS_DEADLINE_NONNEGATIVE = "cloneset.progress-deadline-nonnegative", since KruiseV1_9_0;
    /// `progressDeadlineSeconds` is more than `minReadySeconds`, or is 2147483647.
    Object PROGRESS_DEADLINE_EXCEEDS_MIN_READY = "cloneset.progress-deadline-exceeds-min-ready", since KruiseV1_9_0;
    /// The name, namespace and uid are unchanged, and no deletion is started by setting its fields.
    Update UPDATE_METADATA = "cloneset.update-metadata";
    /// `spec.selector` is unchanged.
    Update UPDATE_SELECTOR_IMMUTABLE = "cloneset.update-selector-immutable";
    /// Under `InPlaceOnly`, the pod spec changes only in the images of its `containers`.
    Update UPDATE_IN_PLACE_ONLY = "cloneset.update-in-place-only";
    /// Each claim template has an access mode and a size, without which no claim can be made.
    Warning CLAIM_INCOMPLETE = "cloneset.claim-incomplete";
    /// The name has at most 52 characters, or the gate `CloneSetShortHash` is on. A longer one
    /// overflows the pods' label `controller-revision-hash`.
    Warning NAME_FITS_LABEL = "cloneset.name-fits-label";
    /// Each of Kruise's own labels, annotations and variables is where Kruise reads it, with a value
    /// that it knows. `apps.kruise.io/container-launch-priority`, for one, is an annotation of the pod.
    Warning KEY_IGNORED = "cloneset.key-ignored";
    /// In v1beta1, each `imagePreDownload…` setting is an integer from 0 up.
    Object PRE_DOWNLOAD_VALID = "cloneset.pre-download-valid", since KruiseNext;
    /// Under `InPlaceOnly`, a v1beta1 update changes only images. Kruise admits any other change in
    /// that version, and cannot bring it to the pods.
    Warning UPDATE_NEVER_MADE = "cloneset.update-never-made", since KruiseNext;
    /// Each name that is new in `podsToDelete` is a pod of this CloneSet, and not terminating.
    Unchecked PODS_TO_DELETE_EXIST = "cloneset.pods-to-delete-exist";
    /// A deletion is not ruled out by the label `policy.kruise.io/delete-protection`.
    Unchecked DELETE_PROTECTION = "cloneset.delete-protection";
}

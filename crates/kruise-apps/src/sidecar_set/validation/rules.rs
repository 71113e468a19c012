kcrd_admission::rules! {
    /// The name has at most 63 lower-case letters, digits and hyphens, and the other metadata is
    /// valid.
    Object METADATA = "sidecarset.metadata";
    /// `spec.selector` is present.
    Object SELECTOR_REQUIRED = "sidecarset.selector-required";
    /// `spec.selector` is valid and not empty.
    Object SELECTOR_VALID = "sidecarset.selector-valid";
    /// `spec.namespaceSelector` is valid and not empty. Since 1.9, v1alpha1's `spec.namespace` is
    /// judged instead if it is set.
    Object NAMESPACE_SELECTOR_VALID = "sidecarset.namespace-selector-valid";
    /// A set has `spec.namespace` or `spec.namespaceSelector`, not both.
    Object NAMESPACE_XOR_SELECTOR = "sidecarset.namespace-xor-selector", until KruiseV1_8_4;
    /// There is at least one container or init container.
    Object CONTAINERS_REQUIRED = "sidecarset.containers-required";
    /// A set with a native sidecar names an update strategy other than the default,
    /// `RollingUpdate`.
    Object NATIVE_SIDECAR_NO_ROLLING_UPDATE = "sidecarset.native-sidecar-no-rolling-update";
    /// A pinned revision has a `revisionName` that is not empty, or only a `customVersion`.
    Object REVISION_IDENTIFIED = "sidecarset.revision-identified";
    /// A pinned revision's `policy` is `Always`, or since 1.8 `Partial`.
    Object REVISION_POLICY = "sidecarset.revision-policy";
    /// A rolling update has a `selector` or a `partition` other than 0, not both.
    Object PARTITION_XOR_SELECTOR = "sidecarset.partition-xor-selector", since KruiseV1_8_4;
    /// A rolling update's `selector` is valid and not empty.
    Object UPDATE_SELECTOR_VALID = "sidecarset.update-selector-valid";
    /// A rolling update's `partition` is a count or a whole percentage, from 0 up.
    Object PARTITION_VALID = "sidecarset.partition-valid";
    /// A rolling update's `maxUnavailable` is a count or a whole percentage, from 0 up.
    Object MAX_UNAVAILABLE_VALID = "sidecarset.max-unavailable-valid";
    /// A rolling update's priorities are by order or by weight, and each term is complete.
    Object PRIORITY_STRATEGY = "sidecarset.priority-strategy";
    /// A rolling update's scatter terms have keys and differ from each other.
    Object SCATTER_STRATEGY = "sidecarset.scatter-strategy";
    /// A container's `podInjectPolicy` is `BeforeAppContainer` or `AfterAppContainer`.
    Object POD_INJECT_POLICY = "sidecarset.pod-inject-policy";
    /// A container's `shareVolumePolicy.type` is `enabled` or `disabled`.
    Object SHARE_VOLUME_POLICY = "sidecarset.share-volume-policy";
    /// `sourceContainerNameFrom` has a `fieldRef`.
    Object TRANSFER_ENV_FIELD_REF_REQUIRED = "sidecarset.transfer-env-field-ref-required";
    /// In a container, that `fieldRef` has the `apiVersion` `v1`.
    Object TRANSFER_ENV_API_VERSION = "sidecarset.transfer-env-api-version";
    /// In a container, that `fieldRef` names one label or one annotation.
    Object TRANSFER_ENV_FIELD_PATH = "sidecarset.transfer-env-field-path";
    /// An init container with a `resourcesPolicy` has `restartPolicy: Always`.
    Object RESOURCES_POLICY_NATIVE_ONLY = "sidecarset.resources-policy-native-only", since KruiseV1_9_0;
    /// A sidecar with a `resourcesPolicy` has no limits or requests of its own.
    Object RESOURCES_POLICY_XOR_RESOURCES = "sidecarset.resources-policy-xor-resources", since KruiseV1_9_0;
    /// `targetContainersNameRegex` is a regular expression in Go's syntax.
    Object RESOURCES_POLICY_REGEX = "sidecarset.resources-policy-regex", since KruiseV1_9_0;
    /// `resourcesExpr` has `limits` or `requests`.
    Object RESOURCES_EXPR_REQUIRED = "sidecarset.resources-expr-required", since KruiseV1_9_0;
    /// Each formula gives 0 or more when its variable is the number 1.
    Object RESOURCES_EXPR_VALID = "sidecarset.resources-expr-valid", since KruiseV1_9_0;
    /// The containers, init containers and volumes make a valid pod. A `startupProbe` gets no
    /// defaults, so it spells out `successThreshold`, and an `httpGet`'s `path` and `scheme`.
    Object POD_CORE = "sidecarset.pod-core";
    /// Each item of `patchPodMetadata` has an annotation.
    Object PATCH_ANNOTATIONS_REQUIRED = "sidecarset.patch-annotations-required";
    /// Those annotations have valid keys and fit in 256 KiB.
    Object PATCH_ANNOTATIONS_VALID = "sidecarset.patch-annotations-valid";
    /// No annotation key is in two items.
    Object PATCH_ANNOTATION_UNIQUE = "sidecarset.patch-annotation-unique";
    /// No container is added or renamed. Init containers may be.
    Update NO_NEW_CONTAINER = "sidecarset.update-no-new-container";
    /// A container keeps its `upgradeType`.
    Update UPGRADE_TYPE_IMMUTABLE = "sidecarset.update-upgrade-type-immutable";
    /// The whitelist in the ConfigMap `kruise-system/kruise-configuration` allows each patched
    /// annotation. Where no rule of it selects the set, as on a new installation, none is allowed,
    /// or all are with the gate `SidecarSetPatchPodMetadataDefaultsAllowed`.
    Conflict PATCH_ALLOWED = "sidecarset.patch-allowed";
    /// No other set whose selectors overlap has a container, or an init container, of the same name.
    Conflict NO_CONTAINER_CLASH = "sidecarset.no-container-clash";
    /// No other set whose selectors overlap has a different volume of the same name.
    Conflict NO_VOLUME_CLASH = "sidecarset.no-volume-clash";
    /// Where two sets whose selectors overlap change the same annotation, neither overwrites it.
    Conflict NO_ANNOTATION_CLASH = "sidecarset.no-annotation-clash";
    /// The set is not aimed at a namespace that Kruise's pod webhook skips.
    Warning NAMESPACE_SERVED = "sidecarset.namespace-served";
    /// Under `RollingUpdate`, an update changes only what can reach running pods: the images of
    /// `containers`.
    Warning UPDATE_REACHES_PODS = "sidecarset.update-reaches-pods";
    /// A hot-upgrade sidecar has a `hotUpgradeEmptyImage`; without it no matching pod can be
    /// created.
    Warning HOT_UPGRADE_EMPTY_IMAGE = "sidecarset.hot-upgrade-empty-image";
    /// A hot-upgrade sidecar can be in a pod twice: it has no `hostPort`, and a name of at most 61
    /// characters.
    Warning HOT_UPGRADE_PAIR = "sidecarset.hot-upgrade-pair";
    /// Each formula also works on a pod, where its variable is a quantity, and has no literal that
    /// counts as 0.
    Warning RESOURCES_EXPR_WORKS = "sidecarset.resources-expr-works", since KruiseV1_9_0;
    /// The values of a `MergePatchJson` item are JSON objects or lists.
    Warning PATCH_IS_JSON = "sidecarset.patch-is-json";
    /// A v1alpha1 set does not have a `namespaceSelector` beside `namespace`, which wins.
    Warning NAMESPACE_SELECTOR_IGNORED = "sidecarset.namespace-selector-ignored", since KruiseV1_9_0;
    /// A canary, which has the annotations `apps.kruise.io/sidecarset-canary: "true"` and
    /// `apps.kruise.io/sidecarset-base`, is not its own base and has the update type `NotUpdate`.
    Object CANARY_VALID = "sidecarset.canary-valid", since KruiseNext;
    /// A canary had its `apps.kruise.io/sidecarset-base` before the update.
    Update UPDATE_CANARY_BASE = "sidecarset.update-canary-base", since KruiseNext;
    /// A canary's base exists, and is no canary.
    Conflict CANARY_BASE = "sidecarset.canary-base", since KruiseNext;
    /// Each item of `patchPodMetadata` has a `patchPolicy`. It cannot fail, since defaulting adds
    /// one.
    Unchecked PATCH_POLICY_REQUIRED = "sidecarset.patch-policy-required";
    /// The pinned revision exists as a ControllerRevision.
    Unchecked REVISION_EXISTS = "sidecarset.revision-exists";
}

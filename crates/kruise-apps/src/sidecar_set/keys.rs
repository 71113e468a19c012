/// On a v1alpha1 SidecarSet: a name for its revision. In v1beta1 it is `spec.customVersion`.
pub const SIDECAR_SET_CUSTOM_VERSION_LABEL: &str = "apps.kruise.io/sidecarset-custom-version";

/// On a ControllerRevision: the name of its SidecarSet.
pub const SIDECAR_SET_NAME_LABEL: &str = "kruise.io/sidecarset-name";

/// On a SidecarSet: the hash of its sidecars. On a pod: what each set injected, which
/// [`SidecarSetPodState`](crate::v1beta1::SidecarSetPodState) reads.
pub const SIDECAR_SET_HASH_ANNOTATION: &str = "kruise.io/sidecarset-hash";

/// Like [`SIDECAR_SET_HASH_ANNOTATION`], for all but the images. Only a pod on which this one is
/// current can be updated in place.
pub const SIDECAR_SET_HASH_WITHOUT_IMAGE_ANNOTATION: &str =
    "kruise.io/sidecarset-hash-without-image";

/// On a pod: the names of the sets that injected it, sorted and joined by commas.
pub const SIDECAR_SET_INJECTED_LIST_ANNOTATION: &str = "kruise.io/sidecarset-injected-list";

/// On a pod: a JSON map from a set's name to the state of its last in-place update.
pub const SIDECAR_SET_IN_PLACE_UPDATE_STATE_ANNOTATION: &str =
    "kruise.io/sidecarset-inplace-update-state";

/// On a pod: a JSON map from a hot-upgrade sidecar's name to the half of its pair that is working.
pub const SIDECAR_SET_WORKING_CONTAINER_ANNOTATION: &str =
    "kruise.io/sidecarset-working-hotupgrade-container";

/// On a pod, before a hot-upgrade container's name: that container's version.
pub const SIDECAR_SET_VERSION_ANNOTATION_PREFIX: &str = "version.sidecarset.kruise.io/";

/// On a pod, before a hot-upgrade container's name: the version of the pair's other half.
pub const SIDECAR_SET_VERSION_ALT_ANNOTATION_PREFIX: &str = "versionalt.sidecarset.kruise.io/";

/// In a hot-upgrade container: its own version. The half with the higher one does the work.
pub const SIDECAR_SET_VERSION_ENV: &str = "SIDECARSET_VERSION";

/// In a hot-upgrade container: the version of the pair's other half.
pub const SIDECAR_SET_VERSION_ALT_ENV: &str = "SIDECARSET_VERSION_ALT";

/// In each injected container, with the value `true`.
pub const SIDECAR_SET_INJECTED_ENV: &str = "IS_INJECTED";

/// On a pod: whether its sidecars can reach the newest revision in place.
pub const SIDECAR_SET_UPGRADABLE_CONDITION: &str = "SidecarSetUpgradable";

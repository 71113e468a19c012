/// On a StatefulSet: `true` makes Kruise keep a PersistentPodState for it.
pub const PERSISTENT_POD_STATE_AUTO_GENERATE_ANNOTATION: &str =
    "kruise.io/auto-generate-persistent-pod-state";

/// On a StatefulSet: comma-separated node label keys for the generated
/// `requiredPersistentTopology`.
pub const PERSISTENT_POD_STATE_REQUIRED_TOPOLOGY_ANNOTATION: &str =
    "kruise.io/required-persistent-topology";

/// On a StatefulSet: comma-separated node label keys for the generated
/// `preferredPersistentTopology`.
pub const PERSISTENT_POD_STATE_PREFERRED_TOPOLOGY_ANNOTATION: &str =
    "kruise.io/preferred-persistent-topology";

/// On a StatefulSet: comma-separated annotation keys for the generated `persistentPodAnnotations`.
pub const PERSISTENT_POD_STATE_POD_ANNOTATIONS_ANNOTATION: &str =
    "kruise.io/persistent-pod-annotations";

/// On a pod: the name of the PersistentPodState that placed it.
pub const PERSISTENT_POD_STATE_INJECTED_ANNOTATION: &str =
    "kruise.io/injected-persistent-pod-state";

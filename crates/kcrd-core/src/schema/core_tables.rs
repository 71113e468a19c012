//! What k8s-openapi's schemas do not say about Kubernetes' types.
//!
//! The tables cover what some supported CRD spells out. A version is the minor one of Kubernetes 1.x.

/// Types that embed `LocalObjectReference` in Go, and so share its rows below.
pub(super) const LOCAL_REFERENCES: &[&str] = &[
    "ConfigMapEnvSource",
    "ConfigMapKeySelector",
    "ConfigMapProjection",
    "ConfigMapVolumeSource",
    "SecretEnvSource",
    "SecretKeySelector",
    "SecretProjection",
];

/// Types that server-side apply replaces whole.
pub(super) const ATOMIC_TYPES: &[&str] = &[
    "LabelSelector",
    "LocalObjectReference",
    "NodeSelector",
    "NodeSelectorTerm",
    "ObjectFieldSelector",
    "ObjectReference",
    "ResourceFieldSelector",
    "TypedLocalObjectReference",
    // A claim's `dataSourceRef`, which was a `TypedLocalObjectReference` before 1.26.
    "TypedObjectReference",
];

/// Lists that have been marked atomic since Kubernetes 1.30.
pub(super) const ATOMIC_LISTS: &[(&str, &[&str])] = &[
    ("ExecAction", &["command"]),
    ("HTTPGetAction", &["httpHeaders"]),
    ("LabelSelector", &["matchExpressions"]),
    ("LabelSelectorRequirement", &["values"]),
    ("NodeSelectorRequirement", &["values"]),
    ("NodeSelectorTerm", &["matchExpressions", "matchFields"]),
];

/// Type, list, and the fields that tell its items apart.
pub(super) const MAP_LISTS: &[(&str, &str, &[&str])] =
    &[("Container", "ports", &["containerPort", "protocol"])];

/// Type, field, its default, and the version that first had that default.
pub(super) const DEFAULTS: &[(&str, &str, &str, u8)] = &[
    ("ContainerPort", "protocol", "TCP", 21),
    ("GRPCAction", "service", "", 32),
    ("LocalObjectReference", "name", "", 30),
];

/// Type, fields, and the version that first had them.
///
/// Each new version feature of k8s-openapi may need rows here, or its fields would show in a CRD.
#[rustfmt::skip]
pub(super) const ADDED: &[(&str, &[&str], u8)] = &[
    ("ConfigMapVolumeSource", &["defaultUser"], 37),
    ("Container", &["resizePolicy"], 27),
    ("Container", &["restartPolicy"], 28),
    ("Container", &["restartPolicyRules"], 34),
    ("DownwardAPIVolumeFile", &["user"], 37),
    ("DownwardAPIVolumeSource", &["defaultUser"], 37),
    ("EmptyDirVolumeSource", &["mode"], 37),
    ("EnvVarSource", &["fileKeyRef"], 34),
    ("GRPCAction", &["mode"], 37),
    ("HTTPGetAction", &["protocol"], 37),
    ("KeyToPath", &["user"], 37),
    ("Lifecycle", &["stopSignal"], 33),
    ("LifecycleHandler", &["sleep"], 29),
    ("PersistentVolumeClaimSpec", &["volumeAttributesClassName"], 29),
    ("PersistentVolumeClaimStatus", &["allocatedResources"], 23),
    ("PersistentVolumeClaimStatus", &["allocatedResourceStatuses"], 28),
    ("PersistentVolumeClaimStatus", &["currentVolumeAttributesClassName", "modifyVolumeStatus"], 29),
    ("PersistentVolumeClaimStatus", &["healthStatus"], 37),
    ("PodAffinityTerm", &["matchLabelKeys", "mismatchLabelKeys"], 29),
    ("Probe", &["grpc"], 23),
    ("ProjectedVolumeSource", &["defaultUser"], 37),
    ("ResourceRequirements", &["claims"], 26),
    ("SecretVolumeSource", &["defaultUser"], 37),
    ("SecurityContext", &["appArmorProfile"], 30),
    ("ServiceAccountTokenProjection", &["user"], 37),
    ("TypedObjectReference", &["namespace"], 26),
    ("Volume", &["image"], 31),
    ("VolumeMount", &["recursiveReadOnly"], 30),
    ("VolumeMount", &["bindMountOptions"], 37),
    ("VolumeProjection", &["clusterTrustBundle"], 29),
    ("VolumeProjection", &["podCertificate"], 34),
];

/// Fields that k8s-openapi requires and Go's types do not.
pub(super) const OPTIONAL: &[(&str, &str)] = &[
    ("LocalObjectReference", "name"),
    ("PersistentVolumeClaim", "metadata"),
];

/// Fields that every supported release requires, and that Kubernetes 1.37 made optional.
pub(super) const REQUIRED: &[(&str, &[&str])] = &[
    ("DaemonSetCondition", &["status", "type"]),
    ("StatefulSetCondition", &["status", "type"]),
];

/// The fields of an embedded `ObjectMeta` that controller-gen describes when it is asked to.
pub(super) const EMBEDDED_METADATA: &[&str] =
    &["annotations", "finalizers", "labels", "name", "namespace"];

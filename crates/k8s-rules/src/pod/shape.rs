//! The one table of Kubernetes' types: which field came when, and how Go holds it.
//!
//! It lists only the fields that need it. Any other is as old as 1.22, is left out when it is zero
//! or empty, and if it is an object, is a pointer to a struct of such fields.

use self::Holds::{
    Amount, Amounts, List, Map, Number, Numbers, Optional, Plain, Pointer, Struct, Text,
};

/// One of Kubernetes' types that other APIs embed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// A `PodTemplateSpec`.
    Template,
    /// A `PodSpec`.
    Spec,
    /// A `Container` or an `EphemeralContainer`.
    Container,
    /// A `Volume`.
    Volume,
    /// A `PersistentVolumeClaim`.
    Claim,
    /// A `Probe`.
    Probe,
    /// A `LifecycleHandler`.
    Handler,
    /// A `ResourceRequirements`.
    Resources,
    /// A container's `SecurityContext`.
    SecurityContext,
    /// An `Affinity`.
    Affinity,
    /// A `Toleration`.
    Toleration,
    /// An `EnvVar`.
    EnvVar,
    /// An `ObjectFieldSelector`.
    FieldSelector,
    /// A `VolumeMount`.
    Mount,
    /// A `NodeSelectorTerm`.
    NodeSelectorTerm,
    /// A `PreferredSchedulingTerm`.
    PreferredTerm,
    /// A `LabelSelector`.
    Selector,
    /// An `ObjectMeta`.
    Metadata,
    /// A `JobTemplateSpec`.
    JobTemplate,
    /// A `JobSpec`.
    JobSpec,
    /// A `StatefulSetSpec`.
    StatefulSetSpec,
    /// A `DeploymentSpec`.
    DeploymentSpec,
    /// A struct whose fields are all optional strings or lists, such as an `ObjectReference`.
    Plain,
}

impl Part {
    pub(super) fn shape(self) -> Shape {
        match self {
            Self::Template => TEMPLATE,
            Self::Spec => SPEC,
            Self::Container => CONTAINER,
            Self::Volume => VOLUME,
            Self::Claim => CLAIM,
            Self::Probe => PROBE,
            Self::Handler => HANDLER,
            Self::Resources => RESOURCES,
            Self::SecurityContext => SECURITY,
            Self::Affinity => AFFINITY,
            Self::Toleration => TOLERATION,
            Self::EnvVar => VARIABLE,
            Self::FieldSelector => FIELD_SELECTOR,
            Self::Mount => MOUNT,
            Self::NodeSelectorTerm => NODE_TERM,
            Self::PreferredTerm => PREFERRED_NODE_TERM,
            Self::Selector => SELECTOR,
            Self::Metadata => METADATA,
            Self::JobTemplate => JOB_TEMPLATE,
            Self::JobSpec => JOB,
            Self::StatefulSetSpec => STATEFUL_SET,
            Self::DeploymentSpec => DEPLOYMENT,
            Self::Plain => &[],
        }
    }
}

pub(super) type Shape = &'static [Field];

#[derive(Clone, Copy)]
pub(super) enum Holds {
    /// What a field that is not listed holds.
    Plain,
    /// A scalar by pointer, so that zero differs from absent.
    Pointer,
    /// A string that is always written.
    Text,
    /// An integer, or an integer or a string, that is always written.
    Number,
    /// A list of integers.
    Numbers,
    /// A map of strings.
    Map,
    /// A quantity.
    Amount,
    /// A map of quantities.
    Amounts,
    /// A struct by value, which is always written.
    Struct(Shape),
    /// A struct by pointer, so that `{}` differs from absent.
    Optional(Shape),
    /// A list of structs.
    List(Shape),
}

#[derive(Clone, Copy)]
pub(super) struct Field {
    pub name: &'static str,
    pub holds: Holds,
    /// Whether Go writes it even when it is absent: a quantity as 0, anything else as `null`.
    pub is_always_written: bool,
    /// The first minor version that has it.
    pub since: u16,
    /// The last minor version that has it.
    pub until: u16,
    /// The first minor version whose API server keeps it under the default feature gates.
    pub kept_since: u16,
}

impl Field {
    pub(super) fn of(shape: Shape, name: &str) -> &'static Self {
        const UNLISTED: Field = field("", Plain);
        shape.iter().find(|it| it.name == name).unwrap_or(&UNLISTED)
    }

    const fn always(mut self) -> Self {
        self.is_always_written = true;
        self
    }

    const fn since(mut self, minor: u16) -> Self {
        self.since = minor;
        self
    }

    const fn until(mut self, minor: u16) -> Self {
        self.until = minor;
        self
    }

    const fn kept(mut self, minor: u16) -> Self {
        self.kept_since = minor;
        self
    }
}

const fn field(name: &'static str, holds: Holds) -> Field {
    Field {
        name,
        holds,
        is_always_written: false,
        since: 0,
        until: u16::MAX,
        kept_since: 0,
    }
}

/// A field whose gate is still off in 1.34. A later server is given the benefit of the doubt.
const LATER: u16 = 35;

const NAMED: Shape = &[field("name", Text)];
const NAME_AND_VALUE: Shape = &[field("name", Text), field("value", Text)];

const METADATA: Shape = &[
    field("creationTimestamp", Pointer).always(),
    field("deletionGracePeriodSeconds", Pointer),
    field("labels", Map),
    field("annotations", Map),
    field("ownerReferences", List(OWNER)),
];

const OWNER: Shape = &[
    field("apiVersion", Text),
    field("kind", Text),
    field("name", Text),
    field("uid", Text),
    field("controller", Pointer),
    field("blockOwnerDeletion", Pointer),
];

const SELECTOR: Shape = &[
    field("matchLabels", Map),
    field("matchExpressions", List(EXPRESSION)),
];

const EXPRESSION: Shape = &[field("key", Text), field("operator", Text)];

const TEMPLATE: Shape = &[
    field("metadata", Struct(METADATA)),
    field("spec", Struct(SPEC)),
];

const SPEC: Shape = &[
    field("containers", List(CONTAINER)).always(),
    field("initContainers", List(CONTAINER)),
    field("ephemeralContainers", List(CONTAINER)),
    field("volumes", List(VOLUME)),
    field("terminationGracePeriodSeconds", Pointer),
    field("activeDeadlineSeconds", Pointer),
    field("nodeSelector", Map),
    field("automountServiceAccountToken", Pointer),
    field("shareProcessNamespace", Pointer),
    field("securityContext", Optional(POD_SECURITY)),
    field("imagePullSecrets", List(&[])),
    field("affinity", Optional(AFFINITY)),
    field("tolerations", List(TOLERATION)),
    field("hostAliases", List(&[field("ip", Text)])),
    field("priority", Pointer),
    field("dnsConfig", Optional(DNS)),
    field("readinessGates", List(&[field("conditionType", Text)])),
    field("runtimeClassName", Pointer),
    field("enableServiceLinks", Pointer),
    field("preemptionPolicy", Pointer),
    field("overhead", Amounts),
    field("topologySpreadConstraints", List(SPREAD)),
    field("setHostnameAsFQDN", Pointer),
    field("os", Optional(NAMED)).since(23).kept(24),
    field("hostUsers", Pointer).since(25).kept(33),
    field("schedulingGates", List(NAMED)).since(26).kept(27),
    field("resourceClaims", List(POD_CLAIM)).since(26).kept(34),
    field("resources", Optional(RESOURCES)).since(32).kept(34),
    field("hostnameOverride", Pointer).since(34).kept(LATER),
];

const DNS: Shape = &[field("options", List(&[field("value", Pointer)]))];

const POD_CLAIM: Shape = &[
    field("name", Text),
    field("source", Struct(POD_CLAIM_SOURCE)).until(30),
    field("resourceClaimName", Pointer).since(31),
    field("resourceClaimTemplateName", Pointer).since(31),
];

const POD_CLAIM_SOURCE: Shape = &[
    field("resourceClaimName", Pointer),
    field("resourceClaimTemplateName", Pointer),
];

const CONTAINER: Shape = &[
    field("name", Text),
    field("ports", List(&[field("containerPort", Number)])),
    field("env", List(VARIABLE)),
    field("envFrom", List(VARIABLES_SOURCE)),
    field("resources", Struct(RESOURCES)),
    field("volumeMounts", List(MOUNT)),
    field("volumeDevices", List(DEVICE)),
    field("livenessProbe", Optional(PROBE)),
    field("readinessProbe", Optional(PROBE)),
    field("startupProbe", Optional(PROBE)),
    field("lifecycle", Optional(LIFECYCLE)),
    field("securityContext", Optional(SECURITY)),
    field("resizePolicy", List(RESIZE)).since(27).kept(33),
    field("restartPolicy", Pointer).since(28).kept(29),
    field("restartPolicyRules", Plain).since(34).kept(LATER),
];

const RESIZE: Shape = &[field("resourceName", Text), field("restartPolicy", Text)];

const VARIABLE: Shape = &[
    field("name", Text),
    field("valueFrom", Optional(VARIABLE_SOURCE)),
];

const VARIABLE_SOURCE: Shape = &[
    field("fieldRef", Optional(FIELD_SELECTOR)),
    field("resourceFieldRef", Optional(RESOURCE_SELECTOR)),
    field("configMapKeyRef", Optional(KEY_SELECTOR)),
    field("secretKeyRef", Optional(KEY_SELECTOR)),
    field("fileKeyRef", Optional(KEY_SELECTOR))
        .since(34)
        .kept(LATER),
];

const VARIABLES_SOURCE: Shape = &[
    field("configMapRef", Optional(&[field("optional", Pointer)])),
    field("secretRef", Optional(&[field("optional", Pointer)])),
];

const FIELD_SELECTOR: Shape = &[field("fieldPath", Text)];
const RESOURCE_SELECTOR: Shape = &[field("resource", Text), field("divisor", Amount).always()];
const KEY_SELECTOR: Shape = &[field("key", Text), field("optional", Pointer)];

const RESOURCES: Shape = &[
    field("limits", Amounts),
    field("requests", Amounts),
    field("claims", List(CONTAINER_CLAIM)).since(26).kept(34),
];

const CONTAINER_CLAIM: Shape = &[field("name", Text), field("request", Plain).since(31)];

const MOUNT: Shape = &[
    field("name", Text),
    field("mountPath", Text),
    field("mountPropagation", Pointer),
    field("recursiveReadOnly", Pointer).since(30).kept(31),
];

const DEVICE: Shape = &[field("name", Text), field("devicePath", Text)];

const PROBE: Shape = &[
    field("httpGet", Optional(HTTP)),
    field("tcpSocket", Optional(TCP)),
    field("grpc", Optional(GRPC)).since(23).kept(24),
    field("terminationGracePeriodSeconds", Pointer),
];

const LIFECYCLE: Shape = &[
    field("postStart", Optional(HANDLER)),
    field("preStop", Optional(HANDLER)),
    field("stopSignal", Pointer).since(33).kept(LATER),
];

const HANDLER: Shape = &[
    field("httpGet", Optional(HTTP)),
    field("tcpSocket", Optional(TCP)),
    field("sleep", Optional(&[field("seconds", Number)]))
        .since(29)
        .kept(30),
];

const HTTP: Shape = &[
    field("port", Number),
    field("httpHeaders", List(NAME_AND_VALUE)),
];

const TCP: Shape = &[field("port", Number)];
const GRPC: Shape = &[field("port", Number), field("service", Pointer).always()];

const SECURITY: Shape = &[
    field("privileged", Pointer),
    field("windowsOptions", Optional(WINDOWS)),
    field("runAsUser", Pointer),
    field("runAsGroup", Pointer),
    field("runAsNonRoot", Pointer),
    field("readOnlyRootFilesystem", Pointer),
    field("allowPrivilegeEscalation", Pointer),
    field("procMount", Pointer).kept(33),
    field("seccompProfile", Optional(PROFILE)),
    field("appArmorProfile", Optional(PROFILE)).since(30),
];

const POD_SECURITY: Shape = &[
    field("windowsOptions", Optional(WINDOWS)),
    field("runAsUser", Pointer),
    field("runAsGroup", Pointer),
    field("runAsNonRoot", Pointer),
    field("fsGroup", Pointer),
    field("supplementalGroups", Numbers),
    field("fsGroupChangePolicy", Pointer),
    field("sysctls", List(NAME_AND_VALUE)),
    field("seccompProfile", Optional(PROFILE)),
    field("appArmorProfile", Optional(PROFILE)).since(30),
    field("supplementalGroupsPolicy", Pointer)
        .since(31)
        .kept(33),
    field("seLinuxChangePolicy", Pointer).since(32).kept(33),
];

const PROFILE: Shape = &[field("type", Text), field("localhostProfile", Pointer)];

const WINDOWS: Shape = &[
    field("gmsaCredentialSpecName", Pointer),
    field("gmsaCredentialSpec", Pointer),
    field("runAsUserName", Pointer),
    field("hostProcess", Pointer),
];

pub(super) const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
pub(super) const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

const AFFINITY: Shape = &[
    field("nodeAffinity", Optional(NODE_AFFINITY)),
    field("podAffinity", Optional(POD_AFFINITY)),
    field("podAntiAffinity", Optional(POD_AFFINITY)),
];

const NODE_AFFINITY: Shape = &[
    field(REQUIRED, Optional(NODE_SELECTOR)),
    field(PREFERRED, List(PREFERRED_NODE_TERM)),
];

const NODE_SELECTOR: Shape = &[field("nodeSelectorTerms", List(NODE_TERM)).always()];

const NODE_TERM: Shape = &[
    field("matchExpressions", List(EXPRESSION)),
    field("matchFields", List(EXPRESSION)),
];

const PREFERRED_NODE_TERM: Shape = &[
    field("weight", Number),
    field("preference", Struct(NODE_TERM)),
];

const POD_AFFINITY: Shape = &[
    field(REQUIRED, List(POD_TERM)),
    field(PREFERRED, List(PREFERRED_POD_TERM)),
];

const POD_TERM: Shape = &[
    field("labelSelector", Optional(SELECTOR)),
    field("namespaceSelector", Optional(SELECTOR)),
    field("topologyKey", Text),
    field("matchLabelKeys", Plain).since(29).kept(31),
    field("mismatchLabelKeys", Plain).since(29).kept(31),
];

const PREFERRED_POD_TERM: Shape = &[
    field("weight", Number),
    field("podAffinityTerm", Struct(POD_TERM)),
];

const TOLERATION: Shape = &[field("tolerationSeconds", Pointer)];

const SPREAD: Shape = &[
    field("maxSkew", Number),
    field("topologyKey", Text),
    field("whenUnsatisfiable", Text),
    field("labelSelector", Optional(SELECTOR)),
    field("minDomains", Pointer).since(24).kept(27),
    field("nodeAffinityPolicy", Pointer).since(25).kept(26),
    field("nodeTaintsPolicy", Pointer).since(25).kept(26),
    field("matchLabelKeys", Plain).since(25).kept(27),
];

/// Every field but the name is a source, and each source is listed.
pub(super) const VOLUME: Shape = &[
    field("name", Text),
    field("emptyDir", Optional(&[field("sizeLimit", Amount)])),
    field("configMap", Optional(FILES)),
    field("secret", Optional(FILES)),
    field(
        "persistentVolumeClaim",
        Optional(&[field("claimName", Text)]),
    ),
    field("hostPath", Optional(HOST_PATH)),
    field("downwardAPI", Optional(DOWNWARD_FILES)),
    field("projected", Optional(PROJECTED)),
    field("ephemeral", Optional(EPHEMERAL)),
    field("csi", Optional(CSI)),
    field("image", Optional(&[])).since(31),
    field(
        "nfs",
        Optional(&[field("server", Text), field("path", Text)]),
    ),
    field("awsElasticBlockStore", Optional(VOLUME_ID)),
    field("azureDisk", Optional(AZURE_DISK)),
    field("azureFile", Optional(AZURE_FILE)),
    field("cephfs", Optional(&[field("monitors", Plain).always()])),
    field("cinder", Optional(VOLUME_ID)),
    field("fc", Optional(&[field("lun", Pointer)])),
    field("flexVolume", Optional(FLEX)),
    field("flocker", Optional(&[])),
    field("gcePersistentDisk", Optional(&[field("pdName", Text)])),
    field("gitRepo", Optional(&[field("repository", Text)])),
    field("glusterfs", Optional(GLUSTER)),
    field("iscsi", Optional(ISCSI)),
    field("photonPersistentDisk", Optional(&[field("pdID", Text)])),
    field("portworxVolume", Optional(VOLUME_ID)),
    field("quobyte", Optional(QUOBYTE)),
    field("rbd", Optional(RBD)),
    field("scaleIO", Optional(SCALE_IO)),
    field("storageos", Optional(&[])),
    field("vsphereVolume", Optional(&[field("volumePath", Text)])),
];

const HOST_PATH: Shape = &[field("path", Text), field("type", Pointer)];
const VOLUME_ID: Shape = &[field("volumeID", Text)];
const AZURE_FILE: Shape = &[field("secretName", Text), field("shareName", Text)];
const FLEX: Shape = &[field("driver", Text), field("options", Map)];
const GLUSTER: Shape = &[field("endpoints", Text), field("path", Text)];
const QUOBYTE: Shape = &[field("registry", Text), field("volume", Text)];
const RBD: Shape = &[field("monitors", Plain).always(), field("image", Text)];

const FILES: Shape = &[
    field("items", List(FILE)),
    field("defaultMode", Pointer),
    field("optional", Pointer),
];

const FILE: Shape = &[
    field("key", Text),
    field("path", Text),
    field("mode", Pointer),
];

const DOWNWARD_FILES: Shape = &[
    field("items", List(DOWNWARD_FILE)),
    field("defaultMode", Pointer),
];

const DOWNWARD_FILE: Shape = &[
    field("path", Text),
    field("fieldRef", Optional(FIELD_SELECTOR)),
    field("resourceFieldRef", Optional(RESOURCE_SELECTOR)),
    field("mode", Pointer),
];

const PROJECTED: Shape = &[
    field("sources", List(PROJECTION)).always(),
    field("defaultMode", Pointer),
];

const PROJECTION: Shape = &[
    field("secret", Optional(FILES)),
    field("configMap", Optional(FILES)),
    field("downwardAPI", Optional(DOWNWARD_FILES)),
    field("serviceAccountToken", Optional(TOKEN)),
    field("clusterTrustBundle", Optional(TRUST))
        .since(29)
        .kept(LATER),
    field("podCertificate", Plain).since(34).kept(LATER),
];

const TOKEN: Shape = &[field("expirationSeconds", Pointer), field("path", Text)];

const TRUST: Shape = &[
    field("name", Pointer),
    field("signerName", Pointer),
    field("labelSelector", Optional(SELECTOR)),
    field("optional", Pointer),
    field("path", Text),
];

const CSI: Shape = &[
    field("driver", Text),
    field("readOnly", Pointer),
    field("fsType", Pointer),
    field("volumeAttributes", Map),
];

const AZURE_DISK: Shape = &[
    field("diskName", Text),
    field("diskURI", Text),
    field("cachingMode", Pointer),
    field("fsType", Pointer),
    field("readOnly", Pointer),
    field("kind", Pointer),
];

const ISCSI: Shape = &[
    field("targetPortal", Text),
    field("iqn", Text),
    field("lun", Number),
    field("initiatorName", Pointer),
];

const SCALE_IO: Shape = &[
    field("gateway", Text),
    field("system", Text),
    field("secretRef", Optional(&[])).always(),
];

const EPHEMERAL: Shape = &[field("volumeClaimTemplate", Optional(CLAIM_TEMPLATE))];

const CLAIM_TEMPLATE: Shape = &[
    field("metadata", Struct(METADATA)),
    field("spec", Struct(CLAIM_SPEC)),
];

const CLAIM: Shape = &[
    field("metadata", Struct(METADATA)),
    field("spec", Struct(CLAIM_SPEC)),
    field("status", Struct(CLAIM_STATUS)),
];

const CLAIM_SPEC: Shape = &[
    field("selector", Optional(SELECTOR)),
    field("resources", Struct(RESOURCES)),
    field("storageClassName", Pointer),
    field("volumeMode", Pointer),
    field("dataSource", Optional(DATA_SOURCE)),
    field("dataSourceRef", Optional(DATA_SOURCE)),
    field("volumeAttributesClassName", Pointer).since(29),
];

const DATA_SOURCE: Shape = &[
    field("apiGroup", Pointer).always(),
    field("kind", Text),
    field("name", Text),
    field("namespace", Pointer).since(26),
];

const CLAIM_STATUS: Shape = &[
    field("capacity", Amounts),
    field("allocatedResources", Amounts).since(23),
    field("allocatedResourceStatuses", Map).since(28),
    field("currentVolumeAttributesClassName", Pointer).since(29),
    field("modifyVolumeStatus", Plain).since(29),
];

const JOB_TEMPLATE: Shape = &[
    field("metadata", Struct(METADATA)),
    field("spec", Struct(JOB)),
];

const JOB: Shape = &[
    field("template", Struct(TEMPLATE)),
    field("selector", Optional(SELECTOR)),
    field("manualSelector", Pointer),
    field("parallelism", Pointer),
    field("completions", Pointer),
    field("completionMode", Pointer),
    field("activeDeadlineSeconds", Pointer),
    field("backoffLimit", Pointer),
    field("ttlSecondsAfterFinished", Pointer),
    field("suspend", Pointer),
    field("podFailurePolicy", Optional(FAILURE_POLICY))
        .since(25)
        .kept(26),
    field("backoffLimitPerIndex", Pointer).since(28).kept(29),
    field("maxFailedIndexes", Pointer).since(28).kept(29),
    field("podReplacementPolicy", Pointer).since(28).kept(29),
    field("successPolicy", Optional(SUCCESS_POLICY))
        .since(30)
        .kept(31),
    field("managedBy", Pointer).since(30).kept(32),
];

const FAILURE_POLICY: Shape = &[field("rules", List(FAILURE_RULE)).always()];

const FAILURE_RULE: Shape = &[
    field("action", Text),
    field("onExitCodes", Optional(EXIT_CODES)),
    field("onPodConditions", List(CONDITION_PATTERN)),
];

const EXIT_CODES: Shape = &[
    field("containerName", Pointer),
    field("operator", Text),
    field("values", Numbers).always(),
];

const CONDITION_PATTERN: Shape = &[field("type", Text), field("status", Text)];
const SUCCESS_POLICY: Shape = &[field("rules", List(SUCCESS_RULE)).always()];

const SUCCESS_RULE: Shape = &[
    field("succeededIndexes", Pointer),
    field("succeededCount", Pointer),
];

const STATEFUL_SET: Shape = &[
    field("replicas", Pointer),
    field("selector", Optional(SELECTOR)).always(),
    field("template", Struct(TEMPLATE)),
    field("volumeClaimTemplates", List(CLAIM)),
    field("serviceName", Text),
    field("updateStrategy", Struct(ORDERED_STRATEGY)),
    field("revisionHistoryLimit", Pointer),
    field("persistentVolumeClaimRetentionPolicy", Plain)
        .since(23)
        .kept(27),
    field("ordinals", Optional(&[field("start", Number)]))
        .since(26)
        .kept(27),
];

const ORDERED_STRATEGY: Shape = &[field("rollingUpdate", Optional(ORDERED_UPDATE))];

const ORDERED_UPDATE: Shape = &[
    field("partition", Pointer),
    field("maxUnavailable", Pointer).since(24).kept(LATER),
];

const DEPLOYMENT: Shape = &[
    field("replicas", Pointer),
    field("selector", Optional(SELECTOR)).always(),
    field("template", Struct(TEMPLATE)),
    field(
        "strategy",
        Struct(&[field("rollingUpdate", Optional(SURGE))]),
    ),
    field("revisionHistoryLimit", Pointer),
    field("progressDeadlineSeconds", Pointer),
];

const SURGE: Shape = &[field("maxUnavailable", Pointer), field("maxSurge", Pointer)];

//! The API versions that Kubernetes no longer serves.

use crate::version::Kubernetes;

/// When a version of a kind stopped being served, and what took its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Removal {
    /// The first version of Kubernetes without it.
    pub removed_in: Kubernetes,
    /// The `apiVersion` to use now. It is `None` if the kind itself is gone.
    pub replacement: Option<&'static str>,
}

/// The removal of this version of a kind, if Kubernetes has removed it.
pub fn removal(api_version: &str, kind: &str) -> Option<Removal> {
    let (minor, .., replacement) = REMOVED.iter().find(|(_, removed, kinds, _)| {
        *removed == api_version && kinds.split(' ').any(|it| it == kind)
    })?;
    Some(Removal {
        removed_in: Kubernetes::v1(*minor),
        replacement: Some(*replacement).filter(|it| !it.is_empty()),
    })
}

const WORKLOADS: &str = "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet";
const FLOW_CONTROL: &str = "FlowSchema PriorityLevelConfiguration";
const ROLES: &str = "ClusterRole ClusterRoleBinding Role RoleBinding";
const WEBHOOKS: &str = "MutatingWebhookConfiguration ValidatingWebhookConfiguration";
const REVIEWS: &str =
    "LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview SubjectAccessReview";

/// The minor version that removed it, the `apiVersion`, its kinds, and the replacement.
#[rustfmt::skip]
const REMOVED: &[(u16, &str, &str, &str)] = &[
    (16, "apps/v1beta1", WORKLOADS, "apps/v1"),
    (16, "apps/v1beta2", WORKLOADS, "apps/v1"),
    (16, "extensions/v1beta1", "DaemonSet Deployment ReplicaSet", "apps/v1"),
    (16, "extensions/v1beta1", "NetworkPolicy", "networking.k8s.io/v1"),
    (16, "extensions/v1beta1", "PodSecurityPolicy", ""),
    (21, "batch/v2alpha1", "CronJob", "batch/v1"),
    (22, "admissionregistration.k8s.io/v1beta1", WEBHOOKS, "admissionregistration.k8s.io/v1"),
    (22, "apiextensions.k8s.io/v1beta1", "CustomResourceDefinition", "apiextensions.k8s.io/v1"),
    (22, "apiregistration.k8s.io/v1beta1", "APIService", "apiregistration.k8s.io/v1"),
    (22, "authentication.k8s.io/v1beta1", "TokenReview", "authentication.k8s.io/v1"),
    (22, "authorization.k8s.io/v1beta1", REVIEWS, "authorization.k8s.io/v1"),
    (22, "certificates.k8s.io/v1beta1", "CertificateSigningRequest", "certificates.k8s.io/v1"),
    (22, "coordination.k8s.io/v1beta1", "Lease", "coordination.k8s.io/v1"),
    (22, "extensions/v1beta1", "Ingress", "networking.k8s.io/v1"),
    (22, "networking.k8s.io/v1beta1", "Ingress IngressClass", "networking.k8s.io/v1"),
    (22, "rbac.authorization.k8s.io/v1beta1", ROLES, "rbac.authorization.k8s.io/v1"),
    (22, "scheduling.k8s.io/v1beta1", "PriorityClass", "scheduling.k8s.io/v1"),
    (22, "storage.k8s.io/v1beta1", "CSIDriver CSINode StorageClass VolumeAttachment", "storage.k8s.io/v1"),
    (25, "autoscaling/v2beta1", "HorizontalPodAutoscaler", "autoscaling/v2"),
    (25, "batch/v1beta1", "CronJob", "batch/v1"),
    (25, "discovery.k8s.io/v1beta1", "EndpointSlice", "discovery.k8s.io/v1"),
    (25, "events.k8s.io/v1beta1", "Event", "events.k8s.io/v1"),
    (25, "node.k8s.io/v1beta1", "RuntimeClass", "node.k8s.io/v1"),
    (25, "policy/v1beta1", "PodDisruptionBudget", "policy/v1"),
    (25, "policy/v1beta1", "PodSecurityPolicy", ""),
    (26, "autoscaling/v2beta2", "HorizontalPodAutoscaler", "autoscaling/v2"),
    (26, "flowcontrol.apiserver.k8s.io/v1beta1", FLOW_CONTROL, "flowcontrol.apiserver.k8s.io/v1"),
    (27, "storage.k8s.io/v1beta1", "CSIStorageCapacity", "storage.k8s.io/v1"),
    (29, "flowcontrol.apiserver.k8s.io/v1beta2", FLOW_CONTROL, "flowcontrol.apiserver.k8s.io/v1"),
    (32, "flowcontrol.apiserver.k8s.io/v1beta3", FLOW_CONTROL, "flowcontrol.apiserver.k8s.io/v1"),
];

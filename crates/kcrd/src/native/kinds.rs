//! Kubernetes' own kinds.

use std::sync::{LazyLock, OnceLock};

use crd_conform::structural::Schema;
use k8s_openapi::api::{
    admissionregistration::v1 as admission, apps::v1 as apps, autoscaling, batch::v1 as batch,
    coordination::v1 as coordination, core::v1 as core, discovery::v1 as discovery,
    networking::v1 as networking, node::v1 as node, policy::v1 as policy, rbac::v1 as rbac,
    scheduling::v1 as scheduling, storage::v1 as storage,
};
use k8s_openapi::{ClusterResourceScope, NamespaceResourceScope, Resource};
use k8s_rules::{Kubernetes, Path};
use schemars::JsonSchema;
use serde_json::{Value, json};

use super::history::{Dated, History};
use super::schema::{Descriptions, inlined};

/// One version of a kind that has a schema here.
pub(crate) struct Native {
    pub api_version: &'static str,
    pub group: &'static str,
    pub kind: &'static str,
    pub is_namespaced: bool,
    pub since: Kubernetes,
    inlined: fn(Descriptions) -> Value,
    decoder: OnceLock<(Option<Schema>, History)>,
}

impl Native {
    fn namespaced<K: Resource<Scope = NamespaceResourceScope> + JsonSchema>() -> Self {
        Self::of::<K>(true)
    }

    fn global<K: Resource<Scope = ClusterResourceScope> + JsonSchema>() -> Self {
        Self::of::<K>(false)
    }

    fn of<K: Resource + JsonSchema>(is_namespaced: bool) -> Self {
        Self {
            api_version: K::API_VERSION,
            group: K::GROUP,
            kind: K::KIND,
            is_namespaced,
            since: Kubernetes::v1(0),
            inlined: inlined::<K>,
            decoder: OnceLock::new(),
        }
    }

    fn since(self, minor: u16) -> Self {
        let since = Kubernetes::v1(minor);
        Self { since, ..self }
    }

    /// The whole object as a schemaless part, since the server decodes it as an operator does those.
    pub(crate) fn open_api(&self, descriptions: Descriptions) -> Value {
        let held = (self.inlined)(descriptions);
        json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true, "x-holds": held})
    }

    /// It takes the fields of every known version.
    pub(crate) fn decoder(&self) -> Option<&Schema> {
        self.built().0.as_ref()
    }

    /// The fields of `object` that only some versions have. Those that `version` lacks are taken out.
    pub(crate) fn sift(&self, object: &mut Value, version: Option<Kubernetes>) -> Vec<Dated> {
        let (minor, mut found) = (version.map(Kubernetes::minor), Vec::new());
        self.built().1.sift(object, Path::TOP, minor, &mut found);
        found
    }

    fn built(&self) -> &(Option<Schema>, History) {
        self.decoder.get_or_init(|| {
            let schema = self.open_api(Descriptions::Without);
            (Schema::new(&schema).ok(), History::of(&schema["x-holds"]))
        })
    }
}

pub(crate) static NATIVES: LazyLock<Vec<Native>> = LazyLock::new(|| {
    vec![
        Native::namespaced::<apps::DaemonSet>(),
        Native::namespaced::<apps::Deployment>(),
        Native::namespaced::<apps::ReplicaSet>(),
        Native::namespaced::<apps::StatefulSet>(),
        Native::namespaced::<autoscaling::v1::HorizontalPodAutoscaler>(),
        Native::namespaced::<autoscaling::v2::HorizontalPodAutoscaler>().since(23),
        Native::namespaced::<batch::CronJob>().since(21),
        Native::namespaced::<batch::Job>(),
        Native::namespaced::<coordination::Lease>(),
        Native::namespaced::<core::ConfigMap>(),
        Native::namespaced::<core::Endpoints>(),
        Native::namespaced::<core::LimitRange>(),
        Native::namespaced::<core::PersistentVolumeClaim>(),
        Native::namespaced::<core::Pod>(),
        Native::namespaced::<core::PodTemplate>(),
        Native::namespaced::<core::ReplicationController>(),
        Native::namespaced::<core::ResourceQuota>(),
        Native::namespaced::<core::Secret>(),
        Native::namespaced::<core::Service>(),
        Native::namespaced::<core::ServiceAccount>(),
        Native::namespaced::<discovery::EndpointSlice>().since(21),
        Native::namespaced::<networking::Ingress>().since(19),
        Native::namespaced::<networking::NetworkPolicy>(),
        Native::namespaced::<policy::PodDisruptionBudget>().since(21),
        Native::namespaced::<rbac::Role>(),
        Native::namespaced::<rbac::RoleBinding>(),
        Native::global::<admission::MutatingWebhookConfiguration>(),
        Native::global::<admission::ValidatingAdmissionPolicy>().since(30),
        Native::global::<admission::ValidatingAdmissionPolicyBinding>().since(30),
        Native::global::<admission::ValidatingWebhookConfiguration>(),
        Native::global::<core::Namespace>(),
        Native::global::<core::PersistentVolume>(),
        Native::global::<networking::IngressClass>().since(19),
        Native::global::<node::RuntimeClass>().since(20),
        Native::global::<rbac::ClusterRole>(),
        Native::global::<rbac::ClusterRoleBinding>(),
        Native::global::<scheduling::PriorityClass>(),
        Native::global::<storage::StorageClass>(),
    ]
});

/// The other kinds that the groups above have or had, and the groups that have no kind above.
/// Only their names are known, so that they are not taken for slips.
const OTHERS: [(&str, &str); 11] = [
    ("", "Binding ComponentStatus Event Node Status"),
    (
        "admissionregistration.k8s.io",
        "MutatingAdmissionPolicy MutatingAdmissionPolicyBinding",
    ),
    ("apiextensions.k8s.io", "CustomResourceDefinition"),
    ("apps", "ControllerRevision"),
    ("autoscaling", "Scale"),
    ("coordination.k8s.io", "LeaseCandidate"),
    (
        "extensions",
        "DaemonSet Deployment Ingress NetworkPolicy PodSecurityPolicy ReplicaSet",
    ),
    ("networking.k8s.io", "IPAddress ServiceCIDR"),
    ("policy", "Eviction PodSecurityPolicy"),
    ("scheduling.k8s.io", "PodGroup Workload"),
    (
        "storage.k8s.io",
        "CSIDriver CSINode CSIStorageCapacity VolumeAttachment VolumeAttributesClass",
    ),
];

pub(crate) fn find(api_version: &str, kind: &str) -> Option<&'static Native> {
    (NATIVES.iter()).find(|it| it.kind == kind && it.api_version == api_version)
}

/// The group and the name of each kind, with or without a schema.
pub(crate) fn names<'a>() -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
    let others = OTHERS.iter();
    let others = others.flat_map(|&(group, kinds)| kinds.split(' ').map(move |kind| (group, kind)));
    NATIVES.iter().map(|it| (it.group, it.kind)).chain(others)
}

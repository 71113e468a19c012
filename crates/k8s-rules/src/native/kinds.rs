//! The kinds that are judged.

use self::Depth::{Common, Full, Metadata};
use super::request::Request;
use super::{autoscaler, budget, data, ingress, jobs, network_policy, roles, service, workloads};
use crate::name::Name;
use crate::node::Node;
use crate::version::Kubernetes;

/// How much of a kind is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Depth {
    /// The metadata, the kind's own rules, and all the rules of its pods if it has any.
    Full,
    /// The metadata, and the rules that manifests most often break.
    Common,
    /// The metadata, which is all that a manifest of this kind can get wrong.
    Metadata,
}

type Rules = fn(Node, &Request);

pub(super) struct Kind {
    api_version: &'static str,
    pub name: &'static str,
    pub depth: Depth,
    pub is_namespaced: bool,
    pub rules: Rules,
}

const RBAC: &str = "rbac.authorization.k8s.io/v1";
const NETWORKING: &str = "networking.k8s.io/v1";

const KINDS: &[Kind] = &[
    kind("v1", "Pod", Full, workloads::pod),
    kind(
        "v1",
        "ReplicationController",
        Full,
        workloads::replication_controller,
    ),
    kind("apps/v1", "Deployment", Full, workloads::deployment),
    kind("apps/v1", "ReplicaSet", Full, workloads::replica_set),
    kind("apps/v1", "StatefulSet", Full, workloads::stateful_set),
    kind("apps/v1", "DaemonSet", Full, workloads::daemon_set),
    kind("batch/v1", "Job", Full, jobs::job),
    kind("batch/v1", "CronJob", Full, jobs::cron_job),
    kind("v1", "Service", Common, service::check),
    kind(NETWORKING, "Ingress", Common, ingress::check),
    kind("v1", "ConfigMap", Common, data::config_map),
    kind("v1", "Secret", Common, data::secret),
    kind("v1", "PersistentVolumeClaim", Common, data::claim),
    kind(
        "autoscaling/v1",
        "HorizontalPodAutoscaler",
        Full,
        autoscaler::check,
    ),
    kind(
        "autoscaling/v2",
        "HorizontalPodAutoscaler",
        Full,
        autoscaler::check,
    ),
    kind("policy/v1", "PodDisruptionBudget", Common, budget::check),
    kind(RBAC, "RoleBinding", Full, roles::binding),
    kind(RBAC, "ClusterRoleBinding", Full, roles::binding).cluster_scoped(),
    kind(RBAC, "Role", Full, roles::role),
    kind(RBAC, "ClusterRole", Full, roles::cluster_role).cluster_scoped(),
    kind(NETWORKING, "NetworkPolicy", Full, network_policy::check),
    kind("v1", "Namespace", Metadata, nothing).cluster_scoped(),
    kind("v1", "ServiceAccount", Metadata, nothing),
];

const fn kind(api_version: &'static str, name: &'static str, depth: Depth, rules: Rules) -> Kind {
    Kind {
        api_version,
        name,
        depth,
        is_namespaced: true,
        rules,
    }
}

fn nothing(_: Node, _: &Request) {}

impl Kind {
    pub(super) fn find(api_version: &str, name: &str) -> Option<&'static Self> {
        KINDS
            .iter()
            .find(|it| it.api_version == api_version && it.name == name)
    }

    pub(super) fn name_form(&self, version: Kubernetes) -> Name {
        match self.name {
            "Namespace" => Name::DnsLabel,
            "StatefulSet" if version.minor() >= 28 => Name::DnsLabel,
            "Service" => service::name_form(version),
            "PodDisruptionBudget" => Name::PathSegment,
            _ if self.api_version == RBAC => Name::PathSegment,
            _ => Name::DnsSubdomain,
        }
    }

    const fn cluster_scoped(mut self) -> Self {
        self.is_namespaced = false;
        self
    }
}

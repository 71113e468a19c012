use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta, Time};
use kcrd_core::ConditionStatus;
use kcrd_core::internal::{api, resource};
use serde_json::Value;

/// Keeps a copy of one Secret or ConfigMap in each of many namespaces.
///
/// It is cluster-scoped, and Kruise refuses it unless the feature gate `ResourceDistributionGate`
/// is on. The copies are deleted with it.
///
/// ```
/// use k8s_openapi::api::core::v1::ConfigMap;
/// use kruise_apps::v1alpha1::{
///     ResourceDistribution, ResourceDistributionSpec, ResourceDistributionTargets,
/// };
///
/// let mut settings = ConfigMap::default();
/// settings.metadata.name = Some("region".into());
/// settings.data = Some([("name".into(), "north".into())].into());
///
/// let distribution = ResourceDistribution::new("region", ResourceDistributionSpec {
///     resource: serde_json::to_value(&settings)?,
///     targets: ResourceDistributionTargets { all_namespaces: Some(true), ..Default::default() },
///     ..Default::default()
/// });
///
/// assert_eq!(serde_json::from_value::<ConfigMap>(distribution.spec.resource)?, settings);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1")]
#[kube(plural = "resourcedistributions", shortname = "distributor")]
#[column("TOTAL": integer = ".status.desired", "Namespaces that should have a copy.")]
#[column("SUCCEED": integer = ".status.succeeded", "Namespaces whose copy is up to date.")]
#[column("FAILED": integer = ".status.failed", "Namespaces whose copy could not be written.")]
pub struct ResourceDistribution {
    /// The name is not the copies' name; that is in `spec.resource`.
    pub metadata: ObjectMeta,
    /// What to copy, and where to.
    pub spec: ResourceDistributionSpec,
    /// How the copying went.
    pub status: Option<ResourceDistributionStatus>,
}

/// What a ResourceDistribution copies, and where to.
#[api]
pub struct ResourceDistributionSpec {
    /// A whole Secret or ConfigMap, whose `apiVersion`, `kind` and name cannot be changed later.
    /// Whoever can read the ResourceDistribution can read a Secret's data here.
    #[api(schemaless, keywords("type": "object", "x-kubernetes-embedded-resource": true))]
    pub resource: Value,
    /// The namespaces that get a copy. One that stops being a target loses it.
    pub targets: ResourceDistributionTargets,
}

/// The namespaces that any of these fields adds, less the excluded ones.
#[api]
pub struct ResourceDistributionTargets {
    /// Adds every namespace, future ones too.
    pub all_namespaces: Option<bool>,
    /// Namespaces that never get a copy. None of them may be in `includedNamespaces`.
    #[api(always_written)]
    pub excluded_namespaces: Option<ResourceDistributionTargetNamespaces>,
    /// Adds namespaces by name. One that does not exist counts as failed.
    #[api(always_written)]
    pub included_namespaces: Option<ResourceDistributionTargetNamespaces>,
    /// Adds namespaces by their labels. Unlike most selectors, an empty one matches none.
    #[api(always_written)]
    pub namespace_label_selector: Option<LabelSelector>,
}

/// Namespaces by name.
#[api]
pub struct ResourceDistributionTargetNamespaces {
    /// Exact names; there are no wildcards.
    pub list: Option<Vec<ResourceDistributionNamespace>>,
}

/// One namespace.
#[api]
pub struct ResourceDistributionNamespace {
    /// A DNS label. The CRD lets it be absent, but Kruise does not.
    pub name: Option<String>,
}

/// How the copying went. Kruise leaves out a count that is 0.
#[api]
pub struct ResourceDistributionStatus {
    /// Namespaces that should have a copy.
    pub desired: Option<i32>,
    /// Namespaces whose copy is up to date.
    pub succeeded: Option<i32>,
    /// The rest of the desired ones. The conditions name them.
    pub failed: Option<i32>,
    /// The `metadata.generation` that this status describes.
    pub observed_generation: Option<i64>,
    /// One for each sort of failure, so all are false when all is well.
    pub conditions: Option<Vec<ResourceDistributionCondition>>,
}

/// One sort of failure, and the namespaces that have it.
#[api]
pub struct ResourceDistributionCondition {
    /// The sort of failure.
    pub type_: ResourceDistributionConditionType,
    /// True if any namespace has it.
    pub status: ConditionStatus,
    /// When `status` last changed.
    pub last_transition_time: Option<Time>,
    /// The text of one of the errors, or `Succeeded`.
    pub reason: Option<String>,
    /// The namespaces that have it. Its JSON name is singular.
    #[api(rename = "failedNamespace")]
    pub failed_namespaces: Option<Vec<String>>,
}

/// Why a namespace is not as a ResourceDistribution wants it.
#[api]
pub enum ResourceDistributionConditionType {
    /// It holds an object of that name from another source, which Kruise leaves alone.
    ConflictOccurred,
    /// It is named as a target, but does not exist.
    NamespaceNotExists,
    /// Its copy could not be read.
    GetResourceFailed,
    /// Its copy could not be created.
    CreateResourceFailed,
    /// Its copy could not be changed.
    UpdateResourceFailed,
    /// It is no longer a target, but its copy could not be removed.
    DeleteResourceFailed,
}

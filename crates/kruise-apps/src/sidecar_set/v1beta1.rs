use k8s_openapi::api::core::v1::{LocalObjectReference, Volume};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use kcrd_core::Lossless;
use kcrd_core::internal::{api, resource};

use super::common::{
    SidecarContainer, SidecarSetInjectionStrategy, SidecarSetPatchPodMetadata, SidecarSetStatus,
    SidecarSetUpdateStrategy,
};

/// Containers that Kruise adds to matching pods when they are created, and later upgrades in place.
///
/// It is cluster-scoped. Kruise has served this version since 1.9, and stores it.
///
/// ```
/// use k8s_openapi::api::core::v1::Container;
/// use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
/// use kruise_apps::v1beta1::{SidecarContainer, SidecarSet, SidecarSetSpec};
///
/// let shipper = Container {
///     name: "shipper".into(),
///     image: Some("example.com/shipper:2.1".into()),
///     ..Default::default()
/// };
/// let set = SidecarSet::new("logging", SidecarSetSpec {
///     selector: Some(LabelSelector {
///         match_labels: Some([("logs".into(), "ship".into())].into()),
///         ..Default::default()
///     }),
///     containers: Some(vec![SidecarContainer { container: shipper.into(), ..Default::default() }]),
///     ..Default::default()
/// });
///
/// let json = serde_json::to_value(&set)?;
/// assert_eq!(json["spec"]["containers"][0]["image"], "example.com/shipper:2.1");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1beta1", since = KruiseV1_9_0)]
#[kube(plural = "sidecarsets")]
#[column("MATCHED": integer = ".status.matchedPods", "Selected pods that carry the sidecars.")]
#[column("UPDATED": integer = ".status.updatedPods", "Matched pods on the newest revision.")]
#[column("READY": integer = ".status.readyPods", "Matched pods that are ready.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
pub struct SidecarSet {
    /// The name may have at most 63 letters, digits and hyphens, and no dot.
    pub metadata: ObjectMeta,
    /// What to inject, and where.
    pub spec: SidecarSetSpec,
    /// How far the newest revision has spread.
    pub status: Option<SidecarSetStatus>,
}

/// What a SidecarSet injects, into which pods, and how it upgrades them.
#[api]
pub struct SidecarSetSpec {
    /// The pods to inject. Kruise refuses a selector that is absent or empty.
    pub selector: Option<LabelSelector>,
    /// The namespaces to inject in, by their labels; all of them when absent. It may not be empty.
    pub namespace_selector: Option<LabelSelector>,
    /// Init containers to add, sorted by name. One with `restartPolicy: Always` is a native
    /// sidecar, and rules out the `RollingUpdate` strategy.
    pub init_containers: Option<Vec<SidecarContainer>>,
    /// Containers to add. An update may change or remove one, but not add or rename one.
    pub containers: Option<Vec<SidecarContainer>>,
    /// Volumes for the sidecars to mount. A pod's own volume of the same name wins.
    #[api(schemaless)]
    pub volumes: Option<Vec<Lossless<Volume>>>,
    /// How a new revision reaches the pods that were injected before it.
    #[api(always_written)]
    pub update_strategy: Option<SidecarSetUpdateStrategy>,
    /// Whether new pods are injected, and with which revision.
    #[api(always_written)]
    pub injection_strategy: Option<SidecarSetInjectionStrategy>,
    /// Pull secrets to add to the pod. They must exist in the pod's namespace.
    pub image_pull_secrets: Option<Vec<LocalObjectReference>>,
    /// How many old revisions to keep. Kruise assumes 10.
    pub revision_history_limit: Option<i32>,
    /// Annotations to set on injected pods. Kruise's configuration must allow each key.
    pub patch_pod_metadata: Option<Vec<SidecarSetPatchPodMetadata>>,
    /// A name of your own for this revision, by which `injectionStrategy.revision` can choose it.
    pub custom_version: Option<String>,
}

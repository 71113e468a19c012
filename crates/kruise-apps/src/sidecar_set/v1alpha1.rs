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
/// It is cluster-scoped. Every supported Kruise release serves this version.
///
/// ```
/// use kruise_apps::v1alpha1::SidecarSet;
///
/// let set: SidecarSet = serde_json::from_value(serde_json::json!({
///     "metadata": { "name": "logging" },
///     "spec": { "containers": [{ "name": "shipper", "image": "example.com/shipper:2.1" }] },
/// }))?;
///
/// let sidecars = set.spec.containers.unwrap_or_default();
/// assert_eq!(sidecars[0].container.name, "shipper");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1alpha1", like = super::v1beta1::SidecarSet)]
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
    /// The one namespace to inject in. Kruise 1.9 then ignores `namespaceSelector`, and earlier
    /// releases refuse the two together.
    pub namespace: Option<String>,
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
}

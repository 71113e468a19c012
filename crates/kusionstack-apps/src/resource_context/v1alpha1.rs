use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::{api, resource};

/// The instance ids that a CollaSet has given to its pods, and what it remembers about each.
///
/// Kuperator writes it. It has no status.
///
/// ```
/// use kusionstack_apps::keys::RESOURCE_CONTEXT_OWNER_KEY;
/// use kusionstack_apps::v1alpha1::{ContextDetail, ResourceContext, ResourceContextSpec};
///
/// let data = [(RESOURCE_CONTEXT_OWNER_KEY.into(), "checkout".into())].into();
/// let context = ResourceContext::new("checkout", ResourceContextSpec {
///     contexts: Some(vec![ContextDetail { id: 0, data: Some(data), ..Default::default() }]),
///     ..Default::default()
/// });
///
/// let json = serde_json::to_value(&context)?;
/// assert_eq!(json["spec"]["contexts"][0]["data"]["Owner"], "checkout");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kusionstack.io/v1alpha1")]
#[kube(plural = "resourcecontexts", shortname = "rc", namespaced)]
pub struct ResourceContext {
    /// The name is the CollaSet's `scaleStrategy.context`, or else its name. Kuperator refuses an
    /// `Owner` other than this name, so CollaSets cannot share one.
    pub metadata: ObjectMeta,
    /// The ids in use.
    pub spec: ResourceContextSpec,
}

/// The ids of a ResourceContext.
#[api]
pub struct ResourceContextSpec {
    /// One item for each id in use.
    pub contexts: Option<Vec<ContextDetail>>,
}

/// One instance id.
#[api]
pub struct ContextDetail {
    /// The value of the pod's label `collaset.kusionstack.io/instance-id`.
    #[api(keywords("format": null))]
    pub id: i64,
    /// What must outlive the pod, such as its `Owner` and its `Revision`.
    pub data: Option<BTreeMap<String, String>>,
}

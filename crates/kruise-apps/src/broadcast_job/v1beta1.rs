use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::internal::resource;

use super::common::{BroadcastJobSpec, BroadcastJobStatus};

/// Runs one pod to its end on every node that fits the pod's template.
///
/// Kruise has served this version since 1.9, and stores it.
///
/// ```
/// use k8s_openapi::api::core::v1::{Container, PodSpec, PodTemplateSpec};
/// use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
/// use kruise_apps::v1beta1::{BroadcastJob, BroadcastJobSpec};
///
/// let pod = PodSpec {
///     restart_policy: Some("Never".into()),
///     containers: vec![Container {
///         name: "trim".into(),
///         image: Some("example.com/trim:1.4".into()),
///         ..Default::default()
///     }],
///     ..Default::default()
/// };
/// let job = BroadcastJob::new("trim-disks", BroadcastJobSpec {
///     parallelism: Some(IntOrString::String("10%".into())),
///     template: PodTemplateSpec { spec: Some(pod), ..Default::default() }.into(),
///     ..Default::default()
/// });
///
/// assert_eq!(serde_json::to_value(&job)?["spec"]["parallelism"], "10%");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kruise.io/v1beta1", since = KruiseV1_9_0)]
#[kube(plural = "broadcastjobs", shortname = "bcj", namespaced)]
#[column("Desired": integer = ".status.desired", "Nodes that should run the pod.")]
#[column("Active": integer = ".status.active", "Pods that have not ended.")]
#[column("Succeeded": integer = ".status.succeeded", "Pods that ended well.")]
#[column("Failed": integer = ".status.failed", "Pods that failed or restarted too often.")]
#[column("AGE": date = ".metadata.creationTimestamp", "Time since it was created.")]
pub struct BroadcastJob {
    /// The name may have at most 63 letters, digits and hyphens, and no dot.
    pub metadata: ObjectMeta,
    /// The pod to run, and when the job ends.
    pub spec: BroadcastJobSpec,
    /// How the pods have fared.
    pub status: Option<BroadcastJobStatus>,
}

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::{
    Affinity, Container, EnvVar, NodeSelectorTerm, Toleration, Volume, VolumeMount,
};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use kcrd_core::internal::{api, resource};

/// Containers, volumes and other settings that Kuperator adds to the pods of CollaSets, and rolls
/// out by revision.
///
/// Its CRD holds Kubernetes' types as of 1.22, so a cluster drops newer fields such as a probe's
/// `grpc`. [`History::dropped_by`](crate::History::dropped_by) names them.
///
/// ```
/// use k8s_openapi::api::core::v1::Container;
/// use kusionstack_apps::v1alpha1::{
///     ContainerPatch, PodDecoration, PodDecorationPodTemplate, PodDecorationSpec,
/// };
///
/// let shipper = Container {
///     name: "shipper".into(),
///     image: Some("example.com/shipper:2.1".into()),
///     ..Default::default()
/// };
/// let decoration = PodDecoration::new("logging", PodDecorationSpec {
///     template: Some(PodDecorationPodTemplate {
///         containers: Some(vec![ContainerPatch { container: shipper, ..Default::default() }]),
///         ..Default::default()
///     }),
///     ..Default::default()
/// });
///
/// let json = serde_json::to_value(&decoration)?;
/// assert_eq!(json["spec"]["template"]["containers"][0]["name"], "shipper");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kusionstack.io/v1alpha1")]
#[kube(plural = "poddecorations", shortname = "pd", namespaced)]
#[column("MATCHED": integer = ".status.matchedPods", "Selected pods that belong to a CollaSet.")]
#[column("INJECTED": integer = ".status.injectedPods", "Matched pods that carry some revision.")]
#[column("UPDATED": integer = ".status.updatedPods", "Matched pods on the newest revision.")]
#[column("UPDATED_READY": integer = ".status.updatedReadyPods", "Ready pods on the newest revision.")]
#[column("CURRENT_REVISION": string = ".status.currentRevision", "The last revision that was fully rolled out.")]
#[column("UPDATED_REVISION": string = ".status.updatedRevision", "The newest revision.")]
#[column("AGE": date = ".metadata.creationTimestamp")]
pub struct PodDecoration {
    /// It decorates pods of this namespace only. With a name of more than 60 characters, none of
    /// them can be created.
    pub metadata: ObjectMeta,
    /// What to add, and where.
    pub spec: PodDecorationSpec,
    /// How far the newest revision has spread.
    pub status: Option<PodDecorationStatus>,
}

/// What a PodDecoration adds, to which pods, and how it rolls out a change.
#[api]
pub struct PodDecorationSpec {
    /// The pods to decorate. Only those that a CollaSet controls are affected. `{}` selects all.
    /// Without it none is decorated, although the status counts all as matched.
    pub selector: Option<LabelSelector>,
    /// What to add to them.
    #[api(always_written)]
    pub template: Option<PodDecorationPodTemplate>,
    /// Which pods get a new revision; all at once when absent. Each pod's CollaSet updates it, by
    /// its own policy.
    #[api(always_written)]
    pub update_strategy: Option<PodDecorationUpdateStrategy>,
    /// Of a pod's decorations the lightest goes first, and names break a tie. Kuperator stores 0
    /// when it is absent.
    pub weight: Option<i32>,
    /// How many old revisions to keep. Kuperator stores 20 when it is absent or 0.
    #[api(by_value)]
    pub history_limit: Option<i32>,
    /// Leaves the list of pods out of `status.details`.
    pub disable_pod_detail: Option<bool>,
}

/// Which pods get a PodDecoration's new revision.
#[api]
pub struct PodDecorationUpdateStrategy {
    /// Holds some pods back.
    pub rolling_update: Option<PodDecorationRollingUpdate>,
}

/// The pods to hold back. They get `status.currentRevision`, or no decoration while there is none.
#[api]
pub struct PodDecorationRollingUpdate {
    /// The number of pods kept on the old revision, over all CollaSets together.
    pub partition: Option<i32>,
    /// Only matching pods get the new revision. It wins over `partition`.
    pub selector: Option<LabelSelector>,
}

/// What a PodDecoration adds to a pod.
#[api]
pub struct PodDecorationPodTemplate {
    /// Labels and annotations, in groups that each have a policy.
    #[api(pointer)]
    pub metadata: Option<Vec<PodDecorationPodTemplateMeta>>,
    /// Init containers to append. One whose name the pod has already is left out.
    #[api(pointer)]
    pub init_containers: Option<Vec<Container>>,
    /// Sidecars to add. One with the name of another container makes the pod invalid.
    #[api(pointer)]
    pub containers: Option<Vec<ContainerPatch>>,
    /// Changes to the containers that the pod has by now: its own, and the sidecars of the
    /// decorations that went first.
    #[api(pointer)]
    pub primary_containers: Option<Vec<PrimaryContainerPatch>>,
    /// Volumes to set. Each replaces the pod's volume of its name, but not a claim template's.
    pub volumes: Option<Vec<Volume>>,
    /// Changes to where the pod may run.
    pub affinity: Option<Box<PodDecorationAffinity>>,
    /// Tolerations to set, one for each key. Of several the last counts, and it replaces the pod's
    /// first toleration of that key, whatever their values and effects.
    pub tolerations: Option<Vec<Toleration>>,
    /// Kuperator 0.7 never applies it. Set the class in the CollaSet's template.
    #[api(pointer)]
    pub runtime_class_name: Option<String>,
}

/// Labels and annotations to set on a pod.
#[api]
pub struct PodDecorationPodTemplateMeta {
    /// What to do with a key that the pod has already. Kuperator stores `Retain` when it is unset.
    pub patch_policy: MetadataPatchPolicy,
    /// Labels to set. `MergePatchJson` rules them out.
    pub labels: Option<BTreeMap<String, String>>,
    /// Annotations to set.
    pub annotations: Option<BTreeMap<String, String>>,
}

/// What a PodDecoration does with a label or an annotation that the pod has already.
#[api]
pub enum MetadataPatchPolicy {
    /// The pod's value stays.
    Retain,
    /// The decoration's value wins.
    Overwrite,
    /// The decoration's value is a JSON merge patch to the pod's. If either is not JSON, the pod is
    /// not created. For annotations only.
    MergePatchJson,
}

/// A Kubernetes container, with its place in the pod beside its own fields.
#[api]
pub struct ContainerPatch {
    /// Name, image and the rest. In JSON these fields stand directly in the patch.
    #[api(inline)]
    pub container: Container,
    /// Where it goes. Kuperator stores `BeforePrimaryContainer` when it is unset.
    #[api(always_written)]
    pub inject_policy: Option<ContainerInjectPolicy>,
}

/// Where a sidecar goes in a pod's list of containers.
#[api]
pub enum ContainerInjectPolicy {
    /// Ahead of the pod's own containers.
    BeforePrimaryContainer,
    /// Behind the pod's own containers.
    AfterPrimaryContainer,
}

/// A change to some of a pod's own containers.
#[api]
#[doc(alias = "PodDecorationPrimaryContainer")]
pub struct PrimaryContainerPatch {
    /// Which containers change. Kuperator stores `All` when it is unset, even if `name` is set.
    pub target_policy: Option<PrimaryContainerInjectTargetPolicy>,
    /// The container to change. It counts only with the policy `ByName`, which demands it.
    #[api(pointer)]
    pub name: Option<String>,
    /// An image to run in place of the container's own.
    #[api(pointer)]
    pub image: Option<String>,
    /// Variables to set. Each replaces the container's of its name. A `fieldRef` here needs its `apiVersion`.
    pub env: Option<Vec<EnvVar>>,
    /// Mounts to set. Each replaces the container's mount of the same volume, even at another path.
    pub volume_mounts: Option<Vec<VolumeMount>>,
}

/// Which containers a patch changes. The sidecars of decorations that went first count too.
#[api]
pub enum PrimaryContainerInjectTargetPolicy {
    /// The one that the patch names.
    ByName,
    /// Each of them.
    All,
    /// The first.
    First,
    /// The last.
    Last,
}

/// Changes to a pod's affinity.
#[api]
pub struct PodDecorationAffinity {
    /// An affinity to use in place of the pod's own.
    pub override_affinity: Option<Affinity>,
    /// Terms to add to the pod's required node affinity. A node needs to match only one term, so
    /// beside terms of the pod's own they allow more nodes, and not fewer.
    pub node_selector_terms: Option<Vec<NodeSelectorTerm>>,
}

/// The pods of a PodDecoration, counted.
#[api]
pub struct PodDecorationStatus {
    /// The `metadata.generation` that the counts are for.
    pub observed_generation: Option<i64>,
    /// The last revision that reached every matched pod. There is none during the first rollout.
    pub current_revision: Option<String>,
    /// The revision of the present template.
    pub updated_revision: Option<String>,
    /// Raised to get another revision name when two revisions hash alike.
    pub collision_count: Option<i32>,
    /// Active pods that the selector matches and a CollaSet controls.
    pub matched_pods: Option<i32>,
    /// Matched pods that carry some revision.
    pub injected_pods: Option<i32>,
    /// Matched pods on `updatedRevision`.
    pub updated_pods: Option<i32>,
    /// Ready pods on `updatedRevision`.
    pub updated_ready_pods: Option<i32>,
    /// Pods on `updatedRevision` that serve traffic.
    pub updated_available_pods: Option<i32>,
    /// The pods, by CollaSet.
    pub details: Option<Vec<PodDecorationWorkloadDetail>>,
}

/// A PodDecoration's pods in one CollaSet.
#[api]
pub struct PodDecorationWorkloadDetail {
    /// The CollaSet's name.
    pub colla_set: Option<String>,
    /// How many of its pods are affected.
    pub affected_replicas: Option<i32>,
    /// Those pods, unless `disablePodDetail` is set.
    pub pods: Option<Vec<PodDecorationPodInfo>>,
}

/// One pod of a PodDecoration.
#[api]
pub struct PodDecorationPodInfo {
    /// The pod's name.
    pub name: Option<String>,
    /// The revision of the decoration that it carries.
    pub revision: Option<String>,
    /// Whether it carries no revision of the decoration.
    pub escaped: Option<bool>,
}

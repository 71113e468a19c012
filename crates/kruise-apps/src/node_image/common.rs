use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::ObjectReference;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use kcrd_core::internal::api;

use crate::image_pull_job::common::ImagePullPolicy;

/// An order to pull one tag of an image.
#[api]
pub struct ImageTagSpec {
    /// The tag or the digest, which may not be empty.
    pub tag: String,
    /// When the order was given. The default is the current time.
    pub created_at: Option<Time>,
    /// How long and how often to try. Kruise needs it, for its `ttlSecondsAfterFinished`.
    pub pull_policy: Option<ImageTagPullPolicy>,
    /// The jobs that want this tag. These are plain references: garbage collection ignores them.
    pub owner_references: Option<Vec<ObjectReference>>,
    /// A number that Kruise changes when it renews the order. Pass it back as it was read.
    #[api(by_value)]
    pub version: Option<i64>,
    /// Whether to ask the registry again if the node has the tag.
    pub image_pull_policy: Option<ImagePullPolicy>,
}

/// How long and how often a node tries to pull a tag, and how long the order stays afterwards.
#[api]
pub struct ImageTagPullPolicy {
    /// Seconds that one try may take. Kruise assumes 600.
    pub timeout_seconds: Option<i32>,
    /// Further tries after the first has failed. Kruise assumes 3.
    pub backoff_limit: Option<i32>,
    /// Seconds from the end of the pull after which the order is removed; the image stays. It has
    /// no default, and Kruise refuses a tag without it.
    pub ttl_seconds_after_finished: Option<i32>,
    /// Seconds that all tries together may take.
    pub active_deadline_seconds: Option<i64>,
}

/// What a node's daemon reports, counted in tags.
#[api]
pub struct NodeImageStatus {
    /// Tags that the node should pull.
    pub desired: i32,
    /// Tags that it has.
    pub succeeded: Option<i32>,
    /// Tags that it gave up on.
    pub failed: Option<i32>,
    /// Tags that it is pulling.
    pub pulling: Option<i32>,
    /// Tags that it has not begun.
    #[api(since = KruiseV1_9_0)]
    pub waiting: Option<i32>,
    /// The state of each image, under the same names as in `spec.images`.
    pub image_statuses: Option<BTreeMap<String, ImageStatus>>,
    /// When and how the node first finished all its pulls, as a sign that a new node is warm.
    pub first_sync_status: Option<SyncStatus>,
}

/// The state of one image on a node.
#[api]
pub struct ImageStatus {
    /// One entry for each tag. Kruise sorts them.
    pub tags: Vec<ImageTagStatus>,
}

/// The state of one tag on a node.
#[api]
pub struct ImageTagStatus {
    /// The tag or the digest.
    pub tag: String,
    /// Where the pull stands.
    pub phase: ImagePullPhase,
    /// From 0 to 100. It need not rise steadily.
    pub progress: Option<i32>,
    /// When the pull began.
    pub start_time: Option<Time>,
    /// When the pull ended, well or not.
    pub completion_time: Option<Time>,
    /// The `version` of the order that this entry answers. With another one, the entry is stale.
    pub version: Option<i64>,
    /// The runtime's ID of the image that was pulled.
    #[api(rename = "imageID")]
    pub image_id: Option<String>,
    /// What went wrong, for people.
    pub message: Option<String>,
}

/// Where the pull of one tag stands.
#[api]
pub enum ImagePullPhase {
    /// It has not begun.
    Waiting,
    /// It is under way.
    Pulling,
    /// The node has the image.
    Succeeded,
    /// The node gave up.
    Failed,
}

/// The moment at which a node had finished all its pulls.
#[api]
pub struct SyncStatus {
    /// When that was.
    pub sync_at: Option<Time>,
    /// Whether the pulls went well.
    pub status: Option<SyncStatusPhase>,
    /// What went wrong, for people.
    pub message: Option<String>,
}

/// Whether a node's pulls went well.
#[api]
pub enum SyncStatusPhase {
    /// They did.
    Succeeded,
    /// They did not.
    Failed,
}

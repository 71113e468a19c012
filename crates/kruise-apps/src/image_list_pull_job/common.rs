use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use kcrd_core::internal::api;

use crate::image_pull_job::common::ImagePullJobTemplate;

/// The images that an ImageListPullJob pulls, where, and how.
#[api]
pub struct ImageListPullJobSpec {
    /// From 1 to 255 different images, each written as in a container.
    pub images: Vec<String>,
    /// Where and how to pull each image. In JSON these fields stand directly in the spec.
    #[api(inline)]
    pub template: ImagePullJobTemplate,
}

/// How an ImageListPullJob has fared, counted in ImagePullJobs and so in images, not in nodes.
#[api]
pub struct ImageListPullJobStatus {
    /// When the controller first saw the job.
    pub start_time: Option<Time>,
    /// When the last of its ImagePullJobs ended.
    pub completion_time: Option<Time>,
    /// Images to pull.
    pub desired: i32,
    /// Images that are being pulled.
    pub active: Option<i32>,
    /// Images whose job has ended, well or not.
    pub completed: Option<i32>,
    /// Images that every node has.
    pub succeeded: Option<i32>,
    /// The images that some node failed to pull.
    pub failed_image_statuses: Option<Vec<FailedImageStatus>>,
}

/// An image that some node failed to pull.
#[api]
pub struct FailedImageStatus {
    /// The name of its ImagePullJob, whose status lists the nodes.
    pub image_pull_job: Option<String>,
    /// The image.
    pub name: Option<String>,
    /// What went wrong, for people.
    pub message: Option<String>,
}

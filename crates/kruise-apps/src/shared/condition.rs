use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use kcrd_core::ConditionStatus;
use kcrd_core::internal::api;

/// A condition in Kubernetes' standard form. Unlike k8s-openapi's, it decodes without a time.
#[api]
pub struct Condition {
    /// What it is about.
    #[api(keywords(
        "maxLength": 316,
        "pattern": r"^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$"
    ))]
    pub type_: String,
    /// Whether it holds.
    #[api(keywords("enum": ["True", "False", "Unknown"]))]
    pub status: ConditionStatus,
    /// The `metadata.generation` that it is for.
    #[api(keywords("minimum": 0))]
    pub observed_generation: Option<i64>,
    /// When `status` last changed.
    #[api(required)]
    pub last_transition_time: Option<Time>,
    /// The cause, for programs.
    #[api(keywords("minLength": 1, "maxLength": 1024))]
    #[api(keywords("pattern": "^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$"))]
    pub reason: String,
    /// The cause, for people. It may be empty.
    #[api(keywords("maxLength": 32768))]
    pub message: String,
}

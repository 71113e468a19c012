//! What injection gives.

use std::fmt;

use k8s_openapi::api::core::v1::Pod;

use crate::sidecar_set::v1beta1::SidecarSet;

/// What Kruise would make of a new pod.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Preview {
    /// The pod with what Kruise adds, for reading. It has neither the hash annotations nor
    /// Kubernetes' defaults, except that in an injected pod a limit without a request is the request
    /// too.
    pub pod: Pod,
    /// The pod as the cluster would store it: `pod` with those defaults and annotations. The
    /// annotations have no time in them, and name a revision only if the set has a `status`.
    pub stored: Pod,
    /// The names of the sets that apply, in the order in which they were applied.
    pub injected: Vec<String>,
    /// Those of them that may give this pod an earlier revision instead of what `pod` shows.
    pub pinned: Vec<String>,
    /// Whether Kruise never sees the pod, because its pod webhook is off or skips the namespace.
    pub is_skipped: bool,
    /// The API server's verdict on `stored`. The pod is created only if this is empty.
    pub invalid: Vec<InvalidField>,
}

/// A reason for which the API server would refuse a pod.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InvalidField {
    /// The JSON path in the injected pod.
    pub path: String,
    /// What is wrong, and what would be right. The wording may change.
    pub message: String,
}

impl fmt::Display for InvalidField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.message)
    }
}

/// Why Kruise would refuse to create the pod.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// The name of the set that is the cause. It is empty if the cause is in the pod itself.
    pub sidecar_set: String,
    /// What went wrong. The wording may change.
    pub reason: String,
}

impl Refusal {
    pub(super) fn by(set: &SidecarSet, reason: String) -> Self {
        let sidecar_set = name(set).to_owned();
        Self {
            sidecar_set,
            reason,
        }
    }

    pub(super) fn of_the_pod(reason: String) -> Self {
        let sidecar_set = String::new();
        Self {
            sidecar_set,
            reason,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sidecar_set.as_str() {
            "" => write!(f, "Kruise refuses the pod: {}", self.reason),
            set => write!(
                f,
                "SidecarSet {set:?} makes Kruise refuse the pod: {}",
                self.reason
            ),
        }
    }
}

impl std::error::Error for Refusal {}

pub(super) fn name(set: &SidecarSet) -> &str {
    set.metadata.name.as_deref().unwrap_or_default()
}

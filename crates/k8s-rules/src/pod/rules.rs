//! Who judges: a version of Kubernetes, and the options that it is run with.

use crate::version::Kubernetes;

/// Kubernetes' rules for pods, as one program applies them.
///
/// The checks take a value as it is, so give them one that has been decoded and defaulted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PodRules {
    /// The version whose fields and rules apply.
    pub version: Kubernetes,
    /// Passes a `controller.kubernetes.io/pod-deletion-cost` that is not an integer.
    pub tolerates_deletion_cost: bool,
    /// Passes an amount of huge pages that is not a whole number of pages.
    pub tolerates_partial_huge_pages: bool,
    /// Passes any value in an affinity's expressions, and any selector of a spread constraint.
    pub tolerates_selectors: bool,
    /// Judges a spec as a pod's, which needs its `hostPort`s under `hostNetwork` and the reference
    /// of each image volume. A template may leave those out.
    pub is_pod: bool,
    is_server: bool,
}

impl PodRules {
    /// The API server, with that version's default feature gates.
    pub const fn server(version: Kubernetes) -> Self {
        Self {
            is_server: true,
            ..Self::library(version)
        }
    }

    /// A program that calls Kubernetes' validation with every option off. It keeps the fields that
    /// a feature gate would drop, and has none of the rules that a gate relaxes.
    pub const fn library(version: Kubernetes) -> Self {
        Self {
            version,
            tolerates_deletion_cost: false,
            tolerates_partial_huge_pages: false,
            tolerates_selectors: false,
            is_pod: false,
            is_server: false,
        }
    }

    /// Whether the version is 1.`minor` or later.
    pub(crate) fn since(&self, minor: u16) -> bool {
        self.version.minor() >= minor
    }

    /// Whether this is an API server with a gate that is on by default from 1.`minor`.
    pub(crate) fn has_gate(&self, minor: u16) -> bool {
        self.is_server && self.since(minor)
    }

    pub(crate) fn is_server(&self) -> bool {
        self.is_server
    }
}

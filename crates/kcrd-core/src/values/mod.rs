//! What Kubernetes' small value types mean.

pub mod percent;
#[cfg(feature = "pod")]
pub mod pods;
pub mod selector;

pub use k8s_rules::quantity;

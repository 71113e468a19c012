//! What Kubernetes' small value types mean.

pub mod percent;
pub mod selector;

pub use k8s_rules::quantity;

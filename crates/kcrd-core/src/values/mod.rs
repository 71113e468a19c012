//! What Kubernetes' small value types mean.

pub mod percent;
#[cfg(feature = "pod")]
pub mod pods;
pub mod selector;

pub use k8s_rules::quantity;

/// The namespace that an object with this `metadata.namespace` is created in.
pub fn namespace_or_default(namespace: Option<&str>) -> &str {
    namespace.filter(|it| !it.is_empty()).unwrap_or("default")
}

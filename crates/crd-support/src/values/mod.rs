//! What Kubernetes' small value types mean.

pub mod percent;
pub mod quantity;
pub mod selector;

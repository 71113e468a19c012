//! Well-known labels, annotations, finalizers and condition types.

pub use crate::batch_release::keys::*;
pub use crate::rollout::keys::*;
pub use crate::rollout_history::keys::*;
pub use crate::traffic_routing::keys::*;

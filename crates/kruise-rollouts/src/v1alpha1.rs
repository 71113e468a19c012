//! The kinds of `rollouts.kruise.io/v1alpha1` and their parts, under the names that they have in Go.
//!
//! The JSON annotations on workloads are here too.

pub use crate::annotations::*;
pub use crate::batch_release::{common::*, v1alpha1::*};
pub use crate::rollout::{common::*, v1alpha1::*};
pub use crate::rollout_history::v1alpha1::*;
pub use crate::shared::gateway::{HTTPHeader, HTTPHeaderFilter, HTTPHeaderMatch, HeaderMatchType};
pub use crate::shared::{types::*, v1alpha1::*};
pub use crate::traffic_routing::v1alpha1::*;

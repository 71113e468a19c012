//! The kinds of `rollouts.kruise.io/v1beta1` and their parts, under the names that they have in Go.
//!
//! The JSON annotations on workloads are here too.

pub use crate::annotations::*;
pub use crate::batch_release::{common::*, v1beta1::*};
pub use crate::rollout::{common::*, v1beta1::*};
pub use crate::shared::{gateway::*, types::*, v1beta1::*};

//! What Kruise is doing to one pod, read from its labels, annotations and status.
//!
//! | Question | Call |
//! |---|---|
//! | Is it on its workload's newest revision? | [`Workload::is_pod_updated`](crate::Workload::is_pod_updated) |
//! | Are its containers being replaced in place? | [`in_place_update`] |
//! | Where is it in its lifecycle? | [`lifecycle_state`] |
//! | Are its sidecars current, and which half of a hot upgrade works? | [`SidecarSet::sidecars_of`](crate::v1beta1::SidecarSet::sidecars_of) |
//! | How do I make Kruise wait for my controller? | [`LifecycleHook::hold`](crate::v1beta1::LifecycleHook::hold) |

mod hooks;
mod in_place;
mod sidecars;

pub use hooks::lifecycle_state;
pub use in_place::{InPlaceUpdate, in_place_update};
pub use sidecars::Sidecars;

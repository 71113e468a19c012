//! BroadcastJob: one pod on each node, run to its end.

pub(crate) mod common;
mod defaults;
pub(crate) mod progress;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
pub(crate) mod validation;

use kcrd_core::internal::kind;

kind! {
    name: KIND,
    versions: [v1alpha1::BroadcastJob, v1beta1::BroadcastJob],
    rules: validation::RULES,
}

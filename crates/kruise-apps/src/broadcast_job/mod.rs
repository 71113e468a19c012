//! BroadcastJob: one pod on each node, run to its end.

pub(crate) mod common;
mod conversion;
mod defaults;
pub(crate) mod progress;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
pub(crate) mod validation;

use kcrd_core::internal::kind;
#[cfg(feature = "schema")]
use kcrd_core::{Release::KruiseV1_9_0, internal::Change};

kind! {
    name: KIND,
    versions: [v1alpha1::BroadcastJob, v1beta1::BroadcastJob],
    history: &[Change::version_added(KruiseV1_9_0, "v1beta1")],
    rules: validation::RULES,
}

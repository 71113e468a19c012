//! CloneSet: stateless pods that can be updated in place.

mod actions;
mod defaults;
mod progress;
pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;
#[cfg(feature = "schema")]
use kcrd_core::{
    Release::{KruiseV1_8_4, KruiseV1_9_0},
    internal::Change,
};

kind! {
    name: KIND,
    versions: [v1alpha1::CloneSet],
    history: &[
        Change::field_added(KruiseV1_9_0, "spec.progressDeadlineSeconds"),
        Change::field_added(KruiseV1_9_0, "status.conditions[].lastUpdateTime"),
        Change::column_added(KruiseV1_8_4, "UPDATED_AVAILABLE"),
    ],
    rules: validation::RULES,
}

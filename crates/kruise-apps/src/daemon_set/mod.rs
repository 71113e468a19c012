//! DaemonSet: one pod on each node, with partitions and in-place updates.

mod actions;
pub(crate) mod common;
mod conversion;
mod defaults;
mod progress;
pub(crate) mod v1alpha1;
pub(crate) mod v1beta1;
#[cfg(feature = "validate")]
mod validation;
mod view;

use kcrd_core::internal::kind;
#[cfg(feature = "schema")]
use kcrd_core::{Release::KruiseV1_9_0, internal::Change};

kind! {
    name: KIND,
    versions: [v1alpha1::DaemonSet, v1beta1::DaemonSet],
    history: &[
        Change::version_added(KruiseV1_9_0, "v1beta1"),
        Change::became_int_or_string(
            KruiseV1_9_0,
            "spec.updateStrategy.rollingUpdate.partition",
            Some("int32"),
        ),
        Change::made_optional(KruiseV1_9_0, "status.daemonSetHash"),
    ],
    rules: validation::RULES,
}

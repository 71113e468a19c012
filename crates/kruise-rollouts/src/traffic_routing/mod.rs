//! TrafficRouting: one split of traffic that several Rollouts share.

pub(crate) mod v1alpha1;
#[cfg(feature = "validate")]
mod validation;

use kcrd_core::internal::kind;
#[cfg(feature = "schema")]
use kcrd_core::{
    Release::{RolloutsV0_5_5, RolloutsV0_6_2},
    internal::Change,
};

kind! {
    name: KIND,
    versions: [v1alpha1::TrafficRouting],
    history: &[
        Change::keywords_added(RolloutsV0_6_2, "spec.objectRef[].gracePeriodSeconds", &["default"]),
        Change::version_added(RolloutsV0_5_5, "v1alpha1"),
        // The items are those of a Rollout, which had lost this field before this kind came.
        Change::field_removed(RolloutsV0_5_5, "spec.objectRef[].type"),
    ],
    rules: validation::RULES,
}

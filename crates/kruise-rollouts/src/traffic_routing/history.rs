use crd_support::Release::{RolloutsV0_5_5, RolloutsV0_6_2};
use crd_support::internal::Change;

#[rustfmt::skip]
pub(super) const HISTORY: &[Change] = &[
    Change::keywords_added(RolloutsV0_6_2, "spec.objectRef[].gracePeriodSeconds", &["default"]),
    Change::version_added(RolloutsV0_5_5, "v1alpha1"),
    // The items are those of a Rollout, which had lost this field before this kind came.
    Change::field_removed(RolloutsV0_5_5, "spec.objectRef[].type"),
];

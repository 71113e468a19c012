use super::V1BETA1;
use crate::job_support::{assert_lossless_conversion, assert_versions_are_alike};

#[test]
fn every_field_is_copied() {
    assert_lossless_conversion("BroadcastJob", V1BETA1, "status={phase: '', desired: 3}");
}

#[test]
fn generated_objects_return_unchanged() {
    assert_versions_are_alike("BroadcastJob");
}

//! How many pods the partition of a CloneSet or a SidecarSet keeps on the old revision.

use crd_support::internal::percent::{Rounding, scaled};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

/// A percentage rounds up, but only `100%` holds back all of several pods.
pub(crate) fn held_back(partition: Option<&IntOrString>, total: i32) -> i32 {
    let Some(partition) = partition else { return 0 };
    let held = scaled(partition, total, Rounding::Up).unwrap_or(0);
    match partition {
        IntOrString::String(text) if held == total && total > 1 && text != "100%" => total - 1,
        _ => held.clamp(0, total.max(0)),
    }
}

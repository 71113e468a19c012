//! How many pods a partition keeps on the old revision.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

/// A count as it is, or a percentage of `total` rounded up; `None` for any other string.
///
/// Unlike Kubernetes' own percentages, a CloneSet's may have a fraction. The result saturates.
pub fn scaled_up(value: &IntOrString, total: i32) -> Option<i32> {
    match value {
        IntOrString::Int(count) => Some(*count),
        IntOrString::String(text) => {
            let percent: f64 = text.strip_suffix('%')?.parse().ok()?;
            Some((percent * f64::from(total) / 100.0).ceil() as i32)
        }
    }
}

/// How many of `total` pods a partition keeps on the old revision, as a CloneSet counts them.
pub fn held_back(partition: Option<&IntOrString>, total: i32) -> i32 {
    let held = partition.and_then(|it| scaled_up(it, total)).unwrap_or(0);
    // Rounding up must not swallow the only pod that "95%" was meant to let through.
    let spares_one = held == total
        && total > 1
        && matches!(partition, Some(IntOrString::String(text)) if text != "100%");
    if spares_one {
        total - 1
    } else {
        held.min(total).max(0)
    }
}

//! The numbers of a StatefulSet's pods.

use std::ops::RangeInclusive;

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kube_core::ObjectMeta;

use super::v1beta1::StatefulSetSpec;

/// The ordinals that one of `reserveOrdinals` stands for, if it is valid.
pub(crate) fn reserved_range(entry: &IntOrString) -> Option<RangeInclusive<i64>> {
    let (first, last) = match entry {
        IntOrString::Int(ordinal) => (i64::from(*ordinal), i64::from(*ordinal)),
        IntOrString::String(text) => {
            let (first, last) = text.split_once('-')?;
            (digits(first)?, digits(last)?)
        }
    };
    (0..=last).contains(&first).then_some(first..=last)
}

fn digits(text: &str) -> Option<i64> {
    text.parse()
        .ok()
        .filter(|_| text.bytes().all(|it| it.is_ascii_digit()))
}

/// The ordinal in a pod's name, if this StatefulSet could have made that name.
pub(super) fn ordinal_of(set: &ObjectMeta, pod: &str) -> Option<i32> {
    let suffix = pod.strip_prefix(set.name.as_deref()?)?.strip_prefix('-')?;
    suffix
        .parse()
        .ok()
        .filter(|it: &i32| *it >= 0 && it.to_string() == suffix)
}

/// Whether the spec asks for a pod of this ordinal, if the numbering begins at `start`.
///
/// It never walks a range, which can be huge.
pub(super) fn is_in_use(spec: &StatefulSetSpec, start: i32, ordinal: i32) -> bool {
    let mut ranges: Vec<_> = spec
        .reserve_ordinals
        .iter()
        .flatten()
        .filter_map(reserved_range)
        .collect();
    ranges.sort_by_key(|it| *it.start());
    let ordinal = i64::from(ordinal);
    let mut next = i64::from(start);
    let mut pods_below = 0;
    for range in ranges.iter().take_while(|it| *it.start() <= ordinal) {
        if range.contains(&ordinal) {
            return false;
        }
        pods_below += (range.start() - next).max(0);
        next = next.max(range.end() + 1);
    }
    next <= ordinal && pods_below + (ordinal - next) < i64::from(spec.replicas.unwrap_or(1))
}

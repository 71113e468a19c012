//! The numbers of a StatefulSet's pods.

use std::ops::{Range, RangeInclusive};

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::OperatorConfig;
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

impl StatefulSetSpec {
    pub(crate) fn first_ordinal(&self, config: &OperatorConfig) -> i64 {
        let start = self.ordinals.as_ref().and_then(|it| it.start);
        let start = start.filter(|_| config.stateful_set_start_ordinal_gate);
        start.unwrap_or(0).into()
    }

    pub(crate) fn ordinals_in_use(&self, config: &OperatorConfig) -> Ordinals {
        let reserved = self.reserve_ordinals.iter().flatten();
        let mut reserved = Vec::from_iter(reserved.filter_map(reserved_range));
        reserved.sort_by_key(|it| *it.start());
        let (mut free, mut next) = (Vec::new(), self.first_ordinal(config));
        for range in reserved {
            free.push(next..(*range.start()).max(next));
            next = next.max(range.end().saturating_add(1));
        }
        free.push(next..i64::MAX);
        Ordinals(free).lowest(self.replicas.unwrap_or(1))
    }
}

/// The ordinals of a StatefulSet's pods, as rising ranges, since there may be billions.
pub(crate) struct Ordinals(Vec<Range<i64>>);

impl Ordinals {
    pub(super) fn contains(&self, ordinal: i32) -> bool {
        self.0.iter().any(|it| it.contains(&ordinal.into()))
    }

    pub(crate) fn lowest(&self, count: i32) -> Self {
        let mut left = i64::from(count.max(0));
        let cut = |range: &Range<i64>| {
            let taken = range.end.saturating_sub(range.start).min(left);
            left -= taken;
            range.start..range.start + taken
        };
        Self(self.0.iter().map(cut).filter(|it| !it.is_empty()).collect())
    }

    #[cfg(all(feature = "schema", feature = "validate"))]
    pub(crate) fn shared_with(&self, other: &Self) -> i32 {
        let overlap = |ours: &Range<i64>| -> i64 {
            let first = other.0.partition_point(|it| it.end <= ours.start);
            let theirs = other.0[first..].iter().take_while(|it| it.start < ours.end);
            theirs
                .map(|it| it.end.min(ours.end) - it.start.max(ours.start))
                .sum()
        };
        i32::try_from(self.0.iter().map(overlap).sum::<i64>()).unwrap_or(i32::MAX)
    }
}

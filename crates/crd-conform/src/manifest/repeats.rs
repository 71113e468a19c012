//! The keys that a document writes twice.

use k8s_rules::{FieldPath, Segment};

use super::limits::{REPEAT_BYTES, REPEATS};

/// Collects repeated keys up to a limit. A path grows from its end, as each enclosing value is
/// finished, so a document without repeats pays nothing for paths.
#[derive(Debug, Default)]
pub(super) struct Repeats {
    /// The place of each repetition, its path from the inside out, and whether its value is the same.
    found: Vec<(usize, Vec<Segment>, bool)>,
    bytes: usize,
}

impl Repeats {
    pub(super) fn count(&self) -> usize {
        self.found.len()
    }

    pub(super) fn add(&mut self, key: &str, at: usize, is_same: bool) {
        if self.found.len() < REPEATS && self.bytes < REPEAT_BYTES {
            self.bytes += key.len();
            let path = vec![Segment::Field(key.to_owned())];
            self.found.push((at, path, is_same));
        }
    }

    /// Notes that all but the first `earlier` repeats lie inside `segment`.
    #[inline]
    pub(super) fn lie_in(&mut self, earlier: usize, segment: impl FnOnce() -> Segment) {
        if self.found.len() > earlier {
            let segment = segment();
            let length = segment.name().map_or(0, str::len).max(1);
            let affordable = REPEAT_BYTES.saturating_sub(self.bytes) / length;
            self.found.truncate(earlier + affordable.max(1));
            for (_, path, _) in self.found.iter_mut().skip(earlier) {
                self.bytes += length;
                path.push(segment.clone());
            }
        }
    }

    pub(super) fn append(&mut self, mut other: Self) {
        self.found.append(&mut other.found);
    }

    /// Each repetition, with its path from the top, in the order of the text.
    pub(super) fn sorted(&self) -> Vec<(usize, FieldPath, bool)> {
        let outside_in = |(at, path, is_same): &(usize, Vec<Segment>, bool)| {
            (*at, path.iter().rev().cloned().collect(), *is_same)
        };
        let mut found: Vec<_> = self.found.iter().map(outside_in).collect();
        found.sort();
        found
    }
}

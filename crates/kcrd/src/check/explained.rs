//! Keeps one mistake from giving several findings.

use std::collections::BTreeSet;

use crd_conform::structural;
use k8s_rules::{FieldPath, Segment};

/// The places where a later finding would only repeat an earlier one.
#[derive(Default)]
pub(super) struct Explained {
    faulty: BTreeSet<Vec<Segment>>,
    /// Where unknown fields were meant to be.
    intended: BTreeSet<Vec<Segment>>,
}

impl Explained {
    pub(super) fn by(findings: &[structural::SchemaFinding]) -> Self {
        let intended = findings.iter().filter_map(|it| it.intended.as_ref());
        Self {
            faulty: findings.iter().map(|it| steps(&it.field)).collect(),
            intended: intended.map(steps).collect(),
        }
    }

    /// Whether an unknown field was meant to be at `path`.
    pub(super) fn intends(&self, path: &FieldPath) -> bool {
        self.intended.contains(&steps(path))
    }

    /// Whether a fault is at or below `path`.
    pub(super) fn lies_in(&self, path: &FieldPath) -> bool {
        let steps = steps(path);
        let next = self.faulty.range(steps.clone()..).next();
        next.is_some_and(|it| it.starts_with(&steps))
    }

    /// Whether `path` is at or below such a place.
    pub(super) fn covers(&self, path: &FieldPath) -> bool {
        let steps = steps(path);
        let mut places = (1..=steps.len()).filter_map(|length| steps.get(..length));
        places.any(|place| self.faulty.contains(place) || self.intended.contains(place))
    }
}

/// One form for `labels[app]` and `labels.app`.
fn steps(path: &FieldPath) -> Vec<Segment> {
    let step = |segment: &Segment| match segment {
        Segment::Key(name) => Segment::Field(name.clone()),
        other => other.clone(),
    };
    path.segments().iter().map(step).collect()
}

/// Whether `path` is `ancestor` or lies below it.
pub(super) fn is_within(path: &FieldPath, ancestor: &FieldPath) -> bool {
    steps(path).starts_with(&steps(ancestor))
}

//! Decides whether two sets of CRDs are close enough.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;

use super::acceptance::Acceptance;
use super::crd::{CrdSet, CrdStructure};
use super::difference::Difference;
use super::entries::Entries;
use super::error::Error;
use super::report::Report;
use super::{definition, files};

/// Which differences fail a [`Gate`], unless they are accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FailOn {
    /// The two sides must be equal.
    Any,
    /// The new side must keep working for a client of the old one.
    Breaking,
}

/// A comparison's terms: which differences fail it, and which are accepted.
#[derive(Clone, Debug)]
pub struct Gate {
    fail_on: FailOn,
    acceptances: Vec<Acceptance>,
}

impl Gate {
    /// A gate with no accepted differences.
    pub fn new(fail_on: FailOn) -> Self {
        let acceptances = Vec::new();
        Self {
            fail_on,
            acceptances,
        }
    }

    /// Also accepts the differences that a YAML or JSON file lists. See [`Acceptance`].
    pub fn accepting(mut self, file: impl AsRef<Path>) -> Result<Self, Error> {
        self.acceptances.extend(files::acceptances(file.as_ref())?);
        Ok(self)
    }

    /// Pairs the CRDs by name and compares each pair. A CRD on one side only is a difference.
    pub fn compare(&self, old: &CrdSet, new: &CrdSet) -> Report {
        self.compare_with(old, new, |_| true)
    }

    /// As [`compare`](Self::compare), for a caller that knows more than the CRDs say. `review` may
    /// change each difference before it is judged, and drops it by returning `false`.
    pub fn compare_with(
        &self,
        old: &CrdSet,
        new: &CrdSet,
        review: impl FnMut(&mut Difference) -> bool,
    ) -> Report {
        let names: BTreeSet<&str> = old
            .iter()
            .chain(new.iter())
            .map(CrdStructure::name)
            .collect();
        let mut differences: Vec<Difference> = names
            .iter()
            .map(|name| [old, new].map(|set| set.get(name).map(CrdStructure::side)))
            .flat_map(|[old, new]| definition::compare(old, new))
            .collect();
        differences.retain_mut(review);
        let mut entries = Entries::new(&self.acceptances);
        for difference in &mut differences {
            difference.accepted = entries.reason_for(difference).map(String::from);
        }
        let fails_on_any = self.fail_on == FailOn::Any;
        Report::new(names.len(), differences, entries.unused(), fails_on_any)
    }

    /// For tests: compares the CRDs in the file or folder `old` with `new`.
    ///
    /// # Panics
    ///
    /// With the text report if the gate fails, and with the cause if a side is unreadable.
    #[track_caller]
    #[expect(clippy::panic, reason = "an assertion")]
    pub fn assert(&self, old: impl AsRef<Path>, new: impl IntoIterator<Item = impl Serialize>) {
        let path = old.as_ref();
        let report = CrdSet::read(path).and_then(|old| Ok(self.compare(&old, &CrdSet::new(new)?)));
        match report {
            Ok(report) if report.passed => {}
            Ok(report) => panic!("the CRDs differ from {}:\n{report}", path.display()),
            Err(error) => panic!("could not compare the CRDs: {error}"),
        }
    }
}

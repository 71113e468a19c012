//! Findings as a garde report.

use std::fmt;

use garde::error::{Kind, PathComponentKind};
use garde::{Error, Path, Report};
use k8s_rules::Segment;

use super::Findings;

/// Adds the errors under `parent`, each with its JSON path and its rule id.
pub fn append_errors(findings: &Findings, parent: &mut dyn FnMut() -> Path, report: &mut Report) {
    for error in findings.errors() {
        let segments = error.field.segments().iter();
        let path = segments.fold(parent(), |path, segment| match segment {
            Segment::Field(name) => path.join(name.as_str()),
            Segment::Key(key) => path.join(MapKey(key)),
            Segment::Index(index) => path.join(*index),
        });
        report.append(
            path,
            Error::new(format!("{} [{}]", error.message, error.rule)),
        );
    }
}

/// A component that garde prints in brackets, since a key may hold dots.
struct MapKey<'a>(&'a str);

impl PathComponentKind for MapKey<'_> {
    fn component_kind() -> Kind {
        Kind::Index
    }
}

impl fmt::Display for MapKey<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

//! Reads the inputs of a comparison.

use std::path::Path;

use serde_json::Value;

use super::acceptance::Acceptance;
use super::crd::{CrdSet, CrdStructure, GROUP, KIND};
use super::error::Error;
use crate::manifest::{Source, find_files};

impl CrdSet {
    /// The CRDs in a YAML or JSON file, or in the files under a folder.
    ///
    /// A `List` gives its items, and objects of other kinds are skipped. Finding no CRD is an
    /// error, so that a wrong path cannot pass for a clean comparison.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let mut set = Self::default();
        for file in find_files(&path) {
            let source = file.and_then(Source::open).map_err(Error::invalid)?;
            set.insert_all(&source)?;
        }
        set.unless_empty(&path.as_ref().display().to_string())
    }

    /// As [`read`](Self::read), for text that is no file, such as standard input.
    pub fn from_source(source: &Source) -> Result<Self, Error> {
        let mut set = Self::default();
        set.insert_all(source)?;
        set.unless_empty(source.name())
    }

    fn insert_all(&mut self, source: &Source) -> Result<(), Error> {
        for document in source.documents() {
            let document = document.map_err(Error::invalid)?;
            // A repeated key in a chart's Deployment says nothing about its CRDs.
            if is_meant_as_crd(&document.value) || !document.value.is_object() {
                let object = document.into_object().map_err(Error::invalid)?;
                let inserted = CrdStructure::new(object).and_then(|crd| self.insert(crd));
                inserted.map_err(|error| Error::at(source.name(), error))?;
            }
        }
        Ok(())
    }

    fn unless_empty(self, name: &str) -> Result<Self, Error> {
        if self.iter().next().is_none() {
            return Err(Error::at(name, format!("there is no {KIND} here")));
        }
        Ok(self)
    }
}

/// Either header is enough, so a CRD with a slip in the other is refused and not skipped.
fn is_meant_as_crd(object: &Value) -> bool {
    let text = |key| object.get(key).and_then(Value::as_str).unwrap_or_default();
    text("kind") == KIND || text("apiVersion").starts_with(GROUP)
}

pub(super) fn acceptances(file: &Path) -> Result<Vec<Acceptance>, Error> {
    let source = Source::open(file).map_err(Error::invalid)?;
    let mut entries = Vec::new();
    for document in source.documents() {
        let document = document.map_err(Error::invalid)?;
        let in_file = |cause| Error::at(source.name(), cause);
        if !document.value.is_object() {
            return Err(in_file("expected a map with the key `accepted`".to_owned()));
        }
        let document = document.into_object().map_err(Error::invalid)?;
        entries.extend(Acceptance::parse_all(&document).map_err(in_file)?);
    }
    Ok(entries)
}

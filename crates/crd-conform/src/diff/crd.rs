//! CRDs in the form in which they are compared.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde::Serialize;
use serde_json::{Map, Value};

use super::difference::Difference;
use super::error::Error;
use super::walk::Side;
use super::{definition, normalize};

pub(super) const KIND: &str = "CustomResourceDefinition";
pub(super) const GROUP: &str = "apiextensions.k8s.io";
const API_VERSION: &str = "apiextensions.k8s.io/v1";

/// Even a tiny CRD takes kilobytes once it is read, so a short input could exhaust the memory.
const MOST_CRDS: usize = 20_000;

type Pass = fn(&mut Map<String, Value>);

/// The structure of a CRD: all of it that is compared.
///
/// Left out are descriptions, the order of `required` and `enum`, controller-gen's version
/// annotation, the `status`, and the metadata that the API server manages.
#[derive(Clone, Debug)]
pub struct CrdStructure {
    name: String,
    kind: String,
    structure: Value,
    /// It is not compared, but removing one of these versions is breaking.
    stored_versions: Vec<String>,
}

impl PartialEq for CrdStructure {
    fn eq(&self, other: &Self) -> bool {
        self.structure == other.structure
    }
}

impl CrdStructure {
    /// Takes whatever serializes as a `CustomResourceDefinition`, such as k8s-openapi's type or
    /// a [`Value`].
    ///
    /// The server's defaults are filled in. Zero values are dropped, as are the certificates of a
    /// conversion webhook and the labels and annotations of kubectl, Helm, Argo CD and Flux. So a CRD
    /// read back from a cluster equals its file.
    pub fn new(crd: impl Serialize) -> Result<Self, Error> {
        Self::normalized(crd, &[normalize::as_stored, normalize::exact])
    }

    /// As [`new`](Self::new), but nothing is filled in: a missing `listKind` or an empty
    /// `shortNames` is a difference. For proving that a generator reproduces a file.
    pub fn exact(crd: impl Serialize) -> Result<Self, Error> {
        Self::normalized(crd, &[normalize::exact])
    }

    fn normalized(crd: impl Serialize, passes: &[Pass]) -> Result<Self, Error> {
        let mut structure = serde_json::to_value(crd).map_err(Error::invalid)?;
        let text = |pointer: &str| match structure.pointer(pointer) {
            Some(Value::String(text)) => Ok(text.clone()),
            _ => {
                let field = pointer.trim_start_matches('/').replace('/', ".");
                Err(Error::invalid(format!("a CRD needs a string at {field}")))
            }
        };
        let (api_version, kind) = (text("/apiVersion")?, text("/kind")?);
        if api_version != API_VERSION || kind != KIND {
            let found = format!("expected {API_VERSION} {KIND}, found {api_version} {kind}");
            return Err(Error::invalid(found));
        }
        let (name, kind) = (text("/metadata/name")?, text("/spec/names/kind")?);
        if structure.pointer("/spec/versions/0").is_none() {
            return Err(Error::invalid(format!(
                "the CRD {name} has no spec.versions"
            )));
        }
        let stored = structure["status"]["storedVersions"]
            .as_array()
            .into_iter()
            .flatten();
        let stored_versions = stored.filter_map(Value::as_str).map(String::from).collect();
        if let Some(root) = structure.as_object_mut() {
            passes.iter().for_each(|pass| pass(root));
        }
        Ok(Self {
            name,
            kind,
            structure,
            stored_versions,
        })
    }

    /// The CRD's `metadata.name`: `<plural>.<group>`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The kind that the CRD defines.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// The API group of that kind.
    pub fn group(&self) -> &str {
        self.structure["spec"]["group"].as_str().unwrap_or_default()
    }

    /// All that is compared. It is a CRD too, which judges an object as the original does.
    pub fn structure(&self) -> &Value {
        &self.structure
    }

    /// Compact JSON with sorted keys, fit for a digest: two CRDs give the same text exactly when
    /// they have no [`differences`](Self::differences).
    pub fn canonical_json(&self) -> String {
        self.structure.to_string()
    }

    /// How `new` differs from this CRD.
    pub fn differences(&self, new: &Self) -> Vec<Difference> {
        definition::compare(Some(self.side()), Some(new.side()))
    }

    pub(super) fn side(&self) -> Side<'_> {
        Side {
            name: &self.name,
            kind: &self.kind,
            structure: &self.structure,
            stored_versions: &self.stored_versions,
        }
    }
}

/// One side of a comparison: CRDs with distinct names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CrdSet {
    by_name: BTreeMap<String, CrdStructure>,
}

impl From<CrdStructure> for CrdSet {
    fn from(crd: CrdStructure) -> Self {
        let by_name = [(crd.name.clone(), crd)].into();
        Self { by_name }
    }
}

impl CrdSet {
    /// Takes each CRD as [`CrdStructure::new`] does. A CRD may be given twice only if both are equal.
    pub fn new(crds: impl IntoIterator<Item = impl Serialize>) -> Result<Self, Error> {
        let mut set = Self::default();
        for crd in crds {
            set.insert(CrdStructure::new(crd)?)?;
        }
        Ok(set)
    }

    /// The CRDs in the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = &CrdStructure> {
        self.by_name.values()
    }

    /// Keeps only the CRDs that `keep` approves.
    pub fn retain(&mut self, mut keep: impl FnMut(&CrdStructure) -> bool) {
        self.by_name.retain(|_, crd| keep(crd));
    }

    /// The CRD with this `metadata.name`.
    pub fn get(&self, name: &str) -> Option<&CrdStructure> {
        self.by_name.get(name)
    }

    pub(super) fn insert(&mut self, crd: CrdStructure) -> Result<(), Error> {
        let is_full = self.by_name.len() == MOST_CRDS;
        match self.by_name.entry(crd.name.clone()) {
            Entry::Vacant(_) if is_full => Err(Error::invalid(format!(
                "there are over {MOST_CRDS} CRDs; compare fewer at a time"
            ))),
            Entry::Vacant(place) => {
                place.insert(crd);
                Ok(())
            }
            Entry::Occupied(first) if *first.get() == crd => Ok(()),
            Entry::Occupied(first) => Err(Error::invalid(format!(
                "the CRD {} is defined twice, and the two differ",
                first.key()
            ))),
        }
    }
}

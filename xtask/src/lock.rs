//! `schemas/upstream.lock`: digests that stand in for upstream's files.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use crd_conform::diff::CrdStructure;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::catalog::{Catalog, Origin, Release};
use crate::files;
use crate::project::{LOCK, Project};

/// Raise this when the layout changes, or the structure that is digested.
const FORMAT_VERSION: u64 = 1;
const HEADER: &str = "# Written by `cargo xtask pin` from upstream's files. Do not edit.\n";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Lock {
    format_version: u64,
    releases: BTreeMap<String, Pinned>,
}

/// Read first, because the rest of another format may not parse.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Format {
    format_version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pinned {
    pub origin: Origin,
    /// By file name.
    pub crds: BTreeMap<String, Digests>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Digests {
    /// SHA-256 of the file's bytes.
    pub file: String,
    /// SHA-256 of the CRD's canonical JSON.
    pub structure: String,
}

impl Digests {
    pub(crate) fn of(file: &[u8], crd: &CrdStructure) -> Self {
        let (file, structure) = (sha256(file), structure_digest(crd));
        Self { file, structure }
    }
}

pub(crate) fn structure_digest(crd: &CrdStructure) -> String {
    sha256(crd.canonical_json().as_bytes())
}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

impl Lock {
    pub(crate) fn new(releases: BTreeMap<String, Pinned>) -> Self {
        Self {
            format_version: FORMAT_VERSION,
            releases,
        }
    }

    /// Fails if the lock disagrees with the catalog. It may be older, and lack a release.
    pub(crate) fn read(project: &Project, catalog: &Catalog) -> Result<Self> {
        let lock = Self::read_unchecked(project)?.agreeing_with(catalog);
        lock.with_context(|| project.show(&project.lock()))
    }

    pub(crate) fn read_unchecked(project: &Project) -> Result<Self> {
        let file = project.lock();
        Self::parse(&files::read(&file)?).with_context(|| project.show(&file))
    }

    pub(crate) fn insert(&mut self, name: &str, pinned: Pinned) {
        self.releases.insert(name.to_owned(), pinned);
    }

    pub(crate) fn write(&self, project: &Project) -> Result<()> {
        let text = format!("{HEADER}{}", serde_saphyr::to_string(self)?);
        files::write_all(&project.schemas(), &[(LOCK.to_owned(), text)])
    }

    pub(crate) fn pinned(&self, release: &Release) -> Result<&Pinned> {
        let missing = || format!("{} is not pinned; run `cargo xtask pin`", release.name);
        self.releases.get(&release.name).with_context(missing)
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let Format { format_version } = serde_saphyr::from_slice(bytes)?;
        ensure!(
            format_version == FORMAT_VERSION,
            "the format version is {format_version}, and this xtask reads {FORMAT_VERSION}; run `cargo xtask pin`"
        );
        Ok(serde_saphyr::from_slice(bytes)?)
    }

    fn agreeing_with(self, catalog: &Catalog) -> Result<Self> {
        for (name, pinned) in &self.releases {
            let Ok(release) = catalog.release(name) else {
                bail!("it pins the unknown release {name}; run `cargo xtask pin`");
            };
            ensure!(
                pinned.origin == release.origin,
                "{name} has another repository, tag or commit than in the Rust code; run `cargo xtask pin`"
            );
        }
        Ok(self)
    }
}

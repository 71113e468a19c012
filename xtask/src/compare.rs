//! Compares the generated CRDs of one release with upstream's files, or with the lock.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use crd_conform::diff::{CrdStructure, Gate, Show};
use crd_conform::manifest::Source;

use crate::catalog::{Catalog, Release};
use crate::git;
use crate::lock::{Digests, Pinned, structure_digest};
use crate::project::{Project, SCHEMAS};
use crate::upstream::{Upstream, comparable, parse_crd};

/// How many commits of a file are searched for a copy that still equals upstream.
const HISTORY_DEPTH: &str = "--max-count=20";

pub(crate) struct Comparison<'a> {
    pub project: &'a Project,
    pub catalog: &'a Catalog,
    /// A folder with one folder for each release. Without it, the lock's digests stand in.
    pub upstream: Option<&'a Path>,
    /// Empty for all files.
    pub only_files: Vec<String>,
    /// It fails on any difference that is not accepted.
    pub gate: Gate,
    pub show: Show,
}

/// What the comparison of one release found.
pub(crate) struct Findings {
    pub release: String,
    /// What stood for upstream.
    pub source: String,
    pub compared: usize,
    pub differing: Vec<Differing>,
    /// Upstream's files that are not as the lock has them.
    pub mismatches: Vec<String>,
}

impl Findings {
    pub(crate) fn unpinned(release: &Release) -> Self {
        Self {
            release: release.name.clone(),
            source: "nothing".to_owned(),
            compared: 0,
            differing: Vec::new(),
            mismatches: Vec::new(),
        }
    }
}

/// One CRD that is not upstream's.
pub(crate) struct Differing {
    pub paragraph: String,
    /// A document for a file of accepted differences. Empty if the differences are not known.
    pub entries: String,
}

impl From<String> for Differing {
    fn from(paragraph: String) -> Self {
        let entries = String::new();
        Self { paragraph, entries }
    }
}

impl Comparison<'_> {
    pub(crate) fn of(&self, release: &Release, pinned: &Pinned) -> Result<Findings> {
        let wanted =
            |name: &str| self.only_files.is_empty() || self.only_files.iter().any(|it| it == name);
        let mut generated = BTreeMap::new();
        for (name, crd) in self.catalog.crds(release, wanted) {
            generated.insert(name, comparable(crd)?);
        }
        let Some(dir) = self.upstream.map(|dir| dir.join(&release.name)) else {
            let locked = pinned.crds.iter().filter(|(name, _)| wanted(name));
            let differences = |name: &str, digests: &Digests, ours: &CrdStructure| {
                self.against_digest(name, &digests.structure, ours)
            };
            return Ok(pair_up(
                release,
                "the lock's digests",
                &locked.collect(),
                &generated,
                differences,
            ));
        };
        let (files, source) = (Upstream::read(&dir, wanted)?, self.project.show(&dir));
        let differences = |name: &str, (theirs, _): &(CrdStructure, _), ours: &CrdStructure| {
            self.describe(theirs, ours, &format!("{source}/{name}"))
        };
        Ok(Findings {
            mismatches: files.mismatches(&source, pinned, wanted),
            ..pair_up(
                release,
                &source,
                &files.crds.iter().collect(),
                &generated,
                differences,
            )
        })
    }

    /// A digest only says that something differs. Any file with that digest can say what.
    fn against_digest(&self, name: &str, digest: &str, ours: &CrdStructure) -> Option<Differing> {
        if structure_digest(ours) == digest {
            return None;
        }
        let file = format!("{SCHEMAS}/{name}");
        let in_work_tree = Source::open(self.project.root.join(&file)).ok();
        let in_work_tree = in_work_tree.and_then(|source| parse_crd(&source).ok());
        let mut copies = (in_work_tree
            .into_iter()
            .map(|crd| (crd, "the work tree".to_owned())))
        .chain(committed_copies(&self.project.root, &file));
        match copies.find(|(copy, _)| structure_digest(copy) == digest) {
            Some((copy, place)) => self.describe(
                &copy,
                ours,
                &format!("{file} in {place}, which has upstream's digest"),
            ),
            None => Some(
                format!(
                    "{} differs from the digest in the lock. To see where, run `cargo xtask fetch` \
                 and try again, or pass --upstream DIR.",
                    ours.kind()
                )
                .into(),
            ),
        }
    }

    fn describe(
        &self,
        theirs: &CrdStructure,
        ours: &CrdStructure,
        source: &str,
    ) -> Option<Differing> {
        let report = self
            .gate
            .compare(&theirs.clone().into(), &ours.clone().into());
        if report.passed {
            return None;
        }
        let (kind, entries) = (ours.kind(), report.to_acceptances());
        let mut lines = report.showing(self.show).lines();
        lines.insert(
            0,
            format!("{kind} differs from {source} (upstream -> generated):"),
        );
        if lines.len() == 1 {
            lines.push("none of the differences is breaking".to_owned());
        }
        let paragraph = lines.join("\n  ");
        Some(Differing { paragraph, entries })
    }
}

fn pair_up<T>(
    release: &Release,
    source: &str,
    upstream: &BTreeMap<&String, &T>,
    generated: &BTreeMap<String, CrdStructure>,
    differences: impl Fn(&str, &T, &CrdStructure) -> Option<Differing>,
) -> Findings {
    let names: BTreeSet<&String> = upstream.keys().copied().chain(generated.keys()).collect();
    let paragraph = |name: &&String| match (upstream.get(name), generated.get(*name)) {
        (Some(theirs), Some(ours)) => differences(name, theirs, ours),
        (Some(_), None) => {
            Some(format!("upstream has {name}, but no Rust type generates it").into())
        }
        (None, _) => Some(format!("{name} is generated, but upstream has no such CRD").into()),
    };
    Findings {
        release: release.name.clone(),
        source: source.to_owned(),
        compared: names.len(),
        differing: names.iter().filter_map(paragraph).collect(),
        mismatches: Vec::new(),
    }
}

/// The file as git has it, newest first. Outside a repository there is none, which is no error.
fn committed_copies<'a>(
    root: &'a Path,
    file: &'a str,
) -> impl Iterator<Item = (CrdStructure, String)> + 'a {
    let log = git::text(
        root,
        &[
            "rev-list",
            "--abbrev-commit",
            HISTORY_DEPTH,
            "HEAD",
            "--",
            file,
        ],
    );
    let commits: Vec<String> = log.unwrap_or_default().lines().map(str::to_owned).collect();
    commits.into_iter().filter_map(move |commit| {
        let bytes = git::bytes(root, &["cat-file", "blob", &format!("{commit}:./{file}")]).ok()?;
        let copy = Source::read(file, bytes.as_slice()).ok()?;
        Some((parse_crd(&copy).ok()?, format!("commit {commit}")))
    })
}

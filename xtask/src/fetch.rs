//! The two tasks that get upstream's files: `fetch` trusts the lock, and `pin` rewrites it.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::catalog::{Catalog, Origin};
use crate::lock::{Lock, Pinned};
use crate::project::Project;
use crate::upstream::{self, Upstream};
use crate::{Outcome, files, git};

/// Where a Kubebuilder project keeps its CRDs.
const CRD_FOLDER: &str = "config/crd/bases";

pub(crate) fn run(project: &Project, catalog: &Catalog, out: &mut dyn Write) -> Result<Outcome> {
    let lock = Lock::read(project, catalog)?;
    let staging = download_all(project, catalog, out)?;
    for release in &catalog.releases {
        let files = Upstream::read(&staging.path().join(&release.name), |_| true)?;
        let pinned = lock.pinned(release)?;
        upstream::ensure_locked(&files.mismatches(&release.name, pinned, |_| true))?;
    }
    keep(project, &staging)?;
    writeln!(
        out,
        "The files in {} match the lock",
        project.show(&project.fetched())
    )?;
    Ok(Outcome::Clean)
}

pub(crate) fn pin(
    project: &Project,
    catalog: &Catalog,
    upstream: Option<&Path>,
    out: &mut dyn Write,
) -> Result<Outcome> {
    let fetched = project.fetched();
    if upstream.is_none() {
        keep(project, &download_all(project, catalog, out)?)?;
    }
    let dir = upstream.unwrap_or(&fetched);
    let mut releases = BTreeMap::new();
    for release in &catalog.releases {
        let files = Upstream::read(&dir.join(&release.name), |_| true)?.crds;
        let crds = files
            .into_iter()
            .map(|(name, (_, digests))| (name, digests));
        let (origin, crds) = (release.origin.clone(), crds.collect());
        releases.insert(release.name.clone(), Pinned { origin, crds });
    }
    Lock::new(releases).write(project)?;
    writeln!(
        out,
        "Wrote {} from {}",
        project.show(&project.lock()),
        project.show(dir)
    )?;
    Ok(Outcome::Clean)
}

/// A temporary folder with one folder of files for each release.
fn download_all(project: &Project, catalog: &Catalog, out: &mut dyn Write) -> Result<TempDir> {
    let staging = files::staging_in(&project.target)?;
    for release in &catalog.releases {
        let (name, origin) = (&release.name, &release.origin);
        writeln!(out, "Fetching {name} from {}", origin.repository)?;
        let crds = download(origin).with_context(|| format!("cannot fetch {name}"))?;
        files::write_all(&staging.path().join(name), &crds)?;
    }
    Ok(staging)
}

/// Each CRD file's name and bytes. Nothing is checked out, so no git setting changes line ends.
fn download(origin: &Origin) -> Result<Vec<(String, Vec<u8>)>> {
    let Origin {
        repository,
        tag,
        commit,
    } = origin;
    let scratch = tempfile::tempdir()?;
    let dir = scratch.path();
    // Upstream's repositories use SHA-1, whatever git's default is here.
    git::bytes(dir, &["init", "--quiet", "--object-format=sha1"])?;
    let wanted = tag
        .as_ref()
        .map_or(commit.clone(), |tag| format!("refs/tags/{tag}"));
    git::bytes(
        dir,
        &["fetch", "--quiet", "--depth=1", "--", repository, &wanted],
    )?;
    let found = git::text(dir, &["rev-parse", "FETCH_HEAD^{commit}"])?;
    ensure!(
        found == *commit,
        "{wanted} points to {found}, not to the pinned {commit}"
    );
    let folder = format!("{commit}:{CRD_FOLDER}");
    let names = git::text(dir, &["ls-tree", "--name-only", &folder])?;
    let read = |name: &str| {
        let bytes = git::bytes(dir, &["cat-file", "blob", &format!("{folder}/{name}")])?;
        Ok((name.to_owned(), bytes))
    };
    names
        .lines()
        .filter(|name| name.ends_with(".yaml"))
        .map(read)
        .collect()
}

/// Makes the staged files the fetched ones.
fn keep(project: &Project, staging: &TempDir) -> Result<()> {
    let dir = project.fetched();
    let replace = || {
        if dir.exists() {
            fs::remove_dir_all(&dir)?;
        }
        fs::rename(staging, &dir)
    };
    replace().with_context(|| format!("cannot replace {}", dir.display()))
}

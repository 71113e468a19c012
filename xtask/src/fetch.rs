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
pub(crate) const CRD_FOLDER: &str = "config/crd/bases";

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
        let files = Upstream::read(&dir.join(&release.name), |_| true)?;
        releases.insert(release.name.clone(), files.pinned(release.origin.clone()));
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

/// Pins one release and keeps the rest of the lock. Its files join any that `fetch` got.
pub(crate) fn pin_one(
    project: &Project,
    name: &str,
    pinned: Pinned,
    files: &[(String, Vec<u8>)],
) -> Result<()> {
    let mut lock = Lock::read_unchecked(project)?;
    lock.insert(name, pinned);
    let dir = project.fetched().join(name);
    if dir.exists() {
        fs::remove_dir_all(&dir).with_context(|| format!("cannot replace {}", dir.display()))?;
    }
    if project.fetched().is_dir() {
        files::write_all(&dir, files)?;
    }
    lock.write(project)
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

/// Each CRD file's name and bytes.
fn download(origin: &Origin) -> Result<Vec<(String, Vec<u8>)>> {
    let pinned = &origin.commit;
    let tag = origin.tag.as_ref().map(|tag| format!("refs/tags/{tag}"));
    let wanted = tag.as_ref().unwrap_or(pinned);
    let fetched = git::Fetched::new(&origin.repository, wanted)?;
    let found = &fetched.commit;
    ensure!(
        found == pinned,
        "{wanted} points to {found}, not to the pinned {pinned}"
    );
    let files = fetched.files(|it| crd_name(it).is_some())?.into_iter();
    let named = |(path, bytes): (String, _)| Some((crd_name(&path)?.to_owned(), bytes));
    Ok(files.filter_map(named).collect())
}

/// The file's name, if a path in upstream's repository is that of a CRD.
pub(crate) fn crd_name(path: &str) -> Option<&str> {
    let name = path.strip_prefix(CRD_FOLDER)?.strip_prefix('/')?;
    (name.ends_with(".yaml") && !name.contains('/')).then_some(name)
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

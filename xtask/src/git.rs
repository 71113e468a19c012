//! Runs git.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

/// The standard output of git, run in `dir`.
pub(crate) fn bytes(dir: &Path, args: &[&str]) -> Result<Vec<u8>> {
    let output = Command::new("git")
        .args(args)
        .current_dir(dir)
        // A git hook sets these, and they would outrank `dir`.
        .env_remove("GIT_DIR")
        .env_remove("GIT_INDEX_FILE")
        .env_remove("GIT_WORK_TREE")
        .env("GIT_TERMINAL_PROMPT", "0")
        .output()
        .context("cannot run git")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "`git {}` failed: {}",
        args.join(" "),
        complaint.trim()
    );
    Ok(output.stdout)
}

pub(crate) fn text(dir: &Path, args: &[&str]) -> Result<String> {
    Ok(String::from_utf8_lossy(&bytes(dir, args)?)
        .trim()
        .to_owned())
}

/// One commit of another repository. Nothing is checked out, so no git setting changes line ends.
pub(crate) struct Fetched {
    scratch: TempDir,
    pub commit: String,
}

impl Fetched {
    pub(crate) fn new(repository: &str, reference: &str) -> Result<Self> {
        let scratch = tempfile::tempdir()?;
        let dir = scratch.path();
        // Upstream's repositories use SHA-1, whatever git's default is here.
        bytes(dir, &["init", "--quiet", "--object-format=sha1"])?;
        bytes(
            dir,
            &["fetch", "--quiet", "--depth=1", "--", repository, reference],
        )?;
        let commit = text(dir, &["rev-parse", "FETCH_HEAD^{commit}"])?;
        Ok(Self { scratch, commit })
    }

    /// The path and the bytes of each `wanted` file.
    pub(crate) fn files(&self, wanted: impl Fn(&str) -> bool) -> Result<Vec<(String, Vec<u8>)>> {
        let (dir, commit) = (self.scratch.path(), &self.commit);
        let paths = text(dir, &["ls-tree", "-r", "--name-only", commit])?;
        let read = |path: &str| {
            let bytes = bytes(dir, &["cat-file", "blob", &format!("{commit}:{path}")])?;
            Ok((path.to_owned(), bytes))
        };
        paths.lines().filter(|it| wanted(it)).map(read).collect()
    }
}

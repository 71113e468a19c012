//! Runs git.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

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

//! A commit's files in a temporary folder. The work tree, its index and `.git` stay as they are.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::mirror::Mirror;
use crate::paths::{real, shown};

pub(crate) struct Export {
    work_tree: PathBuf,
    copy: PathBuf,
    _scratch: TempDir,
}

impl Export {
    /// Of the repository that holds `folder`.
    pub(crate) fn new(folder: &Path, reference: &str) -> Result<Self> {
        let root = run(git(folder).args(["rev-parse", "--show-toplevel"]))?;
        let work_tree = real(root.as_ref());
        let mut verify = git(&work_tree);
        verify.args(["rev-parse", "--verify", "--end-of-options"]);
        let commit = run(verify.arg(format!("{reference}^{{commit}}"))).with_context(|| {
            format!("git has no commit {reference:?}; a shallow clone must fetch it first")
        })?;

        let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
        let [copy, index] = ["base", "index"].map(|it| real(scratch.path()).join(it));
        std::fs::create_dir(&copy).context("cannot make a temporary folder")?;
        check_out(&work_tree, &commit, &copy, &index)?;
        Ok(Self {
            work_tree,
            copy,
            _scratch: scratch,
        })
    }

    pub(crate) fn mirror(&self) -> Mirror {
        Mirror::new(self.work_tree.clone(), self.copy.clone())
    }

    /// `text`, with each path into the copy written as in `origin/main:deploy/web.yaml`.
    pub(crate) fn named_as_git_does(&self, text: &str, reference: &str) -> String {
        let spellings = [shown(&self.copy), self.copy.display().to_string()];
        spellings.iter().fold(text.to_owned(), |text, folder| {
            let folder = format!("{folder}{}", std::path::MAIN_SEPARATOR);
            text.replace(&folder, &format!("{reference}:"))
        })
    }
}

/// Writes the files of `commit` to `copy`, and those of each submodule that the work tree has.
fn check_out(work_tree: &Path, commit: &str, copy: &Path, index: &Path) -> Result<()> {
    let with_own_index = |arguments: &[&str]| {
        let mut command = git(work_tree);
        command.env("GIT_INDEX_FILE", index);
        // A large file that is stored elsewhere is no manifest, and would be downloaded.
        command.env("GIT_LFS_SKIP_SMUDGE", "1");
        for setting in [
            "core.splitIndex",
            "core.sparseCheckout",
            "submodule.recurse",
        ] {
            command.arg("-c").arg(format!("{setting}=false"));
        }
        command.args(arguments);
        command
    };
    run(&mut with_own_index(&["read-tree", commit]))?;
    run(with_own_index(&["checkout-index", "--all", "--prefix"]).arg(copy.join("")))?;
    let entries = run(&mut with_own_index(&["ls-files", "--stage", "-z"]))?;
    let submodules = entries
        .split('\0')
        .filter_map(|it| it.strip_prefix("160000 "));
    for (commit, path) in submodules.filter_map(|it| it.split_once(" 0\t")) {
        if work_tree.join(path).join(".git").exists() {
            check_out(&work_tree.join(path), commit, &copy.join(path), index)
                .with_context(|| format!("the submodule {path} must fetch {commit} first"))?;
        }
    }
    Ok(())
}

fn git(folder: &Path) -> Command {
    let mut command = Command::new("git");
    command.current_dir(folder).stdin(Stdio::null());
    command
}

fn run(command: &mut Command) -> Result<String> {
    let output = command.output().context("git must be on the PATH")?;
    let [out, error] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    ensure!(output.status.success(), "{}", error.trim());
    Ok(out.trim_end_matches(['\r', '\n']).to_owned())
}

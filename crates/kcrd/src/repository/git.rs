//! A commit's files in a temporary folder. The work tree, its index and `.git` stay as they are.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::mirror::Mirror;
use super::paths::{real, shown};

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
        let with_own_index = || {
            let mut command = git(&work_tree);
            command.env("GIT_INDEX_FILE", &index);
            // A large file that is stored elsewhere is no manifest, and would be downloaded.
            command.env("GIT_LFS_SKIP_SMUDGE", "1");
            command.args([
                "-c",
                "core.splitIndex=false",
                "-c",
                "core.sparseCheckout=false",
            ]);
            command
        };
        run(with_own_index().arg("read-tree").arg(commit))?;
        let mut checkout = with_own_index();
        checkout.args(["checkout-index", "--all", "--prefix"]);
        run(checkout.arg(copy.join("")))?;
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

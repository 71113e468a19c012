//! A commit's files in a temporary folder. The work tree, its index and `.git` stay as they are.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::kustomize::is_kustomization;
use super::mirror::Mirror;
use crate::paths::{real, shown};
use crate::project::CHART;

pub(crate) struct Export {
    work_tree: PathBuf,
    copy: PathBuf,
    commit: String,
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
            commit,
            _scratch: scratch,
        })
    }

    /// It follows what git takes for a rename, so that a chart or an overlay that moves is not new.
    pub(crate) fn mirror(&self) -> Result<Mirror> {
        let mut mirror = Mirror::new(self.work_tree.clone(), self.copy.clone());
        let mut diff = git(&self.work_tree);
        diff.args(["diff-index", "-M", "--diff-filter=R", "--name-status", "-z"]);
        let renames = run(diff.args([&self.commit, "--"]))?;
        for [_, old, new] in Vec::from_iter(renames.split('\0')).as_chunks().0 {
            let (new, old) = (self.work_tree.join(new), self.copy.join(old));
            if new.ends_with(CHART) || is_kustomization(&new) {
                let folders = new.parent().zip(old.parent());
                (mirror.renamed).extend(folders.map(|(new, old)| (new.into(), old.into())));
            }
            mirror.renamed.insert(new, old);
        }
        Ok(mirror)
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

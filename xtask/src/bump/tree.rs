//! The files of upstream's source that `bump` reads.

use std::collections::BTreeMap;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};

use crate::fetch::crd_name;
use crate::{files, git};

/// One commit.
pub(super) struct Tree {
    pub commit: String,
    /// By their path from the root.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Tree {
    /// From a git repository, be it a URL or a folder, or from a plain folder of that commit's files.
    pub(super) fn read(source: &str, reference: &str, commit: Option<&str>) -> Result<Self> {
        let dir = Path::new(source);
        if is_plain_folder(dir) {
            let commit = commit.unwrap_or(reference);
            ensure!(
                commit.len() == 40 && commit.chars().all(|it| it.is_ascii_hexdigit()),
                "{source} is no git repository, so give the commit's 40 digits with --commit"
            );
            let names = files::below(dir)?.into_iter().filter(|it| is_wanted(it));
            let read = |name: String| files::read(&dir.join(&name)).map(|bytes| (name, bytes));
            let (commit, files) = (commit.to_owned(), names.map(read).collect::<Result<_>>()?);
            return Ok(Self { commit, files });
        }
        let absolute = path::absolute(dir)?.display().to_string();
        let repository = if dir.is_dir() { &absolute } else { source };
        let fetched = git::Fetched::new(repository, reference);
        let fetched = fetched.with_context(|| format!("cannot get {reference} from {source}"))?;
        let files = fetched.files(is_wanted)?.into_iter().collect();
        let commit = fetched.commit;
        Ok(Self { commit, files })
    }

    /// Each CRD file's name and bytes.
    pub(super) fn crds(&self) -> Vec<(String, Vec<u8>)> {
        let named =
            |(path, bytes): (&String, &Vec<u8>)| Some((crd_name(path)?.to_owned(), bytes.clone()));
        self.files.iter().filter_map(named).collect()
    }

    /// The minor version of the Kubernetes that it is built on. A `replace` outranks a `require`.
    pub(super) fn kubernetes(&self) -> Option<u16> {
        let module = String::from_utf8_lossy(self.files.get("go.mod")?);
        let after = |start: &str| module.split_once(start).map(|(_, rest)| rest);
        let version = after("=> k8s.io/api v0.").or_else(|| after("k8s.io/api v0."))?;
        version.split('.').next()?.parse().ok()
    }
}

pub(super) fn is_plain_folder(dir: &Path) -> bool {
    dir.is_dir() && !dir.join(".git").exists() && !dir.join("HEAD").exists()
}

fn is_wanted(path: &str) -> bool {
    path == "go.mod" || crd_name(path).is_some() || is_behaviour(path)
}

/// Whether it is a Go file of webhooks, defaults, conversions, feature gates or a status.
pub(super) fn is_behaviour(path: &str) -> bool {
    let is_in = |(folder, word): &(&str, &str)| path.starts_with(folder) && path.contains(word);
    let places = [
        ("api", "default"),
        ("api", "conver"),
        ("api", "/pub/"),
        ("pkg/controller", "status"),
        ("pkg/feature", ""),
        ("pkg/webhook/", ""),
    ];
    let is_code = path.ends_with(".go") && !path.ends_with("_test.go");
    is_code && !path.contains("zz_generated") && places.iter().any(is_in)
}

//! File operations whose errors name the file.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

pub(crate) fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// The names in a folder, without hidden ones such as an editor's swap file.
pub(crate) fn names_in(dir: &Path) -> Result<BTreeSet<String>> {
    let list = || fs::read_dir(dir)?.collect::<Result<Vec<_>, _>>();
    let entries = list().with_context(|| format!("cannot read the folder {}", dir.display()))?;
    let names = entries
        .iter()
        .map(|entry| entry.file_name().to_string_lossy().into_owned());
    Ok(names.filter(|name| !name.starts_with('.')).collect())
}

/// The paths of all files in a folder and below it, from that folder and with `/` between names.
pub(crate) fn below(dir: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for name in names_in(dir)? {
        let path = dir.join(&name);
        if path.is_file() {
            paths.push(name);
        } else if !path.is_symlink() {
            paths.extend(below(&path)?.iter().map(|it| format!("{name}/{it}")));
        }
    }
    Ok(paths)
}

/// A temporary folder inside `parent`, from where files can be renamed into place.
pub(crate) fn staging_in(parent: &Path) -> Result<tempfile::TempDir> {
    let create = || fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent));
    create().with_context(|| format!("cannot write in the folder {}", parent.display()))
}

/// Writes the whole file or none, and never replaces one.
pub(crate) fn create(file: &Path, text: &str) -> Result<()> {
    let create = || {
        let staging = tempfile::tempdir_in(file.parent().unwrap_or(file))?;
        let staged = staging.path().join("new");
        fs::write(&staged, text).and_then(|()| fs::hard_link(&staged, file))
    };
    create().with_context(|| format!("cannot create {}", file.display()))
}

/// Writes every file aside before it replaces the first, so a full disk damages none.
pub(crate) fn write_all(dir: &Path, files: &[(String, impl AsRef<[u8]>)]) -> Result<()> {
    let staging = staging_in(dir)?;
    let failed = |name: &str| format!("cannot write {}", dir.join(name).display());
    for (name, content) in files {
        anyhow::ensure!(!dir.join(name).is_dir(), "{}: it is a folder", failed(name));
        fs::write(staging.path().join(name), content).with_context(|| failed(name))?;
    }
    for (name, _) in files {
        fs::rename(staging.path().join(name), dir.join(name)).with_context(|| failed(name))?;
    }
    Ok(())
}

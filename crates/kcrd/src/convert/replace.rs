//! Replaces several files, or none of them.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::{NamedTempFile, TempPath};

use crate::paths::shown;

pub(super) struct Replacement {
    /// With links followed, so that a link stays a link.
    pub path: PathBuf,
    pub old: Vec<u8>,
    pub new: Vec<u8>,
}

/// A file's new content, and its old one in case a later file fails, both on the disk beside it.
struct Staged<'a> {
    path: &'a Path,
    old: TempPath,
    new: TempPath,
}

/// All that can run out or be refused is done before the first file changes.
pub(super) fn replace_all(files: &[Replacement]) -> Result<()> {
    swap(files.iter().map(stage).collect::<Result<_>>()?)
}

fn stage(Replacement { path, old, new }: &Replacement) -> Result<Staged<'_>> {
    let write = |bytes| write_beside(path, bytes).with_context(|| refusal(path));
    Ok(Staged {
        path,
        old: write(old)?,
        new: write(new)?,
    })
}

fn swap(files: Vec<Staged<'_>>) -> Result<()> {
    let mut done: Vec<(&Path, TempPath)> = Vec::new();
    for Staged { path, old, new } in files {
        if let Err(failure) = new.persist(path) {
            let restore =
                |(path, old): (&Path, TempPath)| old.persist(path).err().map(|_| shown(path));
            let changed: Vec<String> = done.into_iter().filter_map(restore).collect();
            return Err(failure.error).context(match changed.as_slice() {
                [] => refusal(path),
                _ => format!("cannot write {}, nor restore {changed:?}", shown(path)),
            });
        }
        done.push((path, old));
    }
    Ok(())
}

fn refusal(path: &Path) -> String {
    format!(
        "no file was changed, since {} cannot be written",
        shown(path)
    )
}

/// A temporary file with the owner and the permissions of `path`.
fn write_beside(path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let metadata = path.metadata()?;
    // A rename asks only for the right to write the folder, and root needs no right at all.
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    fs::OpenOptions::new().write(true).open(path)?;
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(bytes)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        fchown(file.as_file(), Some(metadata.uid()), Some(metadata.gid()))
            .map_err(|error| io::Error::other(format!("its owner would change: {error}")))?;
    }
    file.as_file().set_permissions(metadata.permissions())?;
    file.as_file().sync_all()?;
    Ok(file.into_temp_path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_halfway_restores_the_earlier_files() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let [first, second] = ["a", "b"].map(|name| Replacement {
            path: folder.path().join(name),
            old: b"old".into(),
            new: b"new".into(),
        });
        fs::write(&first.path, "old")?;
        fs::write(&second.path, "old")?;
        let staged = vec![stage(&first)?, stage(&second)?];
        // No file can be renamed over a folder.
        fs::remove_file(&second.path)?;
        fs::create_dir(&second.path)?;

        assert!(swap(staged).is_err());
        assert_eq!(fs::read_to_string(&first.path)?, "old");
        assert_eq!(fs::read_dir(folder.path())?.count(), 2);
        Ok(())
    }
}

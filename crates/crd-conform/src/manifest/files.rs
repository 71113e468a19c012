//! Finds manifests under a folder.

use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use super::error::{Error, ErrorKind};
use super::source::Source;

/// Every object in a file, or in the files that [`find_files`] finds under a folder.
///
/// Stops at the first file or document that is broken, repeats a key or is not an object.
pub fn read_objects(path: impl AsRef<Path>) -> Result<Vec<Value>, Error> {
    let mut objects = Vec::new();
    for file in find_files(path) {
        objects.append(&mut Source::open(file?)?.objects()?);
    }
    Ok(objects)
}

/// The `.yaml`, `.yml` and `.json` files at any depth under a folder, ordered by name.
///
/// Links are followed, and names that start with a dot are left out. A path that is not a folder
/// is returned as it is. A folder that cannot be listed is an error in its place.
pub fn find_files(path: impl AsRef<Path>) -> Vec<Result<PathBuf, Error>> {
    let root = path.as_ref();
    if !root.is_dir() {
        return vec![Ok(root.to_owned())];
    }
    let hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
    walk.into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !hidden(entry.file_name()))
        .filter_map(|entry| match entry {
            Ok(entry) => {
                let wanted = entry.file_type().is_file() && is_manifest(entry.path());
                wanted.then(|| Ok(entry.into_path()))
            }
            Err(error) => {
                // A loop has no cause, and its files are found anyway.
                let (path, cause) = (error.path().unwrap_or(root), error.io_error()?);
                let matters = path.is_dir() || is_manifest(path);
                matters.then(|| Err(Error::of_file(path.display(), ErrorKind::Io, cause)))
            }
        })
        .collect()
}

fn is_manifest(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["yaml", "yml", "json"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

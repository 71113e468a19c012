//! The YAML and JSON files under a folder.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crd_conform::manifest::Source;
use walkdir::WalkDir;

use super::foreign::is_foreign;
use super::kustomize;

/// How many entries of a hidden folder are searched for a manifest. A cache may have millions.
const SEARCHED_ENTRIES: usize = 1000;

pub(super) enum Found {
    /// Also a folder that cannot be listed, which then fails as it is read.
    File(PathBuf),
    /// A file or a folder whose name starts with a dot, and that holds a manifest.
    Hidden(PathBuf),
}

/// Follows links, and gives the files in the order of their names.
pub(super) fn walk(root: &Path) -> Vec<Found> {
    let entries = WalkDir::new(root).follow_links(true).sort_by_file_name();
    let (mut entries, mut found) = (entries.into_iter(), Vec::new());
    while let Some(entry) = entries.next() {
        match entry {
            Ok(entry) if entry.depth() > 0 && is_hidden(entry.file_name()) => {
                if entry.file_type().is_dir() {
                    entries.skip_current_dir();
                }
                if entry.file_name() != ".git" && holds_a_manifest(entry.path()) {
                    found.push(Found::Hidden(entry.into_path()));
                }
            }
            Ok(entry) if entry.file_type().is_file() && is_wanted(entry.path()) => {
                found.push(Found::File(entry.into_path()));
            }
            Ok(_) => {}
            // A loop has no cause, and its files are found anyway.
            Err(error) if error.io_error().is_none() => {}
            Err(error) => {
                let path = error.path().unwrap_or(root);
                let is_seen = path == root || !path.file_name().is_some_and(is_hidden);
                if is_seen && (path.is_dir() || is_wanted(path)) {
                    found.push(Found::File(path.to_owned()));
                }
            }
        }
    }
    found
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

fn is_wanted(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    let mut known = ["yaml", "yml", "json"].iter();
    known.any(|it| extension.eq_ignore_ascii_case(it)) || kustomize::is_kustomization(file)
}

fn holds_a_manifest(path: &Path) -> bool {
    let is_manifest = |file: &Path| {
        Source::open(file).is_ok_and(|it| it.text().contains("kind") && !is_foreign(&it))
    };
    let entries = WalkDir::new(path).into_iter().take(SEARCHED_ENTRIES);
    let mut files = entries.flatten().map(walkdir::DirEntry::into_path);
    files.any(|it| is_wanted(&it) && it.is_file() && is_manifest(&it))
}

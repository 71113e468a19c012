//! One spelling for each path.

use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

static HERE: LazyLock<PathBuf> = LazyLock::new(|| std::env::current_dir().unwrap_or_default());

/// The path from the root, without `.` and `..`. Links are not followed.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    let mut whole = HERE.clone();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => drop(whole.pop()),
            other => whole.push(other),
        }
    }
    whole
}

/// As [`absolute`], with links followed if the path exists.
pub(crate) fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| absolute(path))
}

/// The way from the folder `from` to `to`, which are both absolute.
pub(crate) fn relative(from: &Path, to: &Path) -> PathBuf {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let up = from.iter().skip(shared).map(|_| "..".as_ref());
    up.chain(to.iter().skip(shared)).collect()
}

/// A [`real`] path as a report names it: from the working folder, if it is near that.
pub(crate) fn shown(path: &Path) -> String {
    static REAL_HERE: LazyLock<PathBuf> = LazyLock::new(|| real(&HERE));
    let near = relative(&REAL_HERE, path);
    match near.iter().count() {
        0 => ".".to_owned(),
        steps if steps < path.iter().count() => near.display().to_string(),
        _ => path.display().to_string(),
    }
}

//! Where things are in the checkout.

use std::env;
use std::path::{Path, PathBuf};

/// The folder of generated CRDs, relative to the root.
pub(crate) const SCHEMAS: &str = "schemas";
/// The lock's name within that folder.
pub(crate) const LOCK: &str = "upstream.lock";

pub(crate) struct Project {
    pub root: PathBuf,
    /// Cargo's build folder.
    pub target: PathBuf,
}

impl Project {
    pub(crate) fn of_this_checkout() -> Self {
        // What `cargo run` says comes first: checkouts may share one built program.
        let package = env::var_os("CARGO_MANIFEST_DIR");
        let mut root = package.map_or_else(|| env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
        root.pop();
        let target = env::var_os("CARGO_TARGET_DIR").and_then(|dir| std::path::absolute(dir).ok());
        let target = target.unwrap_or_else(|| root.join("target"));
        Self { root, target }
    }

    pub(crate) fn schemas(&self) -> PathBuf {
        self.root.join(SCHEMAS)
    }

    pub(crate) fn lock(&self) -> PathBuf {
        self.schemas().join(LOCK)
    }

    /// Where `fetch` puts upstream's files.
    pub(crate) fn fetched(&self) -> PathBuf {
        self.target.join("upstream")
    }

    /// `path` as messages show it: relative to the checkout, if it is inside.
    pub(crate) fn show(&self, path: &Path) -> String {
        let relative = path.strip_prefix(&self.root).unwrap_or(path);
        relative.display().to_string()
    }
}

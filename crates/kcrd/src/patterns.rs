//! Patterns of files, written as in `.gitignore`.

use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use ignore::gitignore::{Gitignore, GitignoreBuilder};

use crate::paths::absolute;

#[derive(Clone)]
pub(crate) struct Patterns {
    /// The folder that a pattern with a slash starts from.
    root: PathBuf,
    globs: Gitignore,
}

impl Patterns {
    pub(crate) fn new<'a>(
        root: &Path,
        lines: impl IntoIterator<Item = &'a String>,
    ) -> Result<Self> {
        let mut builder = GitignoreBuilder::new("");
        builder.allow_unclosed_class(false);
        for line in lines {
            // git would match nothing with `./vendor`, which is how a shell completes a path.
            let anchored = line.strip_prefix("./").map(|rest| format!("/{rest}"));
            builder.add_line(None, anchored.as_deref().unwrap_or(line))?;
        }
        Ok(Self {
            root: absolute(root),
            globs: builder.build()?,
        })
    }

    /// Whether a pattern names the file or a folder above it.
    pub(crate) fn matches(&self, file: &Path) -> bool {
        if self.globs.is_empty() {
            return false;
        }
        let file = absolute(file);
        let is_name = |part: &Component<'_>| matches!(part, Component::Normal(_));
        let inside = file.strip_prefix(&self.root).unwrap_or(&file);
        let relative: PathBuf = inside.components().filter(is_name).collect();
        let found = self.globs.matched_path_or_any_parents(relative, false);
        found.is_ignore()
    }
}

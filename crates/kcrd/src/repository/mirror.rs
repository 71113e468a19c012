//! Two copies of one tree, such as a work tree and the base that it is compared with.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use crate::paths::real;

pub(crate) struct Mirror {
    here: PathBuf,
    there: PathBuf,
    /// The copies of the files and folders that have another name there.
    pub(super) renamed: HashMap<PathBuf, PathBuf>,
}

impl Mirror {
    pub(super) fn new(here: PathBuf, there: PathBuf) -> Self {
        Self {
            here,
            there,
            renamed: HashMap::new(),
        }
    }

    /// `../main/deploy` beside `deploy` shows that `../main` is a copy of the working folder.
    ///
    /// Of the `inputs`, the one whose path ends most like `copy` counts.
    pub(crate) fn between(inputs: &[PathBuf], copy: &Path) -> Option<Self> {
        let there = real(copy);
        let shared = |here: &PathBuf| {
            let steps = here.iter().rev().zip(there.iter().rev());
            steps.take_while(|(a, b)| a == b).count()
        };
        let folders = inputs.iter().filter(|it| it.is_dir() && there.is_dir());
        let here = folders.map(|it| real(it)).rev().max_by_key(shared)?;
        let roots = here
            .ancestors()
            .zip(there.ancestors())
            .take(1 + shared(&here));
        let (here, there) = roots.last()?;
        Some(Self::new(here.to_owned(), there.to_owned()))
    }

    /// The copy of a [`real`] path, whether or not it exists.
    pub(crate) fn there(&self, path: &Path) -> Option<PathBuf> {
        let copy = PathBuf::from_iter(self.there.iter().chain(path.strip_prefix(&self.here).ok()?));
        let renamed = self.renamed.get(path).filter(|_| !copy.exists());
        Some(renamed.cloned().unwrap_or(copy))
    }

    /// The copies of the folders that are gone here, and whose files have moved into `folder`.
    pub(crate) fn moved_into(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let origins = self.renamed.iter().filter_map(|(new, old)| {
            let inside = new.strip_prefix(folder).ok()?;
            let origin = old.ancestors().nth(inside.iter().count())?;
            (old.ends_with(inside) && !self.here(origin)?.exists()).then(|| origin.to_owned())
        });
        origins.collect()
    }

    /// What a [`real`] path is a copy of.
    pub(crate) fn here(&self, path: &Path) -> Option<PathBuf> {
        Some(PathBuf::from_iter(
            self.here.iter().chain(path.strip_prefix(&self.there).ok()?),
        ))
    }
}

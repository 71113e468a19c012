//! The files that a command line names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, bail, ensure};
use crd_conform::manifest::{Error, Pieces, Source, find_files};

/// What findings call standard input.
pub(crate) const STDIN: &str = "<stdin>";

/// What [`Input::preview`] has taken from standard input, which is at most [`PREVIEW_BYTES`].
static PREVIEWED: OnceLock<Vec<u8>> = OnceLock::new();
const PREVIEW_BYTES: u64 = 4 << 20;

fn stdin() -> impl Read {
    let previewed = PREVIEWED.get().map_or(&[][..], Vec::as_slice);
    previewed.chain(io::stdin().lock())
}

pub(crate) enum Input {
    Stdin,
    File(PathBuf),
    /// A folder that could not be listed.
    Unreadable(Error),
    /// A program's output, and its name.
    Rendered(String, Arc<[u8]>),
}

impl Input {
    /// A file, or standard input for `-`.
    pub(crate) fn of(path: &Path) -> Self {
        match is_stdin(path) {
            true => Self::Stdin,
            false => Self::File(path.to_owned()),
        }
    }

    /// Every file under each path, for what is no repository of manifests.
    ///
    /// Fails if a path does not exist or has no file, which must not pass as a clean run.
    pub(crate) fn list(paths: &[PathBuf]) -> anyhow::Result<Vec<Self>> {
        refuse_second_stdin(paths)?;
        let mut inputs = Vec::new();
        for path in paths {
            if is_stdin(path) {
                inputs.push(Self::Stdin);
                continue;
            }
            let name = path.display();
            path.metadata()
                .with_context(|| format!("cannot read {name}"))?;
            let files = find_files(path);
            if files.is_empty() {
                bail!("{name} has no .yaml, .yml or .json file");
            }
            inputs.extend(
                files
                    .into_iter()
                    .map(|file| file.map_or_else(Self::Unreadable, Self::File)),
            );
        }
        Ok(inputs)
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Stdin => STDIN.to_owned(),
            Self::File(path) => path.display().to_string(),
            Self::Unreadable(error) => error.file.clone(),
            Self::Rendered(name, _) => name.clone(),
        }
    }

    /// The text in pieces of whole documents, so that a long stream is never all in memory.
    pub(crate) fn pieces(&self) -> Box<dyn Iterator<Item = Result<Source, Error>>> {
        match self {
            Self::Stdin => Box::new(Pieces::new(STDIN, stdin())),
            Self::File(path) if let Ok(file) = File::open(path) => {
                Box::new(Pieces::new(self.name(), file))
            }
            Self::Rendered(name, bytes) => {
                Box::new(Pieces::new(name, io::Cursor::new(Arc::clone(bytes))))
            }
            _ => Box::new(std::iter::once(self.read())),
        }
    }

    /// The pieces that can be read ahead of their turn: of standard input only the first.
    pub(crate) fn preview(&self) -> Box<dyn Iterator<Item = Result<Source, Error>>> {
        let Self::Stdin = self else {
            return self.pieces();
        };
        let start = PREVIEWED.get_or_init(|| {
            let mut start = Vec::new();
            // An error comes again, and is reported, when the rest is read.
            _ = io::stdin().take(PREVIEW_BYTES).read_to_end(&mut start);
            start
        });
        Box::new(Pieces::new(STDIN, start.as_slice()))
    }

    pub(crate) fn read(&self) -> Result<Source, Error> {
        match self {
            Self::Stdin => Source::read(STDIN, stdin()),
            Self::File(path) => Source::open(path),
            Self::Unreadable(error) => Err(error.clone()),
            Self::Rendered(name, bytes) => Source::read(name, &**bytes),
        }
    }
}

/// A second `-` would read nothing, and so find nothing.
pub(crate) fn refuse_second_stdin<'a>(
    paths: impl IntoIterator<Item = &'a PathBuf>,
) -> anyhow::Result<()> {
    let count = paths.into_iter().filter(|path| is_stdin(path)).count();
    ensure!(
        count < 2,
        "standard input can be read only once; give `-` once"
    );
    Ok(())
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

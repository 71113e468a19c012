//! Reads the Markdown files.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

pub(crate) struct Page {
    /// From the checkout's root.
    pub path: PathBuf,
    /// The lines outside the blocks.
    pub prose: Vec<String>,
    pub blocks: Vec<Block>,
}

/// Fenced code.
pub(crate) struct Block {
    pub language: String,
    pub lines: Vec<String>,
}

pub(crate) fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The README, the pages of `docs`, and each crate's README.
pub(crate) fn manual() -> Vec<Page> {
    let below = |folder, depth| WalkDir::new(checkout().join(folder)).max_depth(depth);
    let files = [below("README.md", 0), below("docs", 2), below("crates", 2)];
    let files = files.into_iter().flat_map(WalkDir::sort_by_file_name);
    let files = files.map(|it| it.unwrap().into_path());
    let pages = files.filter(|it| it.extension().is_some_and(|it| it == "md"));
    pages.map(|it| Page::read(&it)).collect()
}

impl Page {
    pub(crate) fn read(file: &Path) -> Self {
        let text = fs::read_to_string(file).unwrap();
        Self::new(file.strip_prefix(checkout()).unwrap(), &text)
    }

    pub(crate) fn new(path: &Path, text: &str) -> Self {
        let (mut prose, mut blocks, mut lines) = (Vec::new(), Vec::new(), text.lines());
        while let Some(line) = lines.next() {
            let language = line.trim_start().trim_start_matches('`');
            let fence = &line.trim_start()[..line.trim_start().len() - language.len()];
            if fence.len() < 3 {
                prose.push(line.to_owned());
                continue;
            }
            let code = lines.by_ref().take_while(|it| it.trim() != fence);
            blocks.push(Block {
                language: language.to_owned(),
                lines: code.map(|it| it.trim().to_owned()).collect(),
            });
        }
        Self {
            path: path.to_owned(),
            prose,
            blocks,
        }
    }
}

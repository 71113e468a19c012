//! `--in-place`: converts the objects, updates what refers to them, and writes all files or none.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::log::Log;
use super::object::Converter;
use super::replace::replace_all;
use super::retarget::retarget;
use super::rewrite::replacement;
use super::tree::{self, File, Item, Reach};
use crate::check::printable;
use crate::project::Project;
use crate::repository::{Files, Reason};

pub(super) fn run(
    files: &Files,
    project: &Project,
    converter: &Converter,
    log: &mut Log,
    out: &mut dyn Write,
) -> Result<()> {
    let tree = tree::read(files, project, log)?;
    let parsed = tree
        .iter()
        .filter(|it| it.reason != Some(Reason::HelmTemplate));
    let mut items = Vec::from_iter(parsed.flat_map(|it| convert(it, converter, log)));
    let converted = items.iter().filter(|it| it.new.is_some());
    let converted: HashSet<&PathBuf> = converted.map(|it| &it.file.path).collect();
    retarget(&mut items, &tree, converter, log);

    let mut replacements = Vec::new();
    for items in items.chunk_by(|a, b| std::ptr::eq(a.file, b.file)) {
        replacements.extend(replacement(items, log)?);
    }
    log.stderr.flush().ok();
    if log.errors > 0 {
        return Ok(writeln!(out, "No file was changed.")?);
    }
    replace_all(&replacements)?;
    let replaced: HashSet<&PathBuf> = replacements.iter().map(|it| &it.path).collect();
    for file in &tree {
        let name = printable(file.source.name());
        if converted.contains(&file.path) {
            writeln!(out, "Converted {name}.")?;
        } else if replaced.contains(&file.path) {
            writeln!(out, "Updated the references in {name}.")?;
        } else if let Some(cause) = left_because(file)
            && converter.may_concern(file.source.text())
        {
            writeln!(out, "Left {name} for you to edit: {cause}.")?;
        }
    }
    Ok(())
}

fn left_because(file: &File) -> Option<&'static str> {
    match (file.reach, file.reason) {
        (Reach::Linked, _) => Some("a link leads to it, out of the given paths"),
        (Reach::Named, Some(Reason::HelmTemplate)) => Some("a template is no whole object"),
        (Reach::Named, Some(Reason::KustomizePatch)) => Some("it patches no converted object"),
        _ => None,
    }
}

/// The file's documents, converted if it is a manifest that may be written.
fn convert<'a>(file: &'a File, converter: &Converter, log: &mut Log) -> Vec<Item<'a>> {
    let is_wanted = file.reach == Reach::Named && file.reason.is_none();
    let mut items = Vec::new();
    for document in file.source.documents() {
        match document {
            Ok(document) => {
                let new = is_wanted.then(|| {
                    let (conversion, problems) = converter.convert(&document);
                    log.problems(problems, &document, &file.source);
                    conversion.map(|it| it.as_written)
                });
                items.push(Item {
                    file,
                    document,
                    new: new.flatten(),
                });
            }
            Err(error) if is_wanted => log.unreadable(&error, Some(&file.source)),
            Err(_) => {}
        }
    }
    items
}

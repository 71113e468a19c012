//! `--in-place`: converts the objects, updates what refers to them, and writes all files or none.

use std::io::Write;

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
    let mut items = Vec::new();
    for file in &tree {
        if let Some(cause) =
            left_because(file).filter(|_| converter.may_concern(file.source.text()))
        {
            let name = printable(file.source.name());
            writeln!(out, "Left {name} for you to edit: {cause}.")?;
        }
        if file.reason != Some(Reason::HelmTemplate) {
            items.extend(convert(file, converter, log));
        }
    }
    let is_converted: Vec<bool> = items.iter().map(|it| it.new.is_some()).collect();
    retarget(&mut items, &tree, converter, log);

    let (mut replacements, mut report) = (Vec::new(), String::new());
    let mut is_converted = is_converted.into_iter();
    for items in items.chunk_by(|a, b| std::ptr::eq(a.file, b.file)) {
        let converted = is_converted
            .by_ref()
            .take(items.len())
            .filter(|it| *it)
            .count();
        if let Some(Item { file, .. }) = items.first()
            && let Some(replacement) = replacement(file, items, log)?
        {
            replacements.push(replacement);
            let verb = if converted > 0 {
                "Converted"
            } else {
                "Updated the references in"
            };
            report += &format!("{verb} {}.\n", printable(file.source.name()));
        }
    }
    log.stderr.flush().ok();
    if log.errors > 0 {
        return Ok(writeln!(out, "No file was changed.")?);
    }
    replace_all(&replacements)?;
    Ok(write!(out, "{report}")?)
}

fn left_because(file: &File) -> Option<&'static str> {
    match (file.reach, file.reason) {
        (Reach::Linked, _) => Some("a link leads to it, out of the given paths"),
        (Reach::Named, Some(Reason::HelmTemplate)) => Some("a template is no whole object"),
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

//! `--in-place`: each file is replaced whole, or not at all.

use std::fs;
use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use crd_conform::manifest::{Document, Source};
use k8s_rules::FieldPath;
use serde_json::Value;

use super::Log;
use super::edit::edit;
use super::object::Converter;
use super::syntax::{line_end, line_start, slice};
use crate::check::{Finding, Problem, printable};
use crate::input::Input;
use crate::project::Project;
use crate::repository::{Files, Listed, Reason, is_foreign};

pub(super) fn run(
    paths: &[PathBuf],
    converter: &Converter,
    log: &mut Log,
    out: &mut dyn Write,
) -> Result<()> {
    let inputs = Files::of(paths.to_vec()).list(&Project::load(None)?)?;
    if inputs.iter().any(|it| matches!(it.input, Input::Stdin)) {
        bail!("--in-place takes files and folders, not standard input");
    }
    for Listed {
        input,
        is_found,
        reason,
        ..
    } in &inputs
    {
        let name = printable(&input.name());
        let source = match input.read() {
            Ok(source) if *is_found && is_foreign(&source) => continue,
            Ok(source) => source,
            Err(_) if reason.is_some() => continue,
            Err(error) => {
                log.unreadable(&error, None);
                continue;
            }
        };
        match (input, reason) {
            (_, Some(Reason::HelmTemplate | Reason::KustomizePatch))
                if converter.may_concern(source.text()) =>
            {
                writeln!(
                    out,
                    "Left {name} for you to edit: a template or a patch is no whole object."
                )?;
            }
            (Input::File(path), None) => {
                let errors = log.errors;
                let edited = convert(path, &source, converter, log)?;
                log.stderr.flush().ok();
                if log.errors > errors {
                    writeln!(out, "Left {name} as it is.")?;
                } else if let Some(text) = edited {
                    replace(path, &text).with_context(|| format!("cannot write {name}"))?;
                    writeln!(out, "Converted {name}.")?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// The file's new text, if it has an object to convert and no error.
fn convert(
    path: &Path,
    source: &Source,
    converter: &Converter,
    log: &mut Log,
) -> Result<Option<String>> {
    let (text, errors) = (source.text(), log.errors);
    let (mut edited, mut copied, mut wanted) = (String::new(), 0, Vec::new());
    for document in source.documents() {
        let document = match document {
            Ok(document) => document,
            Err(error) => {
                log.unreadable(&error, Some(source));
                continue;
            }
        };
        let (conversion, mut problems) = converter.convert(&document);
        let new = conversion.map(|it| it.as_written);
        match new.as_ref().map(|new| rewrite(text, &document, new)) {
            Some(Some((range, new))) => {
                edited.extend([slice(text, copied..range.start), &new]);
                copied = range.end;
            }
            Some(None) => problems.push(not_editable("this document's layout cannot be kept")),
            None => {}
        }
        log.problems(problems, &document, source);
        wanted.push(new.unwrap_or(document.value));
    }
    if edited.is_empty() || log.errors > errors {
        return Ok(None);
    }
    edited += slice(text, copied..text.len());
    let reread = Source::new("", edited.as_str());
    let reread = reread.documents().map(|it| it.ok().map(|it| it.value));
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", source.name()))?;
    // What the reader left off is a byte-order mark.
    let mark = bytes
        .strip_suffix(text.as_bytes())
        .and_then(|it| str::from_utf8(it).ok());
    let cause = match mark {
        _ if !reread.eq(wanted.into_iter().map(Some)) => {
            "the edit would change other values too, as through an anchor"
        }
        Some(mark @ ("" | "\u{feff}")) => return Ok(Some(mark.to_owned() + &edited)),
        _ => "the file is not UTF-8",
    };
    log.write(
        source.name(),
        None,
        &Finding::new(not_editable(cause), None, None),
    );
    Ok(None)
}

fn not_editable(cause: &str) -> Problem {
    let message = format!("{cause}; convert it without --in-place");
    Problem::error("convert.not-editable", "", message)
}

/// The part of `text` that is to go, and what takes its place.
fn rewrite(text: &str, document: &Document<'_>, new: &Value) -> Option<(Range<usize>, String)> {
    let range = document.range().or_else(|| item_range(text, document))?;
    let old = slice(text, range.clone());
    // An item of a `List` starts in the middle of a line, and its other lines are indented to match.
    let column = if old.contains('\n') {
        range.start - line_start(text, range.start)
    } else {
        0
    };
    let is_crlf = old.contains("\r\n") && old.matches('\n').count() == old.matches("\r\n").count();
    let old = " ".repeat(column)
        + &if is_crlf {
            old.replace("\r\n", "\n")
        } else {
            old.to_owned()
        };
    let edited = edit(&old, &document.value, new)?;
    let edited = edited.get(column..)?;
    Some((
        range,
        if is_crlf {
            edited.replace('\n', "\r\n")
        } else {
            edited.to_owned()
        },
    ))
}

/// An item of a `List`, with the comment behind its last value.
fn item_range(text: &str, document: &Document<'_>) -> Option<Range<usize>> {
    let range = document.span(&FieldPath::default())?.value;
    let end = range.start + slice(text, range.clone()).trim_end().len();
    if !slice(text, end..text.len())
        .trim_start_matches([' ', '\t'])
        .starts_with('#')
    {
        return Some(range.start..end);
    }
    Some(range.start..end + slice(text, end..line_end(text, end)).trim_end().len())
}

/// A crash leaves the old file or the new one. A link stays a link.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize()?;
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        return Err(io::Error::new(
            io::ErrorKind::PermissionDenied,
            "the file is read-only",
        ));
    }
    let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    new.write_all(text.as_bytes())?;
    new.as_file().set_permissions(permissions)?;
    new.as_file().sync_all()?;
    new.persist(&path)?;
    Ok(())
}

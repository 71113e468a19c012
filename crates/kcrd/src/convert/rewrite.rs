//! The new text of one file, in which only the documents that change are edited.

use std::ops::Range;

use anyhow::{Context, Result};
use crd_conform::manifest::{Document, Source};
use k8s_rules::FieldPath;
use serde_json::Value;

use super::edit::edit;
use super::log::Log;
use super::replace::Replacement;
use super::syntax::{line_end, line_start, slice};
use super::tree::Item;
use crate::check::{Finding, Problem};

/// `items` are the documents of one file. `None` if none changes, or if `log` is told why one cannot.
pub(super) fn replacement(items: &[Item<'_>], log: &mut Log) -> Result<Option<Replacement>> {
    let Some(Item { file, .. }) = items.first() else {
        return Ok(None);
    };
    let (source, text, errors) = (&file.source, file.source.text(), log.errors);
    let (mut edited, mut copied) = (String::new(), 0);
    for Item { document, new, .. } in items {
        match new.as_ref().map(|new| rewrite(text, document, new)) {
            Some(Some((range, new))) => {
                edited.extend([slice(text, copied..range.start), &new]);
                copied = range.end;
            }
            Some(None) => {
                let problem = not_editable("this document's layout cannot be kept");
                log.problems(vec![problem], document, source);
            }
            None => {}
        }
    }
    if edited.is_empty() || log.errors > errors {
        return Ok(None);
    }
    edited += slice(text, copied..text.len());
    let reread = Source::new("", edited.as_str());
    let reread = reread.documents().flatten().map(|it| it.value);
    let old =
        std::fs::read(&file.path).with_context(|| format!("cannot read {}", source.name()))?;
    let cause = match old.strip_suffix(text.as_bytes()) {
        _ if !reread.eq(items.iter().map(|it| it.value().clone())) => {
            "the edit would change other values too, as through an anchor"
        }
        // What the reader left off is a byte-order mark.
        Some(mark @ (b"" | b"\xef\xbb\xbf")) => {
            return Ok(Some(Replacement {
                path: file.path.clone(),
                new: [mark, edited.as_bytes()].concat(),
                old,
            }));
        }
        _ => "the file is not UTF-8",
    };
    let finding = Finding::new(not_editable(cause), None, None);
    log.write(source.name(), None, &finding);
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
    let column = match old.contains('\n') {
        true => range.start - line_start(text, range.start),
        false => 0,
    };
    let is_crlf = old.contains("\r\n") && old.matches('\n').count() == old.matches("\r\n").count();
    let ending = if is_crlf { "\r\n" } else { "\n" };
    let old = " ".repeat(column) + &old.replace(ending, "\n");
    let edited = edit(&old, &document.value, new)?;
    Some((range, edited.get(column..)?.replace('\n', ending)))
}

/// An item of a `List`, with the comment behind its last value.
fn item_range(text: &str, document: &Document<'_>) -> Option<Range<usize>> {
    let range = document.span(&FieldPath::default())?.value;
    let end = range.start + slice(text, range.clone()).trim_end().len();
    let rest = slice(text, end..line_end(text, end)).trim_end();
    let comment = if rest.trim_start().starts_with('#') {
        rest
    } else {
        ""
    };
    Some(range.start..end + comment.len())
}

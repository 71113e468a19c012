//! Without `--in-place`: all documents as one YAML stream.

use std::io::Write;

use anyhow::Result;
use crd_conform::manifest::{Document, Source};
use k8s_rules::FieldPath;

use super::edit::edit;
use super::log::Log;
use super::object::{Conversion, Converter};
use super::syntax::{Syntax, slice};
use crate::repository::{Listed, note_left_out};

pub(super) fn run(
    inputs: &[Listed],
    converter: &Converter,
    log: &mut Log,
    out: &mut dyn Write,
) -> Result<()> {
    note_left_out(inputs);
    let mut writer = Writer {
        out,
        is_in_document: false,
    };
    for piece in inputs.iter().flat_map(Listed::pieces).flatten() {
        match piece {
            Ok(source) => writer.source(&source, converter, log)?,
            Err(error) => log.unreadable(&error, None),
        }
    }
    Ok(())
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    /// A comment that followed now could be taken for a line of a block scalar.
    is_in_document: bool,
}

impl Writer<'_> {
    fn source(&mut self, source: &Source, converter: &Converter, log: &mut Log) -> Result<()> {
        let (text, mut copied) = (source.text(), 0);
        for document in source.documents() {
            let document = match document {
                Ok(document) => document,
                Err(error) => {
                    log.unreadable(&error, Some(source));
                    continue;
                }
            };
            let (conversion, problems) = converter.convert(&document);
            let kept = kept_text(&document, conversion.as_ref()).zip(document.range());
            let (body, range) = match kept {
                Some(kept) => kept,
                None => {
                    let value = conversion.as_ref().map_or(&document.value, |it| &it.object);
                    let end = section_end(text, &document, copied);
                    (serde_saphyr::to_string(value)?, end..end)
                }
            };
            self.comments(slice(text, copied..range.start))?;
            copied = range.end;
            writeln!(self.out, "---")?;
            (body.lines()).try_for_each(|line| writeln!(self.out, "{line}"))?;
            self.is_in_document = true;
            log.problems(problems, &document, source);
        }
        self.comments(slice(text, copied..text.len()))
    }

    /// Writes the comments of a text whose documents are not copied as they stand.
    fn comments(&mut self, text: &str) -> Result<()> {
        for section in text.strip_prefix("---").unwrap_or(text).split("\n---") {
            let lines = section.lines().map(str::trim);
            let lines = lines.filter(|it| !it.is_empty() && *it != "...");
            let leading: Vec<&str> = lines.take_while(|it| it.starts_with('#')).collect();
            // The parser has a limit of depth, which the builder of the syntax relies on.
            let is_sound = |it: Source| matches!(it.documents().next(), Some(Ok(_)));
            let is_sound = section.contains('#') && is_sound(Source::new("", section));
            let syntax = is_sound.then(|| Syntax::of(section));
            let comments = syntax.flatten().map_or(leading, |it| {
                let ranges = it.comments.into_iter();
                ranges.map(|it| slice(section, it).trim_end()).collect()
            });
            for comment in comments {
                if std::mem::take(&mut self.is_in_document) {
                    writeln!(self.out, "---")?;
                }
                writeln!(self.out, "{comment}")?;
            }
        }
        Ok(())
    }
}

/// A document in block YAML keeps its text, comments included, as far as it can.
fn kept_text(document: &Document<'_>, conversion: Option<&Conversion>) -> Option<String> {
    let text = document
        .text()
        .filter(|it| !it.trim_start().starts_with('{'))?;
    let text = text.replace("\r\n", "\n");
    let Some(Conversion { as_written, .. }) = conversion else {
        return Some(text);
    };
    let edited = edit(&text, &document.value, as_written)?;
    let read = Source::new("", edited.as_str()).objects().ok()?;
    (read == std::slice::from_ref(as_written)).then_some(edited)
}

/// Where the next `---` after the document is, unless that is `known` from an earlier item of its list.
fn section_end(text: &str, document: &Document<'_>, known: usize) -> usize {
    let span = || Some(document.span(&FieldPath::default())?.value);
    let start = document.range().or_else(span).map_or(known, |it| it.start);
    if start < known {
        return known;
    }
    let length = slice(text, start..text.len()).find("\n---");
    length.map_or(text.len(), |it| start + it + 1)
}

//! From a field of a rendered object back to the place to edit.

use std::path::{Path, PathBuf};

use crd_conform::manifest::{Document, Source};
use k8s_rules::Segment;
use serde_json::Value;

use super::site::{Rendered, Site};
use super::unit::{Recipe, Unit};
use super::{patched, template};
use crate::repository::child;

/// What starts the comment that names a document's file.
pub(super) const MARK: &str = "# Source: ";

/// How far above its first key a document's mark is looked for.
const MARK_LINES: usize = 200;

/// One rendered document, and where it came from.
pub(crate) struct Origin<'a> {
    /// `None` for what was piped in.
    pub unit: Option<&'a Unit>,
    /// As the mark has it.
    file: Option<PathBuf>,
    rendered: Rendered<'a>,
}

impl<'a> Origin<'a> {
    pub(crate) fn of(unit: &'a Unit, document: &'a Document<'a>, source: &'a Source) -> Self {
        Self {
            unit: Some(unit),
            file: marked_file(document, source),
            rendered: Rendered {
                document,
                source,
                object: document.value.clone(),
            },
        }
    }

    /// For the output of `helm template`. `None` if the document does not name a template.
    pub(crate) fn of_piped(document: &'a Document<'a>, source: &'a Source) -> Option<Self> {
        let file = marked_file(document, source).filter(|it| template::is_in_a_chart(it))?;
        let text = Source::new("", document.text().unwrap_or_default());
        let object = text.documents().flatten().next().map(|it| it.value);
        Some(Self {
            unit: None,
            file: Some(file),
            rendered: Rendered {
                document,
                source,
                object: object.unwrap_or_default(),
            },
        })
    }

    /// `path` is as a finding has it, and empty for the whole object.
    pub(crate) fn site(&self, path: &str) -> Site {
        let field = segments(&self.rendered.object, path);
        match (self.unit.map(|it| (it, &it.recipe)), self.file.as_deref()) {
            (Some((unit, Recipe::Overlay(overlay))), file) => {
                let site = patched::site(&overlay.members, file, &self.rendered.object, &field);
                site.unwrap_or_else(|| Site::file(unit.file_name()))
            }
            (Some((_, Recipe::Chart(chart))), Some(file)) if template::is_in_a_chart(file) => {
                template::site(Some(&chart.path), file, &self.rendered, &field)
            }
            (Some((unit, _)), _) => Site::file(unit.file_name()),
            (None, file) => {
                let file = file.unwrap_or(Path::new(""));
                template::site(template::chart_of(file), file, &self.rendered, &field)
            }
        }
    }
}

fn marked_file(document: &Document<'_>, source: &Source) -> Option<PathBuf> {
    let above = (1..document.locate("").line).rev().take(MARK_LINES);
    let above = above.map_while(|it| source.line(it));
    let comments = above.take_while(|it| !it.starts_with("---"));
    // The first is the program's, and any other is the template's own.
    let file = comments.filter_map(|it| it.strip_prefix(MARK)).last()?;
    Some(file.trim_end().into())
}

/// The steps of `path` that `value` has, and the first that it lacks.
fn segments(mut value: &Value, mut path: &str) -> Vec<Segment> {
    let mut segments = Vec::new();
    while !path.is_empty() {
        let (is_bracketed, text) = match path.strip_prefix('[') {
            Some(text) => (true, text),
            None => (false, path.strip_prefix('.').unwrap_or(path)),
        };
        let after = |name: &str| match text.strip_prefix(name)? {
            rest if is_bracketed => rest.strip_prefix(']'),
            rest => (rest.is_empty() || rest.starts_with(['.', '['])).then_some(rest),
        };
        // A key may hold dots.
        let keys = value.as_object().into_iter().flat_map(|it| it.keys());
        let key = keys
            .filter(|it| after(it).is_some())
            .max_by_key(|it| it.len());
        let ends: &[char] = if is_bracketed { &[']'] } else { &['.', '['] };
        let name = key.map_or(text.split(ends).next().unwrap_or(text), String::as_str);
        let segment = match (value, name.parse()) {
            (Value::Array(_), Ok(index)) => Segment::Index(index),
            _ => Segment::Field(name.to_owned()),
        };
        let inner = child(value, &segment);
        segments.push(segment);
        match inner.zip(after(name)).filter(|it| it.1.len() < path.len()) {
            Some(next) => (value, path) = next,
            None => break,
        }
    }
    segments
}

//! The line of a Helm template that gave a field.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use crd_conform::manifest::Source;
use k8s_rules::Segment;
use serde_json::Value;
use walkdir::WalkDir;

use super::outline::{Line, outline, without_dashes};
use super::site::{Rendered, Site, Written, location};
use crate::paths::{real, shown};
use crate::project::CHART;
use crate::repository::{items, read_values};

/// How much of the working folder is searched for the chart of piped output.
const SEARCHED_DEPTH: usize = 6;
const SEARCHED_ENTRIES: usize = 50_000;

/// Whether a mark is Helm's: a chart's name, and a path that stays inside that chart.
pub(super) fn is_in_a_chart(file: &Path) -> bool {
    let folder = file.iter().nth(1).and_then(|it| it.to_str());
    file.components()
        .all(|it| matches!(it, Component::Normal(_)))
        && matches!(folder, Some("templates" | "charts" | "crds"))
}

/// The file that Helm names so, if `chart` is the folder that its first step stands for.
pub(super) fn file_in(chart: &Path, file: &Path) -> PathBuf {
    let (mut path, mut steps) = (chart.to_owned(), file.iter().skip(1).peekable());
    while steps.next_if(|it| *it == "charts").is_some()
        && let Some(name) = steps.next()
    {
        let source = name.to_str().and_then(|it| subchart(&path, it));
        path = source.unwrap_or_else(|| path.join("charts").join(name));
    }
    path.extend(steps);
    path
}

/// The folder of the subchart that Helm calls `name`, which is its alias or else its own name.
fn subchart(parent: &Path, name: &str) -> Option<PathBuf> {
    let described = |folder: &Path| read_values(&folder.join(CHART)).pop().unwrap_or_default();
    let description = described(parent);
    let mut dependencies = items(&description["dependencies"]).iter();
    let dependency = dependencies.find(|it| it.get("alias").unwrap_or(&it["name"]) == name);
    let name = dependency
        .and_then(|it| it["name"].as_str())
        .unwrap_or(name);
    let local = dependency.and_then(|it| it["repository"].as_str()?.strip_prefix("file://"));
    let unpacked = parent.join("charts").read_dir().into_iter().flatten();
    let unpacked = unpacked.flatten().map(|it| it.path());
    let mut folders = unpacked.chain(local.map(|it| real(&parent.join(it))));
    folders.find(|it| described(it)["name"] == name)
}

/// The only chart under the working folder that has the name with which `file` starts.
pub(super) fn chart_of(file: &Path) -> Option<&'static Path> {
    static CHARTS: LazyLock<HashMap<String, Vec<PathBuf>>> = LazyLock::new(|| {
        let is_seen = |it: &walkdir::DirEntry| {
            it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".")
        };
        let entries = WalkDir::new(".").max_depth(SEARCHED_DEPTH).into_iter();
        let entries = entries.filter_entry(is_seen).take(SEARCHED_ENTRIES);
        let mut charts: HashMap<String, Vec<PathBuf>> = HashMap::new();
        for entry in entries.flatten() {
            if entry.file_name() == CHART
                && entry.file_type().is_file()
                && let Ok(descriptions) = Source::open(entry.path()).and_then(|it| it.objects())
                && let Some(name) = descriptions.first().and_then(|it| it["name"].as_str())
            {
                let folders = charts.entry(name.to_owned()).or_default();
                folders.extend(entry.path().parent().map(real));
            }
        }
        charts
    });
    match CHARTS.get(file.iter().next()?.to_str()?)?.as_slice() {
        [only] => Some(only),
        _ => None,
    }
}

/// `file` is as Helm names it.
pub(super) fn site(
    chart: Option<&Path>,
    file: &Path,
    output: &Rendered<'_>,
    field: &[Segment],
) -> Site {
    let Some(chart) = chart else {
        return Site::file(file.display().to_string());
    };
    let file = file_in(chart, file);
    // A packaged subchart has no file here.
    let Some(template) = Written::open(&file) else {
        return Site::file(shown(&file));
    };
    let lines = outline(template.source.text());
    template.site(line_of(&lines, output, field).and_then(|it| location(it.number, it.column)))
}

/// The line with the field's keys above it, or else with those of its nearest ancestor.
fn line_of<'a>(
    lines: &'a [Line<'a>],
    output: &Rendered<'_>,
    field: &[Segment],
) -> Option<&'a Line<'a>> {
    let is_other_kind = |it: &&Line<'_>| {
        let kind = it.value.split(" #").next().unwrap_or_default();
        let kind = kind.trim().trim_matches(['"', '\'']);
        it.has_key && it.keys == ["kind"] && !kind.contains("{{") && output.object["kind"] != kind
    };
    let is_own_kind = |it: &&Line<'_>| it.keys == ["kind"] && !is_other_kind(it);
    let own: Vec<usize> = (lines.iter().filter(is_own_kind).map(|it| it.document)).collect();
    let whole = [Segment::Field("kind".into())];
    let field = if field.is_empty() { &whole } else { field };
    let mut ancestors = (1..=field.len()).rev().filter_map(|it| field.get(..it));
    ancestors.find_map(|field| {
        let keys = Vec::from_iter(field.iter().filter_map(Segment::name));
        let is_candidate = |it: &&Line<'_>| {
            it.has_key && it.keys == keys && (own.is_empty() || own.contains(&it.document))
        };
        let candidates: Vec<&Line<'_>> = lines.iter().filter(is_candidate).collect();
        let rendered = output
            .document
            .locate_field(&field.iter().cloned().collect());
        let rendered = output.source.line(rendered.line).map(without_dashes);
        let alike = candidates.iter().filter(|it| Some(it.text) == rendered);
        let mut places = Vec::new();
        places_of(&output.object, &keys, &mut Vec::new(), &mut places);
        match (candidates.as_slice(), Vec::from_iter(alike).as_slice()) {
            ([only], _) | (_, &[only]) => Some(*only),
            // Each line gave one field, so they are in the same order.
            _ if places.len() == candidates.len() => {
                let place = places.iter().position(|it| field.starts_with(it))?;
                candidates.get(place).copied()
            }
            _ => None,
        }
    })
}

/// Each path in `value` that has these keys, and any indexes between them.
fn places_of(value: &Value, keys: &[&str], path: &mut Vec<Segment>, found: &mut Vec<Vec<Segment>>) {
    let Some((key, rest)) = keys.split_first() else {
        return found.push(path.clone());
    };
    let mut enter = |segment: Segment, inner: &Value, keys: &[&str]| {
        path.push(segment);
        places_of(inner, keys, path, found);
        path.pop();
    };
    if let Value::Array(items) = value {
        for (index, item) in items.iter().enumerate() {
            enter(Segment::Index(index), item, keys);
        }
    } else if let Some(inner) = value.get(key) {
        enter(Segment::Field((*key).into()), inner, rest);
    }
}

//! A release's name, and its row in the Rust code.

use std::ops::Range;

use anyhow::{Context, Result, ensure};

use super::tree::Tree;
use crate::catalog::{Catalog, Release};

/// The numbers of a tag such as `v1.10.0`.
pub(super) fn number(tag: &str) -> Option<[u32; 3]> {
    let numbers = tag.strip_prefix('v')?.split('.').map(|it| it.parse().ok());
    numbers.collect::<Option<Vec<u32>>>()?.try_into().ok()
}

fn number_in(name: &str) -> Option<[u32; 3]> {
    number(name.split_once('-')?.1)
}

/// `kruise-v1.10.0` is `KruiseV1_10_0`, and `kruise-next` is `KruiseNext`.
pub(super) fn variant(name: &str) -> String {
    let words = name.split('-').map(super::field::capitalized);
    words.collect::<String>().replace('.', "_")
}

/// Where a release stands among the others of its operator. Each list has the nearest first.
pub(super) struct Place<'a> {
    pub name: &'a str,
    pub earlier: Vec<&'a Release>,
    pub later: Vec<&'a Release>,
}

impl<'a> Place<'a> {
    pub(super) fn of(catalog: &'a Catalog, operator: &str, name: &'a str) -> Result<Self> {
        let operator_of = |it: &'a Release| it.name.split('-').next().unwrap_or_default();
        let mut known: Vec<&str> = catalog.releases.iter().map(operator_of).collect();
        known.dedup();
        ensure!(
            known.contains(&operator),
            "unknown operator `{operator}`; the operators are {}",
            known.join(", ")
        );
        let age = |name: &str| number_in(name).unwrap_or([u32::MAX; 3]);
        let is_other = |it: &&'a Release| operator_of(it) == operator && it.name != name;
        let mut earlier: Vec<&Release> = catalog.releases.iter().filter(is_other).collect();
        earlier.sort_by_key(|it| age(&it.name));
        let later = earlier.split_off(earlier.partition_point(|it| age(&it.name) < age(name)));
        earlier.reverse();
        Ok(Self {
            name,
            earlier,
            later,
        })
    }

    pub(super) fn nearest(&self) -> Result<&'a Release> {
        let nearest = self.earlier.first().or(self.later.first());
        nearest
            .copied()
            .context("it is the operator's only release")
    }

    /// The options that limit something to this release, and to any that come after all of ours.
    pub(super) fn span(&self) -> String {
        let release = variant(self.name);
        let since = self.earlier.first().map(|_| format!("since = {release}"));
        let until = self.later.first().map(|_| format!("until = {release}"));
        Vec::from_iter(since.into_iter().chain(until)).join(", ")
    }
}

/// The file of rows with this release's in it, and that row. A new row is a copy of the nearest.
pub(super) fn insert(rows: &str, place: &Place, tree: &Tree) -> Result<(String, String)> {
    let (name, nearest) = (place.name, &place.nearest()?.name);
    let (model, at) = match find(rows, name) {
        Some(own) => (own.clone(), own),
        None => {
            let model = find(rows, nearest).with_context(|| format!("{nearest} has no row"))?;
            let at = if place.earlier.is_empty() {
                model.start
            } else {
                model.end
            };
            (model, at..at)
        }
    };
    let (charts, doc) = match number_in(name) {
        Some([major, minor, patch]) => (
            format!("Some(([{major}, {minor}], {patch}..={patch}))"),
            format!("The release `{name}`."),
        ),
        None => (
            "None".to_owned(),
            "A commit of upstream's main branch, which is not released.".to_owned(),
        ),
    };
    let kubernetes = tree.kubernetes().context("go.mod names no k8s.io/api")?;
    let mut row = format!("    /// {doc}\n    {} = Row {{\n", variant(name));
    for line in rows[model]
        .lines()
        .skip_while(|it| !it.ends_with("= Row {"))
        .skip(1)
    {
        let field = line.split(':').next().unwrap_or_default();
        row += &match field.trim() {
            "name" => format!("{field}: {name:?},\n"),
            "commit" => format!("{field}: {:?},\n", tree.commit),
            "charts" => format!("{field}: {charts},\n"),
            "kubernetes" => format!("{field}: {kubernetes},\n"),
            _ => format!("{line}\n"),
        };
    }
    Ok(([&rows[..at.start], &row, &rows[at.end..]].concat(), row))
}

/// The lines of a row, with its doc comment.
fn find(rows: &str, name: &str) -> Option<Range<usize>> {
    const END: &str = "\n    };\n";
    const FIRST: &str = "releases! {\n";
    let head = rows.find(&format!("    {} = Row {{", variant(name)))?;
    let after = |mark: &str| rows[..head].rfind(mark).map(|at| at + mark.len());
    let start = after(END).max(after(FIRST))?;
    Some(start..head + rows[head..].find(END)? + END.len())
}

//! The reading list: Go files whose behaviour no CRD shows.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use anyhow::Result;

use super::tree::{Tree, is_behaviour};
use crate::catalog::Catalog;

/// Prints the files that differ between two trees, by the kind that their path names.
pub(super) fn report(catalog: &Catalog, old: &Tree, new: &Tree, out: &mut dyn Write) -> Result<()> {
    let paths: BTreeSet<&String> = old.files.keys().chain(new.files.keys()).collect();
    let mut by_kind: BTreeMap<(bool, &str), Vec<String>> = BTreeMap::new();
    for path in paths.into_iter().filter(|it| is_behaviour(it)) {
        let change = match (old.files.get(path), new.files.get(path)) {
            (Some(old), Some(new)) if after_imports(old) == after_imports(new) => continue,
            (None, _) => "added",
            (_, None) => "removed",
            _ => "changed",
        };
        let letters = path.replace('_', "");
        let names = catalog.kinds.iter().map(|it| it.name);
        let named = names.filter(|it| letters.contains(&it.to_lowercase()));
        let kind = named.max_by_key(|it| it.len());
        let lines = by_kind.entry((kind.is_none(), kind.unwrap_or("Other files")));
        lines.or_default().push(format!("  {change:<7}  {path}"));
    }
    if by_kind.is_empty() {
        writeln!(out, "None.")?;
    }
    for ((_, kind), lines) in by_kind {
        writeln!(out, "{kind}\n{}", lines.join("\n"))?;
    }
    Ok(())
}

/// A Go file without its licence and its imports, whose changes are none of behaviour.
fn after_imports(file: &[u8]) -> String {
    let text = String::from_utf8_lossy(file);
    let imports = text.split_once("\nimport (");
    let rest = imports.and_then(|(_, rest)| rest.split_once("\n)"));
    rest.map_or(&*text, |(_, rest)| rest).to_owned()
}

//! The `diff` and `check` tasks: runs the comparisons and reports on them.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::catalog::{Catalog, Filter};
use crate::compare::{Comparison, Findings};
use crate::lock::Lock;
use crate::project::{Project, SCHEMAS};
use crate::{Outcome, generate, upstream};

pub(crate) fn run(
    project: &Project,
    catalog: &Catalog,
    upstream: Option<&Path>,
    out: &mut dyn Write,
) -> Result<Outcome> {
    let findings = compare(project, catalog, upstream, &Filter::default(), out)?;
    let current = catalog.current_crds();
    let stale = generate::stale_files(project, &current)?;
    for line in &stale {
        writeln!(out, "{line}")?;
    }
    if !stale.is_empty() {
        writeln!(out)?;
    }
    let folder = format!("{SCHEMAS}/");
    let mut rows: Vec<Row> = findings.iter().map(Row::of).collect();
    rows.push(Row {
        name: &folder,
        crds: current.len(),
        faults: (stale.len(), "stale"),
        source: "the Rust types",
    });
    table(&rows, out)
}

pub(crate) fn diff(
    project: &Project,
    catalog: &Catalog,
    upstream: Option<&Path>,
    filter: &Filter,
    out: &mut dyn Write,
) -> Result<Outcome> {
    let findings = compare(project, catalog, upstream, filter, out)?;
    table(&findings.iter().map(Row::of).collect::<Vec<_>>(), out)
}

/// Prints the differences. A file that does not match the lock is an error only after that, so
/// the output shows what an unpinned file would change.
fn compare(
    project: &Project,
    catalog: &Catalog,
    upstream: Option<&Path>,
    filter: &Filter,
    out: &mut dyn Write,
) -> Result<Vec<Findings>> {
    let fetched = project.fetched();
    let comparison = Comparison {
        project,
        catalog,
        upstream: upstream.or(fetched.is_dir().then_some(&fetched)),
        only_files: filter.file_names(catalog)?,
    };
    let releases = filter.releases(catalog)?;
    let lock = Lock::read(project, catalog)?;
    let (mut all, mut mismatches) = (Vec::new(), Vec::new());
    for release in releases {
        let mut findings = comparison.of(release, lock.pinned(release)?)?;
        for paragraph in &findings.differing {
            writeln!(out, "{}: {paragraph}\n", release.name)?;
        }
        mismatches.append(&mut findings.mismatches);
        all.extend((findings.compared > 0).then_some(findings));
    }
    upstream::ensure_locked(&mismatches)?;
    ensure!(
        !all.is_empty(),
        "none of the chosen releases has any of the chosen kinds"
    );
    Ok(all)
}

struct Row<'a> {
    name: &'a str,
    crds: usize,
    /// How many are wrong, and the word for it.
    faults: (usize, &'a str),
    source: &'a str,
}

impl<'a> Row<'a> {
    fn of(findings: &'a Findings) -> Self {
        Self {
            name: &findings.release,
            crds: findings.compared,
            faults: (findings.differing.len(), "different"),
            source: &findings.source,
        }
    }
}

fn table(rows: &[Row], out: &mut dyn Write) -> Result<Outcome> {
    writeln!(out, "{:<18}  CRDs  {:<12}  Compared with", "", "Result")?;
    for Row {
        name,
        crds,
        faults,
        source,
    } in rows
    {
        let result = match faults {
            (0, _) => "equal".to_owned(),
            (count, word) => format!("{count} {word}"),
        };
        writeln!(out, "{name:<18}  {crds:>4}  {result:<12}  {source}")?;
    }
    Ok(Outcome::clean_if(rows.iter().all(|row| row.faults.0 == 0)))
}

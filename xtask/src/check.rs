//! The `diff` and `check` tasks: runs the comparisons and reports on them.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use crd_conform::diff::{FailOn, Gate, Show};

use crate::catalog::{Catalog, Filter};
use crate::compare::{Comparison, Differing, Findings};
use crate::lock::Lock;
use crate::project::{Project, SCHEMAS};
use crate::{Outcome, files, generate, upstream};

/// What `diff` accepts and shows. `check` accepts nothing.
#[derive(Default, clap::Args)]
pub(crate) struct Terms {
    /// A YAML file of accepted differences, as `kcrd diff` takes; may be repeated
    #[arg(long, value_name = "FILE")]
    accept: Vec<PathBuf>,
    /// Write a new file with an entry for each difference, for you to give the reasons
    #[arg(long, value_name = "FILE")]
    write_accept: Option<PathBuf>,
    /// Which differences to show
    #[arg(long, value_name = "WHAT", default_value = "folded")]
    show: Shown,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Shown {
    /// Only those that are breaking and not accepted
    Breaking,
    /// All, with one line for the harmless list markers
    Folded,
    /// Each on its own line
    #[default]
    All,
}

pub(crate) fn run(
    project: &Project,
    catalog: &Catalog,
    upstream: Option<&Path>,
    out: &mut dyn Write,
) -> Result<Outcome> {
    let findings = compare(
        project,
        catalog,
        upstream,
        &Filter::default(),
        &Terms::default(),
        out,
    )?;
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
    terms: &Terms,
    out: &mut dyn Write,
) -> Result<Outcome> {
    let findings = compare(project, catalog, upstream, filter, terms, out)?;
    if let Some(path) = &terms.write_accept {
        let differing = findings.iter().flat_map(|release| &release.differing);
        let documents: Vec<_> = differing.map(|crd| crd.entries.as_str()).collect();
        files::create(path, &documents.join("---\n"))?;
    }
    table(&findings.iter().map(Row::of).collect::<Vec<_>>(), out)
}

/// Prints the differences. A file that does not match the lock is an error only after that, so
/// the output shows what an unpinned file would change.
fn compare(
    project: &Project,
    catalog: &Catalog,
    upstream: Option<&Path>,
    filter: &Filter,
    terms: &Terms,
    out: &mut dyn Write,
) -> Result<Vec<Findings>> {
    let fetched = project.fetched();
    let comparison = Comparison {
        project,
        catalog,
        upstream: upstream.or(fetched.is_dir().then_some(&fetched)),
        only_files: filter.file_names(catalog)?,
        gate: terms
            .accept
            .iter()
            .try_fold(Gate::new(FailOn::Any), Gate::accepting)?,
        show: match terms.show {
            Shown::Breaking => Show::Breaking,
            Shown::Folded => Show::Folded,
            Shown::All => Show::All,
        },
    };
    let releases = filter.releases(catalog)?;
    let lock = Lock::read(project, catalog)?;
    let (mut all, mut mismatches) = (Vec::new(), Vec::new());
    for release in releases {
        let mut findings = match lock.pinned(release) {
            Ok(pinned) => comparison.of(release, pinned)?,
            Err(reason) => {
                writeln!(out, "{reason}\n")?;
                all.push(Findings::unpinned(release));
                continue;
            }
        };
        for Differing { paragraph, .. } in &findings.differing {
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
            _ if *crds == 0 => "not pinned".to_owned(),
            (0, _) => "equal".to_owned(),
            (count, word) => format!("{count} {word}"),
        };
        writeln!(out, "{name:<18}  {crds:>4}  {result:<12}  {source}")?;
    }
    Ok(Outcome::clean_if(
        rows.iter().all(|row| row.faults.0 == 0 && row.crds > 0),
    ))
}

//! `kcrd diff`: compares two sets of anyone's CRDs.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use crd_conform::diff::{Crd, CrdSet, FailOn, Gate, Show};
use crd_conform::manifest::Source;
use kcrd_core::Release;

use crate::{Outcome, kinds, note};

const STDIN: &str = "-";

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kcrd diff released/crds config/crd/bases --accept accepted.yaml
  kcrd diff old.yaml new.yaml --show breaking --write-accept accepted.yaml
  kcrd diff kruise-v1.8.4 kruise-v1.9.0 --format markdown
  kubectl get crd -o yaml | kcrd diff - kruise-v1.9.0 --common

Exit codes: 0 passed, 1 failed on a difference, 2 could not run.")]
pub(crate) struct Args {
    /// What clients rely on: a file, a folder, - for standard input, or a release such as
    /// kruise-v1.8.4
    old: PathBuf,
    /// What replaces it, in the same forms
    new: PathBuf,
    /// Which differences give exit code 1
    #[arg(long, value_name = "WHAT", default_value = "breaking")]
    fail_on: Threshold,
    /// A YAML file of accepted differences, each with a reason; may be repeated
    ///
    /// accepted:
    ///   - kind: Widget
    ///     path: .spec.colour       # as the report prints it
    ///     subtree: true            # optional: also all below the path
    ///     version: v1              # optional
    ///     change: field-removed    # optional
    ///     reason: No release ever read it.
    #[arg(long, value_name = "FILE", verbatim_doc_comment)]
    accept: Vec<PathBuf>,
    /// Write a new file with an entry for each failing difference, for you to give the reasons
    #[arg(long, value_name = "FILE")]
    write_accept: Option<PathBuf>,
    /// Which differences to show
    #[arg(long, value_name = "WHAT", default_value = "folded")]
    show: Shown,
    /// Compare only this kind or CRD name; may be repeated
    #[arg(long = "kind", value_name = "NAME")]
    kinds: Vec<String>,
    /// Compare only the CRDs that both sides have
    #[arg(long)]
    common: bool,
    /// How to write the report
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Threshold {
    /// Those that may break a client of OLD
    Breaking,
    /// All of them
    Any,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Shown {
    /// Only those that are breaking and not accepted
    Breaking,
    /// All, with one line for the harmless list markers
    Folded,
    /// Each on its own line
    All,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    ensure!(
        args.old != Path::new(STDIN) || args.new != Path::new(STDIN),
        "only one side can be standard input"
    );
    let gate = Gate::new(match args.fail_on {
        Threshold::Breaking => FailOn::Breaking,
        Threshold::Any => FailOn::Any,
    });
    let gate = args.accept.iter().try_fold(gate, Gate::accepting)?;
    let (mut old, mut new) = (read(&args.old)?, read(&args.new)?);
    if !args.kinds.is_empty() {
        keep_kinds(&args.kinds, &mut old, &mut new)?;
    }
    if args.common {
        keep_common(&mut old, &mut new)?;
    }
    let report = gate.compare(&old, &new);
    if let Some(path) = &args.write_accept {
        // An existing file may hold reasons that somebody wrote.
        File::create_new(path)
            .and_then(|mut file| file.write_all(report.to_acceptances().as_bytes()))
            .with_context(|| format!("cannot create {}", path.display()))?;
    }
    let report = report.showing(match args.show {
        Shown::Breaking => Show::Breaking,
        Shown::Folded => Show::Folded,
        Shown::All => Show::All,
    });
    match args.format {
        Format::Text => write!(out, "{report}")?,
        Format::Markdown => write!(out, "{}", report.to_markdown())?,
        Format::Json => writeln!(out, "{}", serde_json::to_string_pretty(&report)?)?,
    }
    Ok(if report.passed {
        Outcome::Clean
    } else {
        Outcome::Findings
    })
}

fn read(side: &Path) -> Result<CrdSet> {
    let name = side.to_string_lossy();
    if name == STDIN {
        return Ok(CrdSet::from_source(&Source::read(
            "standard input",
            io::stdin(),
        )?)?);
    }
    let release = name.parse::<Release>();
    if side.try_exists().unwrap_or(true) {
        if release.is_ok() {
            note(format_args!(
                "note: reading ./{name}, not the built-in release of that name"
            ));
        }
        return Ok(CrdSet::read(side)?);
    }
    let release = release.with_context(|| format!("{name} is no file or folder"))?;
    Ok(CrdSet::new(
        kinds().filter_map(|kind| kind.crd_for(release)),
    )?)
}

fn keep_kinds(names: &[String], old: &mut CrdSet, new: &mut CrdSet) -> Result<()> {
    let mut kept = BTreeSet::new();
    for name in names {
        let named = |crd: &&Crd| {
            let (plural, _) = crd.name().split_once('.').unwrap_or_default();
            [crd.kind(), plural, crd.name()]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(name))
        };
        let found = crd_names(old.iter().chain(new.iter()).filter(named));
        ensure!(!found.is_empty(), "neither side has the kind {name:?}");
        kept.extend(found);
    }
    keep(&kept, [old, new]);
    Ok(())
}

fn keep_common(old: &mut CrdSet, new: &mut CrdSet) -> Result<()> {
    let common = &crd_names(old.iter()) & &crd_names(new.iter());
    ensure!(!common.is_empty(), "the two sides have no CRD in common");
    keep(&common, [old, new]);
    Ok(())
}

fn crd_names<'a>(crds: impl Iterator<Item = &'a Crd>) -> BTreeSet<String> {
    crds.map(|crd| crd.name().to_owned()).collect()
}

fn keep(names: &BTreeSet<String>, sides: [&mut CrdSet; 2]) {
    for side in sides {
        side.retain(|crd| names.contains(crd.name()));
    }
}

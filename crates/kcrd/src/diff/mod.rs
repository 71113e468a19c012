//! `kcrd diff`: compares two sets of anyone's CRDs, or a cluster's with their release.

mod objects;
mod side;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use crd_conform::diff::{Change, CrdSet, CrdStructure, FailOn, Gate, Report, Show};
use kcrd_core::Release;
use serde::Serialize;

use crate::Outcome;
use crate::check::escaped_json;
use crate::input::refuse_second_stdin;
use crate::project::Project;
use crate::render::Rendering;
use crate::repository::Files;
use crate::settings::Settings;
use objects::{Judge, Objects};
use side::Side;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kubectl get crd -o yaml | kcrd diff -
  kcrd diff kruise-v1.9.0 kruise-next --objects deploy
  kcrd diff --render charts/kruise kruise-v1.8.4
  kcrd diff released/crds config/crd/bases --accept accepted.yaml
  kcrd diff old.yaml new.yaml --show breaking --write-accept accepted.yaml

Exit codes: 0 passed, 1 failed on a difference or an object, 2 could not run.")]
pub(crate) struct Args {
    /// What clients rely on: a file, a folder, - for standard input, or a release such as
    /// kruise-v1.8.4
    old: PathBuf,
    /// What replaces it, in the same forms. Without it, OLD is compared with the nearest release of
    /// each operator
    new: Option<PathBuf>,
    /// Name the objects in this file or folder that pass under OLD, and that NEW refuses or prunes.
    /// Only those give exit code 1; may be repeated
    #[arg(long, value_name = "PATH", requires = "new")]
    #[arg(conflicts_with_all = ["fail_on", "write_accept"])]
    objects: Vec<PathBuf>,
    #[command(flatten)]
    rendering: Rendering,
    #[command(flatten)]
    settings: Settings,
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
    /// Which differences to show [default: folded, or none with --objects]
    #[arg(long, value_name = "WHAT")]
    show: Option<Shown>,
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
    /// All, with one line for a change that repeats and one for the harmless list markers
    Folded,
    /// Each on its own line
    All,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

/// All that a run found. It serializes as the JSON report.
#[derive(Serialize)]
struct Findings {
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    releases: Vec<Named>,
    #[serde(skip_serializing_if = "Option::is_none")]
    objects: Option<Objects>,
}

/// The release that one operator's CRDs were compared with.
#[derive(Serialize)]
struct Named {
    release: Release,
    exact: bool,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    let sides = [&args.old].into_iter().chain(&args.new);
    refuse_second_stdin(sides.chain(&args.objects))?;
    let gate = Gate::new(match args.fail_on {
        Threshold::Breaking => FailOn::Breaking,
        Threshold::Any => FailOn::Any,
    });
    let gate = args.accept.iter().try_fold(gate, Gate::accepting)?;
    let project = args.rendering.project(&args.settings)?;
    let (old, new) = args.sides(&project)?;
    let mut report = gate.compare_with(&old.crds, &new.crds, side::review([&old, &new]));
    if let Some(path) = &args.write_accept {
        create(path, &report.to_acceptances())
            .with_context(|| format!("cannot create {}", path.display()))?;
    }
    let objects = args.judge_objects([&old, &new], &project)?;
    if let Some(objects) = &objects {
        report.passed = objects.broken == 0;
    }
    let releases = old.releases.iter().filter(|_| args.new.is_none());
    let findings = Findings {
        releases: releases.map(|it| Named::new(*it, &report)).collect(),
        report: report.showing(match args.show {
            Some(Shown::Breaking) => Show::Breaking,
            Some(Shown::Folded) | None => Show::Folded,
            Some(Shown::All) => Show::All,
        }),
        objects,
    };
    let has_differences = args.show.is_some() || findings.objects.is_none();
    findings.write(args.format, has_differences, out)?;
    Ok(match findings.report.passed {
        true => Outcome::Clean,
        false => Outcome::Findings,
    })
}

impl Args {
    fn judge_objects(&self, sides: [&Side; 2], project: &Project) -> Result<Option<Objects>> {
        if self.objects.is_empty() {
            return Ok(None);
        }
        let files = Files::of(self.objects.clone());
        let clusters = self.rendering.clusters(&files, project)?;
        let listed = files.list(project)?.into_iter();
        let overlays = listed.filter_map(|it| Some((it.input.name(), it.overlays?)));
        let [old, new] = sides.map(|it| Judge::new(it, &self.settings, project));
        Objects::judge(&clusters, &overlays.collect(), &[old?, new?], project).map(Some)
    }

    /// With one side, its releases are the old one, so that what a cluster lacks is breaking.
    fn sides(&self, project: &Project) -> Result<(Side, Side)> {
        let rendered_with = Some(project).filter(|it| self.rendering.is_on(it));
        let first = Side::read(&self.old, rendered_with)?;
        let (mut old, mut new) = match &self.new {
            Some(new) => (first, Side::read(new, rendered_with)?),
            None => (Side::nearest_to(&first)?, first),
        };
        side::align(&mut old, &mut new)?;
        if !self.kinds.is_empty() {
            keep_kinds(&self.kinds, &mut old.crds, &mut new.crds)?;
        }
        if self.common {
            keep_common(&mut old.crds, &mut new.crds)?;
        }
        if self.new.is_none() {
            let has_crds = |it: &Release| {
                old.crds
                    .iter()
                    .any(|crd| it.groups().contains(&crd.group()))
            };
            old.releases.retain(has_crds);
        }
        Ok((old, new))
    }
}

impl Findings {
    fn write(&self, format: Format, has_differences: bool, out: &mut dyn Write) -> Result<()> {
        let mut objects = Vec::new();
        self.objects
            .iter()
            .try_for_each(|it| it.write(&mut objects))?;
        let objects = String::from_utf8(objects)?;
        let names: String = self.releases.iter().map(|it| format!("{it}\n")).collect();
        let differences = match format {
            Format::Json => {
                let text = serde_json::to_string_pretty(self)?;
                return Ok((text.lines()).try_for_each(|it| writeln!(out, "{}", escaped_json(it)))?);
            }
            _ if !has_differences => self.report.summary() + "\n",
            Format::Text => self.report.to_string(),
            Format::Markdown => self.report.to_markdown(),
        };
        write!(out, "{names}{differences}")?;
        // An indented block stays text in Markdown, whatever it holds.
        let indent = if format == Format::Markdown {
            "    "
        } else {
            ""
        };
        for (number, line) in objects.lines().enumerate() {
            let gap = if number == 0 { "\n" } else { "" };
            writeln!(out, "{gap}{indent}{line}")?;
        }
        Ok(())
    }
}

impl Named {
    /// A CRD's own labels and annotations do not make it another release's.
    fn new(release: Release, report: &Report) -> Self {
        let differences = report.differences.iter();
        let differences = differences.filter(|it| it.change != Change::Metadata);
        let mut names = differences.filter_map(|it| it.crd.split_once('.'));
        let exact = !names.any(|(_, group)| release.groups().contains(&group));
        Self { release, exact }
    }
}

impl std::fmt::Display for Named {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let verb = if self.exact { "are" } else { "are nearest to" };
        write!(
            f,
            "The CRDs of {} {verb} {}.",
            self.release.operator(),
            self.release
        )
    }
}

/// Writes the whole file or none. One that exists may hold reasons that somebody wrote, and stays.
fn create(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new().make_in(folder, |it| File::create_new(it))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path)?;
    Ok(())
}

fn keep_kinds(names: &[String], old: &mut CrdSet, new: &mut CrdSet) -> Result<()> {
    let mut kept = BTreeSet::new();
    for name in names {
        let named = |crd: &&CrdStructure| {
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

fn crd_names<'a>(crds: impl Iterator<Item = &'a CrdStructure>) -> BTreeSet<String> {
    crds.map(|crd| crd.name().to_owned()).collect()
}

fn keep(names: &BTreeSet<String>, sides: [&mut CrdSet; 2]) {
    for side in sides {
        side.retain(|crd| names.contains(crd.name()));
    }
}

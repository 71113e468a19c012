//! `kcrd check`, as a process.
//!
//! Two environment variables add other programs, which the project does not build, to the same run:
//!
//! - `KCRD_BASELINE` is the path of an earlier `kcrd`.
//! - `KCRD_PEERS` has a command on each line, split at spaces. `{manifests}` stands for the folder to
//!   check, `{crds}` for a folder with the CRDs, and `{schemas}` for the output of `kcrd schema`:
//!
//! ```text
//! /opt/bin/kubeconform -summary -schema-location {schemas}/{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json {manifests}
//! /opt/bin/kubectl-validate --local-crds {crds} {manifests}
//! ```
//!
//! Cargo runs a benchmark in its crate's folder, so give absolute paths.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, io, thread};

use anyhow::{Context, Result, ensure};
use crd_conform::manifest::{Source, find_files};
use rayon::prelude::*;
use serde_json::Value;
use wait4::Wait4;

use crate::common::{heading, row};
use crate::corpus::{self, Corpus, MANIFESTS, Shape};
use crate::medians;

/// Makes this program the baseline: a process that reads a folder as kcrd does, and judges nothing.
pub(crate) const ONLY_PARSE: &str = "--only-parse";

pub(crate) fn only_parse(folder: &str) -> Result<()> {
    let counts = find_files(folder)
        .into_par_iter()
        .with_max_len(1)
        .map(|file| {
            let mut count = 0;
            for document in Source::open(file?)?.documents() {
                count += usize::from(std::hint::black_box(document?).value.is_object());
            }
            Ok(count)
        });
    print!("{}", counts.sum::<Result<usize>>()?);
    Ok(())
}

pub(crate) fn run() -> Result<()> {
    let kcrd = build_kcrd()?;
    against_parsing(&kcrd)?;
    against_others(&kcrd)?;
    small_files(&kcrd)?;
    scaling(&kcrd)?;
    neighbours(&kcrd)?;
    together(&kcrd)
}

fn against_parsing(kcrd: &Path) -> Result<()> {
    heading("kcrd check on 10,000 manifests in 100 files, all layers");
    let corpus = Corpus::new(10_000, Shape::Files)?;
    let (mut peak, mut busy_cores) = (0_f64, 0_f64);
    let mut checking = || {
        let run = check(kcrd, &corpus)?;
        peak = peak.max(run.peak_mib);
        busy_cores = busy_cores.max(run.cpu / run.wall);
        Ok(run.cpu)
    };
    let parse = |threads: usize| {
        let mut command = bare(&env::current_exe()?);
        command.env("RAYON_NUM_THREADS", threads.to_string());
        let run = Run::of(command.arg(ONLY_PARSE).arg(corpus.path()))?;
        let count = &run.output;
        ensure!(*count == corpus.manifests.to_string(), "parsed {count}");
        Ok(run.cpu)
    };
    let cores = thread::available_parallelism()?.get();
    let [checking, parsing, one_thread] =
        medians(15, [&mut checking, &mut || parse(cores), &mut || parse(1)])?;
    row(
        "CPU time, against only parsing",
        checking / parsing,
        1.5,
        format_args!(
            "{checking:.3} of {parsing:.3} s; {busy_cores:.1} of {cores} cores busy; \
             {:.2} against one thread",
            checking / one_thread
        ),
    );
    row("Peak memory in MiB", peak, 30.0, format_args!("resident"));
    Ok(())
}

fn against_others(kcrd: &Path) -> Result<()> {
    let peers = env::var("KCRD_PEERS").unwrap_or_default();
    let baseline = env::var_os("KCRD_BASELINE").map(PathBuf::from);
    if peers.trim().is_empty() && baseline.is_none() {
        return Ok(());
    }
    heading("CPU time for the same manifests, against other programs");
    let corpus = Corpus::new(10_000, Shape::Files)?;
    let mut ours = || Ok(check(kcrd, &corpus)?.cpu);
    if let Some(baseline) = baseline {
        let [ours, theirs] = medians(31, [&mut ours, &mut || Ok(check(&baseline, &corpus)?.cpu)])?;
        row(
            "The earlier kcrd",
            ours / theirs,
            0.8,
            format_args!("{ours:.3} of {theirs:.3} s"),
        );
    }
    let (crds, schemas) = (tempfile::tempdir()?, tempfile::tempdir()?);
    fs::write(
        crds.path().join("crds.yaml"),
        Run::of(bare(kcrd).arg("print").stderr(Stdio::null()))?.output,
    )?;
    Run::of(bare(kcrd).args(["schema", "--out"]).arg(schemas.path()))?;
    let places = [
        ("{manifests}", corpus.path()),
        ("{crds}", crds.path()),
        ("{schemas}", schemas.path()),
    ];
    let fill = |word: &str| {
        let replace = |word: String, (name, path): &(&str, &Path)| {
            word.replace(name, &path.to_string_lossy())
        };
        places.iter().fold(word.to_owned(), replace)
    };
    for line in peers.lines() {
        let mut words = line.split_whitespace().map(fill);
        let Some(program) = words.next().map(PathBuf::from) else {
            continue;
        };
        let (arguments, mut last_line) = (Vec::from_iter(words), String::new());
        let mut theirs = || {
            let run = Run::of(bare(&program).args(&arguments))?;
            // Each program can see one of the faults, so a clean run has not read the manifests.
            ensure!(
                run.code == Some(1),
                "`{line}` ended with {:?}, not 1",
                run.code
            );
            last_line = run
                .output
                .lines()
                .last()
                .unwrap_or_default()
                .chars()
                .take(100)
                .collect();
            Ok(run.cpu)
        };
        let [ours, theirs] = medians(3, [&mut ours, &mut theirs])?;
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        row(
            &name,
            ours / theirs,
            0.25,
            format_args!("{ours:.3} of {theirs:.3} s; it said {last_line:?}"),
        );
    }
    Ok(())
}

fn small_files(kcrd: &Path) -> Result<()> {
    heading("kcrd check on one small file, against kcrd --version");
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("manifest.yaml");
    for (kind, manifest) in MANIFESTS {
        fs::write(&path, manifest)?;
        let mut checking = || {
            let run = Run::of(bare(kcrd).arg("check").arg(&path))?;
            let clean = "Checked 1 object in 1 file: 0 errors, 0 warnings.";
            ensure!(run.output.trim().ends_with(clean), "{kind}: {}", run.output);
            Ok(run.wall * 1e3)
        };
        let mut starting = || Ok(Run::of(bare(kcrd).arg("--version"))?.wall * 1e3);
        let [checking, starting] = medians(201, [&mut checking, &mut starting])?;
        let detail = format_args!("{checking:.2} of {starting:.2} ms");
        row(kind, checking / starting, 5.0, detail);
    }
    Ok(())
}

fn scaling(kcrd: &Path) -> Result<()> {
    heading("kcrd check on 100,000 manifests, against 10,000");
    let cores = thread::available_parallelism()?;
    for (name, shape) in [
        ("As more files", Shape::Files),
        ("As one stream on standard input", Shape::Stream),
        ("As one List", Shape::List),
    ] {
        let (small, large) = (Corpus::new(10_000, shape)?, Corpus::new(100_000, shape)?);
        let (mut peak, mut busy_cores) = (0_f64, 0_f64);
        let mut long = || {
            let run = check(kcrd, &large)?;
            peak = peak.max(run.peak_mib);
            busy_cores = busy_cores.max(run.cpu / run.wall);
            Ok(run.wall)
        };
        let [large, small] = medians(3, [&mut long, &mut || Ok(check(kcrd, &small)?.wall)])?;
        let detail = format_args!(
            "{large:.2} of {small:.2} s; {busy_cores:.1} of {cores} cores busy; {peak:.0} MiB"
        );
        row(name, large / small, 11.0, detail);
    }
    Ok(())
}

fn neighbours(kcrd: &Path) -> Result<()> {
    heading("kcrd check on 10,000 SidecarSets with one sidecar and its volumes, against 1,000");
    for (name, is_one_set) in [
        ("--together, all for the same pods", false),
        ("--base, all of one name", true),
    ] {
        let [small, large] = [1000, 10_000].map(|it| corpus::sidecar_sets(it, is_one_set));
        let (small, large) = (small?, large?);
        let time = |input: &Path, count: usize| {
            let mut command = bare(kcrd);
            command.args(["check", "--max-errors=0"]).arg(input);
            match is_one_set {
                true => command.arg("--base").arg(input),
                false => command.arg("--together"),
            };
            let run = Run::of(&mut command)?;
            ensure!(
                run.output.contains(&format!("Checked {count} objects")),
                "{:.500}",
                run.output
            );
            Ok(run.cpu)
        };
        let [large, small] = medians(
            3,
            [&mut || time(large.path(), 10_000), &mut || {
                time(small.path(), 1000)
            }],
        )?;
        row(
            name,
            large / small,
            11.0,
            format_args!("{large:.2} of {small:.2} s"),
        );
    }
    Ok(())
}

fn together(kcrd: &Path) -> Result<()> {
    heading("kcrd check --together on 1,000 SidecarSets and 10,000 workloads");
    let input = corpus::cluster(1000)?;
    let mut peak = 0_f64;
    let mut checking = || {
        let run = Run::of(bare(kcrd).args(["check", "--together"]).arg(input.path()))?;
        let clean = "Checked 11000 objects in 1 file: 0 errors, 0 warnings.";
        ensure!(run.output.trim().ends_with(clean), "{:.500}", run.output);
        peak = peak.max(run.peak_mib);
        Ok(run.wall)
    };
    let [seconds] = medians(3, [&mut checking])?;
    row("Seconds", seconds, 10.0, format_args!("{peak:.0} MiB"));
    Ok(())
}

fn check(kcrd: &Path, corpus: &Corpus) -> Result<Run> {
    let mut command = bare(kcrd);
    let run = Run::of(corpus.feed(command.args(["check", "--format=json"]))?)?;
    corpus.verify(&run.output)?;
    Ok(run)
}

/// Cargo's library path would slow each start, and so flatter the ratio for a small file.
fn bare(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_remove("LD_LIBRARY_PATH");
    command
}

/// What a process printed and cost. Times are in seconds.
struct Run {
    output: String,
    code: Option<i32>,
    wall: f64,
    cpu: f64,
    peak_mib: f64,
}

impl Run {
    fn of(command: &mut Command) -> Result<Self> {
        let start = Instant::now();
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let output = io::read_to_string(child.stdout.take().context("no pipe")?)?;
        let ended = child.wait4()?;
        let usage = ended.rusage;
        Ok(Self {
            output,
            code: ended.status.code(),
            wall: start.elapsed().as_secs_f64(),
            cpu: (usage.utime + usage.stime).as_secs_f64(),
            peak_mib: usage.maxrss as f64 / f64::from(1 << 20),
        })
    }
}

/// Cargo gives a benchmark only the programs of its own package.
pub(crate) fn build_kcrd() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--package=kcrd"]);
    let run = Run::of(cargo.arg("--message-format=json-render-diagnostics"))?;
    let messages = serde_json::Deserializer::from_str(&run.output).into_iter::<Value>();
    let mut programs = messages.filter_map(|it| it.ok()?["executable"].as_str().map(PathBuf::from));
    programs.next().context("kcrd did not build")
}

//! `kcrd check`, as a process.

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
use crate::corpus::{Corpus, MANIFESTS};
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
    small_files(&kcrd)?;
    scaling(&kcrd)
}

fn against_parsing(kcrd: &Path) -> Result<()> {
    heading("kcrd check on 10,000 manifests in 100 files, all layers");
    let corpus = Corpus::new(10_000, 100)?;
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

fn small_files(kcrd: &Path) -> Result<()> {
    heading("kcrd check on one small file, against kcrd --version");
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("manifest.yaml");
    for (kind, manifest) in MANIFESTS {
        fs::write(&path, manifest)?;
        let mut checking = || {
            let run = Run::of(bare(kcrd).arg("check").arg(&path))?;
            let clean = "Checked 1 object in 1 file: 0 errors, 0 warnings.";
            ensure!(run.output.trim() == clean, "{kind}: {}", run.output);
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
    for (name, few, many) in [("As more files", 100, 1000), ("As one long stream", 1, 1)] {
        let (small, large) = (Corpus::new(10_000, few)?, Corpus::new(100_000, many)?);
        let wall = |corpus| Ok(check(kcrd, corpus)?.wall);
        let [large, small] = medians(3, [&mut || wall(&large), &mut || wall(&small)])?;
        let detail = format_args!("{large:.2} of {small:.2} s");
        row(name, large / small, 11.0, detail);
    }
    Ok(())
}

fn check(kcrd: &Path, corpus: &Corpus) -> Result<Run> {
    let mut command = bare(kcrd);
    let run = Run::of(command.args(["check", "--format=json"]).arg(corpus.path()))?;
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
    wall: f64,
    cpu: f64,
    peak_mib: f64,
}

impl Run {
    fn of(command: &mut Command) -> Result<Self> {
        let start = Instant::now();
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let output = io::read_to_string(child.stdout.take().context("no pipe")?)?;
        let usage = child.wait4()?.rusage;
        Ok(Self {
            output,
            wall: start.elapsed().as_secs_f64(),
            cpu: (usage.utime + usage.stime).as_secs_f64(),
            peak_mib: usage.maxrss as f64 / f64::from(1 << 20),
        })
    }
}

/// Cargo gives a benchmark only the programs of its own package.
fn build_kcrd() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--package=kcrd"]);
    let run = Run::of(cargo.arg("--message-format=json-render-diagnostics"))?;
    let messages = serde_json::Deserializer::from_str(&run.output).into_iter::<Value>();
    let mut programs = messages.filter_map(|it| it.ok()?["executable"].as_str().map(PathBuf::from));
    programs.next().context("kcrd did not build")
}

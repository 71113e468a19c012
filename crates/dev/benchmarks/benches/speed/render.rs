//! `kcrd check --render` on 50 overlays, against the builds that it starts. It needs kustomize on
//! the `PATH`, and Linux, whose `/proc` tells a process's own CPU time from its children's.
//!
//! `KCRD` is the path of a `kcrd` to measure in place of a new release build.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, io, thread};

use anyhow::{Context, Result, ensure};

use crate::check::build_kcrd;
use crate::common::{heading, row};
use crate::corpus::MANIFESTS;

const OVERLAYS: usize = 50;

pub(crate) fn run() -> Result<()> {
    heading("kcrd check --render on 50 overlays");
    let has_kustomize = Command::new("kustomize").arg("version").output().is_ok();
    if !has_kustomize || !cfg!(target_os = "linux") {
        println!("  Not measured: it needs kustomize on the PATH, and Linux.");
        return Ok(());
    }
    let kcrd = env::var_os("KCRD").map_or_else(build_kcrd, |it| Ok(PathBuf::from(it)))?;
    let repository = tempfile::tempdir()?;
    write_repository(repository.path())?;
    let runs = (0..5).map(|_| Times::of(&kcrd, repository.path()));
    let mut runs: Vec<Times> = runs.collect::<Result<_>>()?;
    runs.sort_by(|a, b| (a.own / a.builds).total_cmp(&(b.own / b.builds)));
    let Times { own, builds, wall } = runs.swap_remove(2);
    let detail = format_args!("{own:.2} of {builds:.2} s");
    row("CPU time, against the builds'", own / builds, 0.1, detail);
    let cores = thread::available_parallelism()?;
    let detail = format_args!("{wall:.2} of {builds:.2} s, on {cores} cores");
    row(
        "Wall time, against their CPU time",
        wall / builds,
        0.75,
        detail,
    );
    Ok(())
}

/// One base with an object of each kind, which each overlay moves, labels and patches.
fn write_repository(root: &Path) -> Result<()> {
    let write = |folder: &str, name: &str, text: &str| {
        fs::create_dir_all(root.join(folder))?;
        fs::write(root.join(folder).join(name), text)
    };
    write(
        "base",
        "all.yaml",
        &MANIFESTS.map(|it| it.1).join("\n---\n"),
    )?;
    write("base", "kustomization.yaml", "resources: [all.yaml]")?;
    for number in 0..OVERLAYS {
        let folder = format!("overlays/team-{number}");
        let kustomization = format!(
            "resources: [../../base]\nlabels: [{{pairs: {{team: t{number}}}}}]\n\
             patches: [{{path: size.yaml, target: {{kind: CloneSet}}}}]\n"
        );
        write(&folder, "kustomization.yaml", &kustomization)?;
        let patch = format!(
            "- {{op: add, path: /spec/replicas, value: {}}}",
            10 + number
        );
        write(&folder, "size.yaml", &patch)?;
    }
    Ok(())
}

/// In seconds.
struct Times {
    own: f64,
    builds: f64,
    wall: f64,
}

impl Times {
    fn of(kcrd: &Path, repository: &Path) -> Result<Self> {
        let start = Instant::now();
        let mut command = Command::new(kcrd);
        command.args(["check", "--render", "."]);
        let mut child = command
            .current_dir(repository)
            .stdout(Stdio::piped())
            .spawn()?;
        let output = io::read_to_string(child.stdout.take().context("no pipe")?)?;
        let wall = start.elapsed().as_secs_f64();
        // Its output has ended, and until it is waited for, the kernel keeps its accounts.
        let stat = fs::read_to_string(format!("/proc/{}/stat", child.id()))?;
        let checked = format!("Checked {} objects", OVERLAYS * MANIFESTS.len());
        ensure!(
            child.wait()?.success() && output.contains(&checked),
            "{output:.500}"
        );

        // After the name: user and system time in hundredths, its own and then its children's.
        let fields = stat
            .rsplit(')')
            .next()
            .unwrap_or_default()
            .split_whitespace();
        let ticks: Vec<f64> = fields
            .skip(11)
            .take(4)
            .map(str::parse)
            .collect::<Result<_, _>>()?;
        let (own, builds) = ticks.split_at_checked(2).context("no times")?;
        let [own, builds] = [own, builds].map(|it| it.iter().sum::<f64>() / 100.0);
        Ok(Self { own, builds, wall })
    }
}

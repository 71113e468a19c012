//! Runs tests, or any command, against a real, temporary cluster.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use anyhow::{Context, Result, ensure};
use kcrd_core::Release;

use crate::cluster::Cluster;
use crate::nodes;
use crate::operator::{Operator, Setting};
use crate::process::{Interrupt, POLL, Process, Server};
use crate::programs::Programs;
use crate::project::{Project, without_package_variables};

const LIVE_TESTS: &str = "--workspace --tests -- --ignored live_";
/// These mostly wait, so many can run at once.
const OPERATOR_TESTS: &str =
    "-p conformance --test operators -- --include-ignored --test-threads=8";
const SCENARIOS: &str = "-p conformance --test operators -- --test-threads=8 scenario_";
const CONVERSIONS: &str = "-p conformance --test operators -- --ignored operator_converts";

#[derive(Default, clap::Args)]
pub(crate) struct Options {
    /// Also run operators, Kubernetes' controllers and a pretend kubelet. DIR has a folder for
    /// each release, with the files of its image: DIR/kruise-v1.9.0/manager
    #[arg(long, value_name = "DIR")]
    operators: Option<PathBuf>,
    /// The release to run; may be repeated [default: the current Kruise and Rollouts]
    #[arg(long = "release", value_name = "NAME", requires = "operators")]
    releases: Vec<Release>,
    /// A feature gate or a flag of an operator; may be repeated
    #[arg(long = "set", value_name = "NAME=VALUE", requires = "operators")]
    settings: Vec<Setting>,
    /// Run ARGS as a command, such as `bash`. The cluster lasts until it ends
    #[arg(long, requires = "args")]
    run: bool,
    /// Arguments for `cargo test` [default: the live tests, or with --operators the operator tests]
    #[arg(last = true)]
    args: Vec<OsString>,
    /// Whether the tests write down what they see.
    #[arg(skip)]
    record: bool,
}

pub(crate) fn run(project: &Project, options: &Options, out: &mut dyn Write) -> Result<bool> {
    let operators = options.operators()?;
    let programs = Programs::find_or_install(project, out)?;
    let interrupt = Interrupt::catch()?;
    if options.runs_examples(&operators) {
        build_examples(project, &interrupt)?;
    }
    let cluster = Cluster::start(&programs, &interrupt)?;
    writeln!(out, "The API server is ready at {}", cluster.url)?;
    let settings = [&Setting::for_every_kind()[..], &options.settings].concat();
    let mut servers = start_operators(&cluster, &operators, &settings, out)?;

    let mut command = options.command(project);
    let settings: Vec<String> = settings.iter().map(Setting::to_string).collect();
    let releases: Vec<&str> = operators.iter().map(|it| it.release.name()).collect();
    cluster
        .point_at(&mut command)
        .env("E2E_RELEASES", releases.join(","))
        .env("E2E_SETTINGS", settings.join(","))
        .envs(options.record.then_some(("E2E_RECORD", "1")));
    let passed = if options.run {
        writeln!(out, "Its kubeconfig is {}", cluster.kubeconfig().display())?;
        Process::spawn(&mut command)?.wait(&interrupt)?.success()
    } else {
        run_tests(&mut command, &interrupt, out)?
    };
    servers.iter_mut().try_for_each(Server::ensure_running)?;
    Ok(passed)
}

impl Options {
    /// Runs the scenarios so that they write down what they see.
    pub(crate) fn recording(operators: PathBuf) -> Self {
        Self {
            operators: Some(operators),
            args: SCENARIOS.split(' ').map(Into::into).collect(),
            record: true,
            ..Self::default()
        }
    }

    /// Runs the unreleased commits, and writes down how they convert and store objects.
    pub(crate) fn conversions(operators: PathBuf) -> Self {
        Self {
            releases: Operator::releases()
                .filter(|it| !it.is_released())
                .collect(),
            args: CONVERSIONS.split(' ').map(Into::into).collect(),
            ..Self::recording(operators)
        }
    }

    /// Scenarios are for the current releases, and only they run examples.
    fn runs_examples(&self, operators: &[Operator]) -> bool {
        !self.run && operators.iter().any(|it| it.release.is_current())
    }

    fn operators(&self) -> Result<Vec<Operator>> {
        let Some(dir) = &self.operators else {
            return Ok(Vec::new());
        };
        let mut releases = self.releases.clone();
        if releases.is_empty() {
            releases.extend(Operator::releases().filter(|it| it.is_current()));
        }
        let mut operators: Vec<Operator> = Vec::new();
        for release in releases {
            let is_rival = |it: &Operator| it.release.groups() == release.groups();
            ensure!(
                !operators.iter().any(is_rival),
                "a cluster runs one release of an operator, and {release} is a second"
            );
            operators.push(Operator::find(dir, release)?);
        }
        for setting in &self.settings {
            ensure!(
                operators.iter().any(|it| it.knows(setting)),
                "no operator here has a feature gate or a flag named {}",
                setting.name
            );
        }
        Ok(operators)
    }

    fn command(&self, project: &Project) -> Command {
        if let (true, [program, args @ ..]) = (self.run, &self.args[..]) {
            let mut command = without_package_variables(Command::new(program));
            command.args(args);
            return command;
        }
        let mut cargo = project.cargo("test");
        match (&self.args[..], &self.operators) {
            ([], None) => cargo.args(LIVE_TESTS.split(' ')),
            ([], Some(_)) => cargo.args(OPERATOR_TESTS.split(' ')),
            (args, _) => cargo.args(args),
        };
        cargo
    }
}

/// Starts the operators, and then all that pods need.
fn start_operators(
    cluster: &Cluster,
    operators: &[Operator],
    settings: &[Setting],
    out: &mut dyn Write,
) -> Result<Vec<Server>> {
    let mut servers = Vec::new();
    for operator in operators {
        let installed = operator.install(cluster)?;
        servers.push(installed.start(settings, &cluster.kubeconfig())?);
        writeln!(out, "{} is ready", operator.release)?;
    }
    if !operators.is_empty() {
        servers.extend(nodes::start(cluster)?);
    }
    Ok(servers)
}

/// Some scenarios run an example. Compiling it in mid-scenario can outlast the API server's history
/// of the object that the scenario watches.
fn build_examples(project: &Project, interrupt: &Interrupt) -> Result<()> {
    let mut cargo = project.cargo("build");
    cargo.args(["--quiet", "--package=examples", "--bins"]);
    Process::succeed(&mut cargo, interrupt, "cannot build the examples")
}

fn run_tests(cargo: &mut Command, interrupt: &Interrupt, out: &mut dyn Write) -> Result<bool> {
    let mut cargo = Process::spawn(cargo.stdout(Stdio::piped()))?;
    let stdout = cargo.0.stdout.take().context("cargo has no output")?;
    // A thread reads, so that a silent test cannot keep an interrupt waiting.
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = BufReader::new(stdout).split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
    });
    let (mut passed, mut failed) = (false, false);
    loop {
        let line = lines.recv_timeout(POLL);
        interrupt.check()?;
        match line {
            Ok(line) => {
                writeln!(out, "{line}")?;
                passed |= counts_any(&line, " passed");
                failed |= counts_any(&line, " failed");
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    let status = cargo.0.wait()?;
    ensure!(
        passed || failed,
        "no test ran (cargo test ended with {status})"
    );
    Ok(status.success())
}

/// Whether this is a test program's summary, with a count above zero before `label`.
fn counts_any(line: &str, label: &str) -> bool {
    let count = || {
        let (before, _) = line.strip_prefix("test result: ")?.split_once(label)?;
        before.rsplit(' ').next()?.parse::<u64>().ok()
    };
    count().is_some_and(|count| count > 0)
}

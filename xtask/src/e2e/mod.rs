//! Runs the live tests against a real, temporary API server.

mod cluster;
mod process;
mod programs;

use std::env;
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use anyhow::{Context, Result, ensure};

use self::cluster::Cluster;
use self::process::{Interrupt, POLL, Process};
use self::programs::Programs;
use crate::Outcome;
use crate::project::Project;

const LIVE_TESTS: [&str; 4] = ["--workspace", "--", "--ignored", "live_"];

pub(crate) fn run(project: &Project, args: &[OsString], out: &mut dyn Write) -> Result<Outcome> {
    let programs = Programs::find_or_install(project, out)?;
    let interrupt = Interrupt::catch()?;
    let cluster = Cluster::start(&programs, &interrupt)?;
    writeln!(out, "The API server is ready at {}", cluster.url)?;

    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.arg("test").current_dir(&project.root);
    // `cargo run` sets these for xtask. ring's build script watches them, so passing them on would
    // rebuild ring and all of kube's client, and again for the next plain build.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    match args {
        [] => cargo.args(LIVE_TESTS),
        _ => cargo.args(args),
    };
    cluster
        .point_at(&mut cargo)
        .env("E2E_KUBECTL", &programs.kubectl);
    run_tests(&mut cargo, &interrupt, out)
}

fn run_tests(cargo: &mut Command, interrupt: &Interrupt, out: &mut dyn Write) -> Result<Outcome> {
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
    Ok(Outcome::clean_if(status.success()))
}

/// Whether this is a test program's summary, with a count above zero before `label`.
fn counts_any(line: &str, label: &str) -> bool {
    let count = || {
        let (before, _) = line.strip_prefix("test result: ")?.split_once(label)?;
        before.rsplit(' ').next()?.parse::<u64>().ok()
    };
    count().is_some_and(|count| count > 0)
}

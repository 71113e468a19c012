//! Starts the `conformance` crate's program, which has the tasks that need a cluster or the checker.

use std::env;
use std::ffi::OsString;
use std::process::Command;

use anyhow::{Context, Result};

use crate::project::Project;

/// Arguments that only that program reads.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub(crate) struct Arguments {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    _all: Vec<OsString>,
}

/// Gives its exit code. It stops its own servers after Ctrl-C, so on Unix it takes the place of
/// this process, and gets its signals.
pub(crate) fn hand_over(project: &Project, args: impl Iterator<Item = OsString>) -> Result<u8> {
    let mut cargo = command(project);
    cargo.args(args);
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut cargo)).context("cannot run cargo");
    #[cfg(not(unix))]
    wait(cargo)
}

/// Compares each recorded verdict with ours, and gives the exit code.
pub(crate) fn verdicts(project: &Project) -> Result<u8> {
    let mut cargo = command(project);
    cargo.arg("verdicts");
    wait(cargo)
}

fn wait(mut cargo: Command) -> Result<u8> {
    let status = cargo.status().context("cannot run cargo")?;
    Ok(match status.code() {
        Some(0) => 0,
        Some(1) => 1,
        _ => 2,
    })
}

/// Like the alias `cargo xtask` it names no package, so that the two share their libraries' build.
fn command(project: &Project) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["run", "--quiet", "--bin=harness", "--manifest-path"]);
    cargo.arg(project.root.join("Cargo.toml")).arg("--");
    // ring's build script watches the variables that `cargo run` has set for xtask.
    for (name, _) in env::vars_os() {
        let is_set = |start: &&str| name.to_string_lossy().starts_with(start);
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(is_set) {
            cargo.env_remove(&name);
        }
    }
    cargo
}

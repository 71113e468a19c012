//! Starts cargo, and through it the workspace's other programs.

use std::env;
use std::process::Command;

use anyhow::{Context, Result};

use crate::project::Project;

/// Cargo, without the variables that `cargo run` has set for xtask. ring's build script watches
/// them, so they would rebuild it and all of kube's client.
pub(crate) fn command() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    for (name, _) in env::vars_os() {
        let is_set = |start: &&str| name.to_string_lossy().starts_with(start);
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(is_set) {
            cargo.env_remove(&name);
        }
    }
    cargo
}

/// Builds and runs one of the workspace's programs. Like the alias `cargo xtask` it names no
/// package, so that they share their libraries' build.
pub(crate) fn program(project: &Project, name: &str) -> Command {
    let mut cargo = command();
    cargo.args(["run", "--quiet", "--bin", name, "--manifest-path"]);
    cargo.arg(project.root.join("Cargo.toml")).arg("--");
    cargo
}

/// Gives the program's exit code, or 2 if it could not be built.
pub(crate) fn wait(program: &mut Command) -> Result<u8> {
    let status = program.status().context("cannot run cargo")?;
    Ok(match status.code() {
        Some(0) => 0,
        Some(1) => 1,
        _ => 2,
    })
}

/// Runs a program with xtask's own arguments, as they were typed. On Unix it takes the place of
/// this process, so that it gets Ctrl-C and can stop its servers.
pub(crate) fn hand_over(project: &Project, name: &str) -> Result<u8> {
    let mut program = program(project, name);
    program.args(env::args_os().skip(1));
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut program)).context("cannot run cargo");
    #[cfg(not(unix))]
    wait(&mut program)
}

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

/// Builds one of the workspace's programs, and runs it with xtask's own arguments. On Unix
/// it takes the place of this process, so that it gets Ctrl-C and can stop its servers.
pub(crate) fn hand_over(project: &Project, program: &str) -> Result<u8> {
    let mut cargo = command();
    cargo.args(["run", "--quiet", "--bin", program]);
    // xtask is built as its alias builds it, and the harness with the features of the tests.
    cargo.args((program == "xtask").then_some("--package=xtask"));
    cargo.arg("--manifest-path");
    cargo.arg(project.root.join("Cargo.toml")).arg("--");
    cargo.args(env::args_os().skip(1));
    #[cfg(unix)]
    let code = Err(std::os::unix::process::CommandExt::exec(&mut cargo));
    #[cfg(not(unix))]
    let code = cargo
        .status()
        .map(|it| it.code().map_or(2, |code| code as u8));
    code.context("cannot run cargo")
}

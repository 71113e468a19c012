//! Where things are in the checkout, and how to run cargo there.

use std::env;
use std::path::{self, PathBuf};
use std::process::{Command, Stdio};

pub(crate) struct Project {
    pub root: PathBuf,
    /// Cargo's build folder.
    pub target: PathBuf,
}

impl Project {
    pub(crate) fn of_this_checkout() -> Self {
        // What `cargo run` says comes first: checkouts may share one built program.
        let package = env::var_os("CARGO_MANIFEST_DIR");
        let package = package.map_or_else(|| env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
        let root = PathBuf::from_iter(package.ancestors().nth(3));
        let target = env::var_os("CARGO_TARGET_DIR").and_then(|dir| path::absolute(dir).ok());
        let target = target.unwrap_or_else(|| root.join("target"));
        Self { root, target }
    }

    /// The rules' cases, with the operators' verdicts on them.
    pub(crate) fn verdicts(&self) -> PathBuf {
        self.root.join("crates/dev/conformance/recordings/rules")
    }

    pub(crate) fn cargo(&self, verb: &str) -> Command {
        let cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        let mut cargo = without_package_variables(cargo);
        cargo.arg(verb).current_dir(&self.root).stdin(Stdio::null());
        cargo
    }
}

/// `cargo run` sets these for this program. ring's build script watches them, so passing them on
/// would rebuild ring and all of kube's client, and again for the next plain build.
pub(crate) fn without_package_variables(mut command: Command) -> Command {
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
    command
}

//! Generates the CRDs from the Rust types, and proves them equal to upstream's.

mod bump;
mod cargo;
mod catalog;
mod check;
mod compare;
mod dist;
mod fetch;
mod files;
mod generate;
mod git;
mod lock;
mod project;
#[cfg(test)]
mod tests;
mod upstream;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::catalog::{Catalog, Filter};
use crate::project::Project;

/// Generates the CRDs from the Rust types, and proves them equal to upstream's.
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    after_help = "Exit codes: 0 clean, 1 differences or failed tests, 2 could not run."
)]
enum Task {
    /// Write the CRDs as GROUP_PLURAL.yaml
    Generate {
        /// One release, such as kruise-v1.7.3 [default: the current releases]
        #[arg(long, value_name = "NAME")]
        release: Option<String>,
        /// The folder to write to [default: schemas/]
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Print each difference between upstream's CRDs and the generated ones
    Diff {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        filter: Filter,
        #[command(flatten)]
        terms: check::Terms,
    },
    /// Fail if schemas/ is stale, or a CRD differs from upstream's
    Check(Source),
    /// Get upstream's pinned files with git into the build folder, and verify them
    Fetch,
    /// Rewrite schemas/upstream.lock from upstream's files
    Pin {
        /// A folder with one folder of CRDs for each release [default: get them with git]
        #[arg(long, value_name = "DIR")]
        upstream: Option<PathBuf>,
    },
    /// Add an upstream release, and print what the Rust code lacks of it
    Bump(bump::Options),
    /// Build the archive of the kcrd command for this machine, with its checksum
    Dist(dist::Options),
    /// Run tests, or any command, against a temporary cluster
    E2e(Forwarded),
    /// Record what running operators do, for the tests to replay
    Record(Forwarded),
    /// Compare each verdict that was recorded from an operator with ours
    Verdicts(Forwarded),
}

#[derive(clap::Args)]
struct Source {
    /// A folder with one folder of upstream's CRDs for each release
    /// [default: what `fetch` got, else the digests in the lock]
    #[arg(long, value_name = "DIR")]
    upstream: Option<PathBuf>,
}

/// Arguments that only the `conformance` crate's program `harness` reads.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
struct Forwarded {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    _all: Vec<OsString>,
}

/// How a task ended that was able to run.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Clean,
    Failed,
    /// The rest is for this program of the workspace, with the same arguments.
    GoesOnIn(&'static str),
}

impl Outcome {
    fn clean_if(clean: bool) -> Self {
        if clean { Self::Clean } else { Self::Failed }
    }
}

fn main() -> ExitCode {
    let task = Task::parse();
    let project = Project::of_this_checkout();
    let outcome = run(task, &project, &catalog::workspace(), &mut io::stdout());
    let code = outcome.and_then(|outcome| match outcome {
        Outcome::Clean => Ok(0),
        Outcome::Failed => Ok(1),
        Outcome::GoesOnIn(program) => cargo::hand_over(&project, program),
    });
    ExitCode::from(code.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        2
    }))
}

fn run(task: Task, project: &Project, catalog: &Catalog, out: &mut dyn Write) -> Result<Outcome> {
    match task {
        Task::Generate { release, out: dir } => {
            let dir = dir.unwrap_or_else(|| project.schemas());
            generate::run(catalog, release.as_deref(), &dir, out)
        }
        Task::Diff {
            source,
            filter,
            terms,
        } => check::diff(
            project,
            catalog,
            source.upstream.as_deref(),
            &filter,
            &terms,
            out,
        ),
        Task::Check(source) => check::run(project, catalog, source.upstream.as_deref(), out),
        Task::Fetch => fetch::run(project, catalog, out),
        Task::Pin { upstream } => fetch::pin(project, catalog, upstream.as_deref(), out),
        Task::Bump(options) => bump::run(project, catalog, &options, out),
        Task::Dist(options) => dist::run(project, &options, out),
        Task::E2e(_) | Task::Record(_) | Task::Verdicts(_) => Ok(Outcome::GoesOnIn("harness")),
    }
}

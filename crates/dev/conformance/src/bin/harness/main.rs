//! The tasks that need a cluster or the checker. `cargo xtask e2e`, `record` and `verdicts` start it.

mod cluster;
mod e2e;
mod kubelet;
mod nodes;
mod operator;
mod port;
mod process;
mod programs;
mod project;
mod record;
#[cfg(test)]
mod tests;
mod verdicts;
mod webhooks;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::project::Project;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run tests, or any command, against a temporary cluster
    E2e(e2e::Options),
    /// Record what running operators do, for the tests to replay
    Record(record::Options),
    /// Compare each recorded verdict with ours
    Verdicts,
    /// Act as the test cluster's nodes
    #[command(hide = true)]
    Kubelet,
}

fn main() -> ExitCode {
    let (project, out) = (Project::of_this_checkout(), &mut io::stdout());
    let passed = match Task::parse() {
        Task::E2e(options) => e2e::run(&project, &options, out),
        Task::Record(options) => record::run(&project, &options, out),
        Task::Verdicts => verdicts::check(&project, operator::runnable_kinds(), out),
        Task::Kubelet => kubelet::run().map(|()| true),
    };
    match passed {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

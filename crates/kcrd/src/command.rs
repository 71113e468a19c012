//! The command line, and how a command ends.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::{Outcome, check, convert, diff, explain, inject, note, plan, print, schema};

/// Print, diff, check and convert OpenKruise and KusionStack manifests, without a cluster
#[derive(Parser)]
#[command(version, arg_required_else_help = true)]
#[command(after_help = "Exit codes: 0 clean or only warnings, 1 findings, 2 could not run.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write CRDs, ready for `kubectl apply -f -`
    Print(print::Args),
    /// Say which release a cluster's CRDs are, or what an upgrade of anyone's CRDs breaks
    Diff(diff::Args),
    /// Give the API server's and the operators' verdict on manifests
    Check(check::command::Args),
    /// Write manifests in another API version, and say what that loses
    Convert(convert::Args),
    /// Show pods as they would be created, after their SidecarSets and PodDecorations
    Inject(inject::Args),
    /// Show the pods and the traffic of each step of a Rollout
    Plan(plan::Args),
    /// Say what a rule demands, or what a field means
    Explain(explain::Args),
    /// Write JSON Schemas for editors and other validators, and a component for kustomize
    Schema(schema::Args),
    /// Write a completion script for your shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

/// Runs the `kcrd` command with the arguments of this process.
#[doc(hidden)]
pub fn main() -> ExitCode {
    match run(
        Cli::parse().command,
        &mut Stdout(io::BufWriter::new(io::stdout())),
    ) {
        Ok(Outcome::Clean) => ExitCode::SUCCESS,
        Ok(Outcome::Findings) => ExitCode::from(1),
        Err(error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn run(command: Command, out: &mut dyn Write) -> anyhow::Result<Outcome> {
    let outcome = match command {
        Command::Print(args) => print::run(args, out)?,
        Command::Diff(args) => diff::run(args, out)?,
        Command::Check(args) => check::command::run(args, out)?,
        Command::Convert(args) => convert::run(args, out)?,
        Command::Inject(args) => inject::run(args, out)?,
        Command::Plan(args) => plan::run(args, out)?,
        Command::Explain(args) => explain::run(args, out)?,
        Command::Schema(args) => schema::run(args, out)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "kcrd", &mut script);
            out.write_all(&script)?;
            Outcome::Clean
        }
    };
    out.flush()?;
    Ok(outcome)
}

/// Output that outlives its reader, so that `kcrd check … | head` still exits with the verdict.
struct Stdout<W>(W);

impl<W: Write> Write for Stdout<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

fn unless_closed<T>(result: io::Result<T>, discarded: T) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(discarded),
        other => other,
    }
}

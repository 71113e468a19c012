//! `kcrd check`: the cluster's verdict on manifests, without the cluster.

use std::io::Write;
use std::path::PathBuf;

use crd_support::Release;
use rayon::prelude::*;

use super::file;
use super::output::{Format, Output};
use super::summary::Summary;
use crate::Outcome;
use crate::input::{Input, refuse_second_stdin};
use crate::settings::Settings;

/// Files in hand for each core. Only their findings wait in memory, to be written in order.
const FILES_PER_CORE: usize = 32;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  kcrd check deploy/
  helm template app ./chart | kcrd check --release kruise-v1.7.3 -
  kcrd check --crds config/crd --format junit deploy/ > report.xml")]
pub(crate) struct Args {
    /// YAML or JSON files, folders, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Judge for this release, such as kruise-v1.7.3, and not the newest; once for each operator
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    release: Vec<Release>,

    /// Also judge objects by the CRDs in this file or folder; may be repeated
    #[arg(long, value_name = "PATH")]
    crds: Vec<PathBuf>,

    /// Report only what the API server would, and not what the operators would
    #[arg(long)]
    schema_only: bool,

    /// Judge the values in `status` too, which a create ignores
    #[arg(long)]
    status: bool,

    #[command(flatten)]
    settings: Settings,

    /// Leave out the findings of the rule with this id; may be repeated
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    ignore: Vec<String>,

    /// How to write the findings
    #[arg(long, default_value = "text")]
    format: Format,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<Outcome> {
    refuse_second_stdin(args.paths.iter().chain(&args.crds))?;
    let inputs = Input::list(&args.paths)?;
    let mut checker = args.settings.checker(&args.release)?;
    checker = checker.schema_only(args.schema_only).status(args.status);
    checker.catalog.read_crds(&Input::list(&args.crds)?)?;
    let check = |input| file::check(input, &checker, &args.ignore);

    let mut output = Output::begin(args.format, out)?;
    let mut summary = Summary::default();
    let mut write = |report| {
        summary.add(&report);
        output.file(&report)
    };
    if let [only] = inputs.as_slice() {
        // Starting threads would take longer than a small file does.
        write(check(only))?;
    } else {
        for batch in inputs.chunks(FILES_PER_CORE * rayon::current_num_threads()) {
            let reports: Vec<_> = batch.par_iter().with_max_len(1).map(check).collect();
            reports.into_iter().try_for_each(&mut write)?;
        }
    }
    output.end(&summary)?;
    // The process ends here, and freeing a schema takes longer than judging an object by it.
    std::mem::forget(checker);
    Ok(if summary.errors == 0 {
        Outcome::Clean
    } else {
        Outcome::Findings
    })
}

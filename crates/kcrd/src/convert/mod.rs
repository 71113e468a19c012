//! `kcrd convert`: manifests in another API version, as the conversion webhooks would give them.

mod edit;
mod in_place;
mod kustomized;
mod log;
mod meant;
mod object;
mod reference;
mod replace;
mod retarget;
mod rewrite;
mod selection;
mod stream;
mod syntax;
mod tree;
mod workload;

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::{Result, ensure};
use kcrd_admission::{Kind, Severity, Version};
use kcrd_core::Release;

use crate::repository::Files;
use crate::settings::Settings;
use crate::{Outcome, kinds};
use log::Log;
use object::Converter;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  kcrd convert --to v1beta1 old.yaml > new.yaml
  kcrd convert --to v1beta1 --in-place deploy/
  kcrd convert --to v1beta1 --native deployment.yaml")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,

    /// The version to convert to, such as v1beta1
    #[arg(long, value_name = "VERSION")]
    to: String,

    /// Also turn Deployments into CloneSets, and Kubernetes' StatefulSets and DaemonSets into Kruise's
    #[arg(long)]
    native: bool,

    /// Rewrite the files, and the references to their objects. After a loss or an error, none is changed
    #[arg(long)]
    in_place: bool,

    /// Rewrite a file even if it loses a value
    #[arg(long, requires = "in_place", conflicts_with = "strict")]
    allow_loss: bool,

    /// Exit with 1 if anything is lost
    #[arg(long)]
    strict: bool,

    /// Write only the versions that this release serves, such as kruise-v1.8.4 [default: the newest]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    release: Vec<Release>,

    #[command(flatten)]
    settings: Settings,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    let versions = BTreeSet::from_iter(kinds().flat_map(Kind::versions).map(Version::name));
    let (to, known) = (args.to.as_str(), Vec::from_iter(versions));
    ensure!(
        known.contains(&to),
        "--to takes {}, not {to:?}",
        known.join(" or ")
    );
    let loss = match args.strict || args.in_place && !args.allow_loss {
        true => Severity::Error,
        false => Severity::Warning,
    };
    let project = args.settings.project()?;
    let config = args.settings.config_for(&project, &args.release)?;
    let converter = Converter::new(args.to, args.native, loss, config);
    let mut log = Log::new();
    if args.in_place {
        in_place::run(&args.files, &project, &converter, &mut log, out)?;
    } else {
        stream::run(&args.files.list(&project)?, &converter, &mut log, out)?;
    }
    Ok(match log.errors {
        0 => Outcome::Clean,
        _ => Outcome::Findings,
    })
}

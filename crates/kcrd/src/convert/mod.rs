//! `kcrd convert`: manifests in another API version, as the conversion webhooks would give them.

mod edit;
mod in_place;
mod object;
mod syntax;
mod workload;

use std::io::{self, BufWriter, Stderr, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use crd_conform::manifest::{Document, Error, Source};
use kcrd_admission::{Kind, Severity, Version};

use crate::check::{Finding, Problem, Subject, write_finding};
use crate::input::Input;
use crate::{Outcome, kinds};
use object::{Conversion, Converter};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  kcrd convert --to v1beta1 old.yaml > new.yaml
  kcrd convert --to v1beta1 --in-place deploy/
  kcrd convert --to v1beta1 --native deployment.yaml")]
pub(crate) struct Args {
    /// YAML or JSON files, folders, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The version to convert to, such as v1beta1
    #[arg(long, value_name = "VERSION")]
    to: String,

    /// Also turn Deployments into CloneSets, and Kubernetes' StatefulSets and DaemonSets into Kruise's
    #[arg(long)]
    native: bool,

    /// Rewrite the files. One that would lose a value, or has an error, stays as it is
    #[arg(long)]
    in_place: bool,

    /// Rewrite a file even if it loses a value
    #[arg(long, requires = "in_place", conflicts_with = "strict")]
    allow_loss: bool,

    /// Exit with 1 if anything is lost
    #[arg(long)]
    strict: bool,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    let mut versions: Vec<_> = kinds()
        .flat_map(Kind::versions)
        .map(Version::name)
        .collect();
    versions.sort_unstable();
    versions.dedup();
    ensure!(
        versions.contains(&args.to.as_str()),
        "--to takes {}, not {:?}",
        versions.join(" or "),
        args.to
    );
    let refuses_loss = args.strict || args.in_place && !args.allow_loss;
    let loss = if refuses_loss {
        Severity::Error
    } else {
        Severity::Warning
    };
    let converter = Converter::new(args.to, args.native, loss);
    let mut log = Log {
        stderr: BufWriter::new(io::stderr()),
        errors: 0,
    };
    if args.in_place {
        in_place::run(&args.paths, &converter, &mut log, out)?;
    } else {
        for piece in Input::list(&args.paths)?.iter().flat_map(Input::pieces) {
            match piece {
                Ok(source) => stream(&source, &converter, &mut log, out)?,
                Err(error) => log.unreadable(&error, None),
            }
        }
    }
    Ok(match log.errors {
        0 => Outcome::Clean,
        _ => Outcome::Findings,
    })
}

fn stream(
    source: &Source,
    converter: &Converter,
    log: &mut Log,
    out: &mut dyn Write,
) -> Result<()> {
    for document in source.documents() {
        match document {
            Ok(document) => {
                let (conversion, problems) = converter.convert(&document);
                write_document(out, &document, conversion.as_ref())?;
                log.problems(problems, &document, source);
            }
            Err(error) => log.unreadable(&error, Some(source)),
        }
    }
    Ok(())
}

/// A document in block YAML keeps its text, comments included, as far as it can.
fn write_document(
    out: &mut dyn Write,
    document: &Document<'_>,
    conversion: Option<&Conversion>,
) -> Result<()> {
    writeln!(out, "---")?;
    let text = document
        .text()
        .filter(|text| !text.trim_start().starts_with('{'));
    let text = text.map(|text| text.replace("\r\n", "\n"));
    let text = match conversion {
        Some(Conversion { as_written, .. }) => text.and_then(|text| {
            let edited = edit::edit(&text, &document.value, as_written)?;
            let read = Source::new("", edited.as_str()).objects().ok()?;
            (read == std::slice::from_ref(as_written)).then_some(edited)
        }),
        None => text,
    };
    match text {
        Some(text) => text.lines().try_for_each(|line| writeln!(out, "{line}"))?,
        None => {
            let value = conversion.map_or(&document.value, |it| &it.object);
            write!(out, "{}", serde_saphyr::to_string(value)?)?;
        }
    }
    Ok(())
}

/// The findings, on standard error.
struct Log {
    stderr: BufWriter<Stderr>,
    errors: usize,
}

impl Log {
    fn problems(&mut self, problems: Vec<Problem>, document: &Document<'_>, source: &Source) {
        let subject = Subject::of(&document.value);
        for finding in Finding::all_of(problems, document, source) {
            self.write(source.name(), subject.as_ref(), &finding);
        }
    }

    fn unreadable(&mut self, error: &Error, source: Option<&Source>) {
        self.write(&error.file, None, &Finding::unreadable(error, source));
    }

    fn write(&mut self, file: &str, subject: Option<&Subject>, finding: &Finding) {
        self.errors += usize::from(finding.problem.is_error());
        // Without standard error, the exit code still tells.
        write_finding(&mut self.stderr, file, subject, finding).ok();
    }
}

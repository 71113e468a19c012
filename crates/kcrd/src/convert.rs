//! `kcrd convert`: manifests in another API version, as the conversion webhooks would give them.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use crd_conform::manifest::Document;
use crd_support::{ConversionError, Converted, Kind, OperatorConfig, Version};
use serde_json::Value;

use crate::check::{Checker, Finding, Problem, Subject, Target, write_finding};
use crate::input::Input;
use crate::{Outcome, kinds};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kcrd convert --to v1beta1 old.yaml > new.yaml")]
pub(crate) struct Args {
    /// YAML or JSON files, folders, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The version to convert to, such as v1beta1
    #[arg(long, value_name = "VERSION")]
    to: String,

    /// Exit with 1 if anything is lost
    #[arg(long)]
    strict: bool,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<Outcome> {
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
    let inputs = Input::list(&args.paths)?;
    let checker = Checker::new(OperatorConfig::default()).status(true);
    let converter = Converter { args, checker };

    let mut outcome = Outcome::Clean;
    let mut log = io::BufWriter::new(io::stderr());
    let mut report = |file: &str, subject: Option<&Subject>, finding: &Finding| {
        if finding.problem.is_error() {
            outcome = Outcome::Findings;
        }
        // Without standard error, the exit code still tells.
        write_finding(&mut log, file, subject, finding).ok();
    };
    for input in inputs {
        let source = match input.read() {
            Ok(source) => source,
            Err(error) => {
                report(&error.file, None, &Finding::unreadable(&error, None));
                continue;
            }
        };
        for document in source.documents() {
            match document {
                Ok(document) => {
                    let (converted, problems) = converter.convert(&document);
                    write_document(out, &document, converted.as_ref())?;
                    let subject = Subject::of(&document.value);
                    for finding in Finding::all_of(problems, &document, &source) {
                        report(source.name(), subject.as_ref(), &finding);
                    }
                }
                Err(error) => report(
                    source.name(),
                    None,
                    &Finding::unreadable(&error, Some(&source)),
                ),
            }
        }
    }
    Ok(outcome)
}

/// A document that was not converted keeps its text, comments included, if that is block YAML.
fn write_document(
    out: &mut dyn Write,
    document: &Document<'_>,
    converted: Option<&Value>,
) -> anyhow::Result<()> {
    writeln!(out, "---")?;
    let text = document
        .text()
        .filter(|text| !text.trim_start().starts_with('{'));
    match (converted, text) {
        (None, Some(text)) => text.lines().try_for_each(|line| writeln!(out, "{line}"))?,
        _ => write!(
            out,
            "{}",
            serde_saphyr::to_string(converted.unwrap_or(&document.value))?
        )?,
    }
    Ok(())
}

struct Converter {
    args: Args,
    checker: Checker,
}

impl Converter {
    /// The object in the other version, unless the document is to stay as it is.
    fn convert(&self, document: &Document<'_>) -> (Option<Value>, Vec<Problem>) {
        let (object, to) = (&document.value, self.args.to.as_str());
        let (kind, from) = match self.checker.catalog.target(object) {
            Ok(Target {
                built_in: Some(own),
                ..
            }) => (own.kind, own.version),
            Err(problem) if Subject::of(object).is_some() => return (None, vec![problem]),
            _ => return (None, Vec::new()),
        };
        // Converting would settle, unasked, which of two equal keys counts.
        if from.name() == to || !document.duplicate_keys().is_empty() {
            return (None, Vec::new());
        }
        if kind.version(to).is_none() {
            let message = format!("{} has no version {to}, so it stays as it is", kind.name());
            let problem = Problem::error("convert.no-such-version", "apiVersion", message);
            return (None, vec![problem.into_warning()]);
        }
        let attempt = || Ok((from.unknown_fields(object)?, kind.convert(object, to)?));
        match attempt() {
            Ok((
                unknown,
                Converted {
                    object: converted,
                    lost,
                    ..
                },
            )) => {
                let mut problems = Vec::new();
                for path in &unknown {
                    problems.push(self.loss("convert.unknown-field", path, "the field is unknown"));
                }
                problems.extend(
                    lost.iter()
                        .map(|loss| self.loss("convert.lost", &loss.path, loss.reason)),
                );
                (Some(converted), problems)
            }
            Err(error) => (None, self.refusal(object, error)),
        }
    }

    fn loss(&self, rule: &'static str, path: &str, reason: &str) -> Problem {
        let problem = Problem::error(rule, path, format!("lost: {reason}"));
        if self.args.strict {
            problem
        } else {
            problem.into_warning()
        }
    }

    fn refusal(&self, object: &Value, error: ConversionError) -> Vec<Problem> {
        let (path, reason) = match error {
            ConversionError::Unconvertible { path, reason, .. } => (path, reason),
            other => (String::new(), other.to_string()),
        };
        // A decoder's error has no path, but the schemas can point at its cause.
        let mut problems = Vec::new();
        if path.is_empty() {
            (_, problems) = self.checker.check(&mut object.clone());
            problems.retain(|problem| {
                problem.rule.ends_with(".type") || problem.rule.ends_with(".format")
            });
        }
        if problems.is_empty() {
            problems.push(Problem::error("convert.impossible", path, reason));
        }
        for problem in &mut problems {
            problem.message.insert_str(0, "not converted: ");
        }
        problems
    }
}

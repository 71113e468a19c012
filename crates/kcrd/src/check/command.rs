//! `kcrd check`: its options, and the order of a run.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use crd_conform::manifest::Source;
use k8s_rules::Kubernetes;
use kcrd_core::Release;

use super::checker::{Checker, Coverage};
use super::dispatch::{crd_problems, is_crd};
use super::file::{Event, Policy, parts};
use super::finding::Subject;
use super::output::{Colour, Format, Output, Stop};
use super::run::Run;
use crate::index::{Index, Sources};
use crate::input::{Input, refuse_second_stdin};
use crate::project::{Ignore, Project};
use crate::repository::{self, Listed, Patterns};
use crate::settings::Settings;
use crate::{Outcome, note, rules};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  kcrd check .
  kcrd check --kubernetes 1.34 --together --base ../main/deploy deploy
  helm template app ./chart | kcrd check --strict --release kruise-v1.7.3 -
  kcrd check --crds config/crd --format junit deploy/ > report.xml")]
pub(crate) struct Args {
    /// YAML or JSON files, folders, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// What is deployed now. An object that is there too is judged as an update; may be repeated
    #[arg(long, value_name = "PATH")]
    base: Vec<PathBuf>,

    /// The input is one cluster's objects, so also run the rules about two objects
    #[arg(long)]
    together: bool,

    /// Judge Kubernetes' own kinds for this version of it, such as 1.31 [default: the rules of 1.34, and any version's fields]
    #[arg(long, value_name = "VERSION")]
    kubernetes: Option<Kubernetes>,

    /// The namespace of objects that name none, for --base and --together
    #[arg(long, short, value_name = "NAME", default_value = "default")]
    namespace: String,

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

    /// Leave out the files that match this pattern, written as in .gitignore; may be repeated
    #[arg(long, value_name = "PATTERN")]
    exclude: Vec<String>,

    /// Leave out the findings of the rule with this id; may be repeated
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    ignore: Vec<String>,

    /// Make every warning an error
    #[arg(long)]
    strict: bool,

    /// Stop after this many errors; 0 never stops
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_errors: usize,

    /// How to write the findings
    #[arg(long, default_value = "text")]
    format: Format,

    /// When to colour the text format
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: Colour,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    refuse_second_stdin(args.paths.iter().chain(&args.crds).chain(&args.base))?;
    let mut project = args.settings.project()?;
    let policy = args.policy(&mut project)?;
    let excludes = [Patterns::new("".as_ref(), &args.exclude)?];
    let excludes: Vec<_> = excludes.iter().chain(&project.exclude).collect();
    let inputs = repository::list(&args.paths, &excludes, &args.base)?;

    let config = args.settings.config_for(&project, &args.release)?;
    let mut checker = Checker::new(config)
        .schema_only(args.schema_only)
        .status(args.status);
    checker.kubernetes = args.kubernetes.or(project.kubernetes);
    let crds = read_crds(&[project.crds.as_slice(), &args.crds].concat())?;
    let mut faulty_crds = Vec::new();
    for source in &crds {
        learn_crds(source, &mut checker, &policy, &mut faulty_crds)?;
    }
    ensure!(
        crds.is_empty()
            || !faulty_crds.is_empty()
            || checker.catalog.given_names().next().is_some(),
        "--crds found no CustomResourceDefinition"
    );

    let base = Sources::of_manifests(&repository::list_base(&args.base)?)?;
    let base = Index::new(&base, &args.namespace);
    for unreadable in base.documents().filter_map(Result::err) {
        note(format_args!(
            "warning: left out of --base: {}",
            unreadable.error
        ));
    }

    let mut output = Output::begin(args.format, args.color, args.max_errors, &policy, out)?;
    output.assume(&checker);
    faulty_crds
        .into_iter()
        .try_for_each(|it| output.beside_input(it))?;
    let base = (!args.base.is_empty()).then_some(&base);
    if let Err(Stop::Failed(error)) = args.judge(&inputs, &checker, base, &policy, &mut output) {
        return Err(error);
    }
    // The process ends here, and freeing a schema takes longer than judging an object by it.
    std::mem::forget(checker);
    Ok(output.end(&args.paths)?)
}

impl Args {
    fn policy(&self, project: &mut Project) -> Result<Policy> {
        let strict = self.strict || project.strict;
        let mut ignores = std::mem::take(&mut project.ignores);
        for rule in &self.ignore {
            if let Some(complaint) = rules::complaint(rule) {
                ensure!(!strict, "--ignore: {complaint}");
                note(format_args!("warning: --ignore: {complaint}"));
            }
            ignores.push(Ignore {
                rule: rule.clone(),
                files: None,
            });
        }
        Ok(Policy { ignores, strict })
    }

    fn judge(
        &self,
        inputs: &[Listed],
        checker: &Checker,
        base: Option<&Index<'_>>,
        policy: &Policy,
        output: &mut Output<'_>,
    ) -> Result<(), Stop> {
        let (parts, namespace) = (parts(inputs, policy), self.namespace.as_str());
        let write = |event| output.write(event);
        let run = Run {
            checker,
            base,
            namespace,
        };
        match self.together {
            true => run.together(parts, write),
            false => run.one_by_one(parts, write),
        }
    }
}

fn read_crds(paths: &[PathBuf]) -> Result<Vec<Source>> {
    let inputs = Input::list(paths)?;
    Ok(inputs.iter().map(Input::read).collect::<Result<_, _>>()?)
}

/// Other objects are passed over, so that a whole install bundle can be given.
fn learn_crds(
    source: &Source,
    checker: &mut Checker,
    policy: &Policy,
    faulty: &mut Vec<Event>,
) -> Result<()> {
    let file = policy.file(source.name().to_owned(), false);
    for document in source.documents() {
        let document = document?;
        let crd = &document.value;
        if crd["kind"] != "CustomResourceDefinition" {
            continue;
        }
        let problems = if is_crd(crd) {
            crd_problems(crd)
        } else {
            Vec::new()
        };
        let report = file.report(
            Subject::of(crd),
            (Coverage::Full, problems),
            crd,
            &document,
            source,
        );
        if let Err(error) = checker.learn(crd) {
            ensure!(
                report.has_error(),
                "{}:{}: {error}",
                source.name(),
                document.locate("")
            );
        }
        if !report.findings.is_empty() {
            faulty.extend([Event::File(file.clone()), Event::Document(report)]);
        }
    }
    Ok(())
}

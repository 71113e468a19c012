//! `kcrd check`: its options, and the order of a run.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use crd_conform::manifest::Source;
use k8s_rules::Kubernetes;
use kcrd_core::WrittenRelease;

use super::checker::{Checker, Coverage};
use super::dispatch::{crd_problems, is_crd};
use super::earlier::Base;
use super::file::{Event, Policy};
use super::finding::Subject;
use super::output::{Colour, Format, Output, Stop};
use super::parts::parts;
use super::rendered::{Rendered, shared_crds};
use super::run::Run;
use crate::input::{Input, refuse_second_stdin};
use crate::project::{Ignore, Project};
use crate::render::{self, Rendering};
use crate::repository::Files;
use crate::settings::Settings;
use crate::{Outcome, note, recognize, rules};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  kcrd check .
  kcrd check --render --base-ref origin/main .
  kcrd check --kubernetes 1.31 --together --base ../main/deploy deploy
  helm template app ./chart | kcrd check --strict --release kruise-v1.7.3 -
  kcrd check --crds config/crd --format junit deploy/ > report.xml")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    rendering: Rendering,

    #[command(flatten)]
    base: Base,

    /// The input is one cluster's objects, so also run the rules about two objects
    #[arg(long)]
    together: bool,

    /// Judge Kubernetes' own kinds for this version of it, such as 1.31 [default: the rules of 1.34, and any version's fields]
    #[arg(long, value_name = "VERSION")]
    kubernetes: Option<Kubernetes>,

    /// The namespace of objects that name none, for --base, --together and helm [default: default]
    #[arg(long, short, value_name = "NAME")]
    namespace: Option<String>,

    /// Judge for this release, such as kruise-v1.7.3, and not the newest; once for each operator
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    release: Vec<WrittenRelease>,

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
    let (paths, base_paths) = (&args.files.paths, &args.base.base_paths);
    refuse_second_stdin(paths.iter().chain(&args.crds).chain(base_paths))?;
    let mut project = args.rendering.project(&args.settings)?;
    let policy = args.policy(&mut project)?;
    let mut inputs = args.files.list_without(&project, base_paths)?;

    let crds = read_crds(&[project.crds.as_slice(), &args.crds].concat())?;
    project.kubernetes = args.kubernetes.or(project.kubernetes);
    project.namespace = args.namespace.or(project.namespace);
    let is_rendered = args.rendering.is_on(&project);
    let units = args.rendering.take_units(&mut inputs, &project);
    let built = render::build(&units, &project)?;

    let deployed = built.iter().flatten().chain(&inputs);
    let assumed = recognize::assumed(&args.release, &project, &crds, deployed);
    let config = args.settings.config_for(&project, &assumed.releases)?;
    let mut checker = Checker::new(config)
        .schema_only(args.schema_only)
        .status(args.status);
    checker.kubernetes = project.kubernetes;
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
    checker = checker.with_crds(assumed.crds.iter());
    if !units.is_empty() {
        checker = checker.with_crds(shared_crds(built.iter().flatten().chain(&inputs)).iter());
    }

    let namespace = project.namespace(None);
    let earlier = args.base.find(&args.files, &policy)?;
    let old = earlier
        .as_ref()
        .map(|it| it.files(&args.files, &project, is_rendered));
    let old = old.transpose()?;
    let earlier = earlier.as_ref().zip(old.as_ref());
    let base = earlier.map(|(it, old)| it.checked_index(old, namespace));
    let base = base.transpose()?;
    let rendered = Rendered {
        checker: &checker,
        policy: &policy,
        project: &project,
        namespace,
        earlier: earlier
            .zip(base.as_ref())
            .map(|((it, old), base)| (it, old, base)),
    };
    let mut rendered = rendered.judge(&units, built)?;
    rendered.extend(render::advice(&inputs, &project).map(Event::Note));

    let mut output = Output::begin(args.format, args.color, args.max_errors, &policy, out)?;
    output.assume(&checker);
    faulty_crds
        .into_iter()
        .chain(assumed.notes.into_iter().map(Event::Note))
        .try_for_each(|it| output.beside_input(it))?;
    let run = Run {
        checker: &checker,
        base: base.as_ref(),
        sequence: None,
        namespace,
    };
    let (parts, mut write) = (parts(&inputs, &policy), |event| output.write(event));
    let written = match args.together || project.together {
        true => run.together(parts, &mut write),
        false => run.one_by_one(parts, &mut write),
    };
    if let Err(Stop::Failed(error)) =
        written.and_then(|()| rendered.into_iter().try_for_each(write))
    {
        return Err(error);
    }
    // The process ends here, and freeing a schema takes longer than judging an object by it.
    std::mem::forget(checker);
    Ok(output.end(paths)?)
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
            crd_problems(crd, checker.kubernetes)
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

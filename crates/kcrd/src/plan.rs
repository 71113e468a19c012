//! `kcrd plan`: the pods and the traffic of each step of a Rollout.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use crd_support::{Convert, Release};
use kruise_rollouts::steps::{Plan, PlannedStep};
use kruise_rollouts::{v1alpha1, v1beta1};
use serde::Deserialize;
use serde_json::Value;

use crate::Outcome;
use crate::check::{Checker, Finding, Subject, Target, printable, write_finding};
use crate::index::{Entry, Index, Sources, Unreadable};
use crate::input::Input;
use crate::settings::Settings;

#[derive(clap::Args)]
#[command(after_help = "\
A Rollout that a cluster would refuse gets the findings of `kcrd check`, and no plan.

Examples:
  kcrd plan --replicas 10 rollout.yaml
  helm template app ./chart | kcrd plan -")]
pub(crate) struct Args {
    /// YAML or JSON files, folders, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The size of the workload [default: its spec.replicas, if the files hold the workload]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(0..))]
    replicas: Option<i32>,

    /// Accept the fields of this release, such as rollouts-v0.1.1, and not those of the newest
    #[arg(long, value_name = "NAME")]
    release: Option<Release>,

    #[command(flatten)]
    settings: Settings,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    let checker = args.settings.checker(args.release.as_slice())?;
    let sources = Sources::read(&Input::list(&args.paths)?);
    let objects = Index::new(&sources, "default");
    let mut reader = Reader {
        checker,
        rollouts: Vec::new(),
        outcome: Outcome::Clean,
    };
    for document in objects.documents() {
        match document {
            Ok(entry) => reader.add(entry)?,
            Err(Unreadable { source, error }) => {
                reader.report(&error.file, None, &Finding::unreadable(error, *source));
            }
        }
    }
    ensure!(
        !reader.rollouts.is_empty() || reader.outcome == Outcome::Findings,
        "the files hold no Rollout of rollouts.kruise.io"
    );
    for (index, (subject, rollout)) in reader.rollouts.iter().enumerate() {
        let v1beta1::ObjectRef { kind, name, .. } = &rollout.spec.workload_ref;
        let workload = printable(&format!("{kind} {name}"));
        let replicas = args
            .replicas
            .or_else(|| size_of(rollout, &objects))
            .with_context(|| {
                format!(
                    "{subject}: the files give no spec.replicas for {workload}; pass --replicas"
                )
            })?;
        let plan = rollout.plan(replicas).with_context(|| subject.clone())?;
        let gap = if index == 0 { "" } else { "\n" };
        writeln!(
            out,
            "{gap}{subject}: {workload}, replicas {replicas}, style {}",
            plan.style
        )?;
        write_table(&plan, out)?;
    }
    Ok(reader.outcome)
}

struct Reader {
    checker: Checker,
    /// Those that a cluster would admit, as its controller reads them, each with its title.
    rollouts: Vec<(String, v1beta1::Rollout)>,
    outcome: Outcome,
}

impl Reader {
    fn add(&mut self, Entry { source, document }: &Entry<'_>) -> Result<()> {
        let subject = Subject::of(&document.value);
        let is_judged = match self.checker.catalog.target(&document.value) {
            Ok(Target { built_in, .. }) => built_in.is_some_and(|it| it.kind.name() == "Rollout"),
            // A slip in a kind or a version of our groups may be hiding a Rollout.
            Err(_) => subject.is_some() || document.value["kind"] == "Rollout",
        };
        if !is_judged {
            return Ok(());
        }
        let mut object = document.value.clone();
        let (_, problems) = self.checker.check(&mut object);
        let findings = Finding::all_of(problems, document, source);
        for finding in &findings {
            self.report(source.name(), subject.as_ref(), finding);
        }
        if let Some(subject) = subject
            && !findings.iter().any(|it| it.problem.is_error())
        {
            let title = printable(&subject.to_string());
            let rollout = stored(object).with_context(|| title.clone())?;
            self.rollouts.push((title, rollout));
        }
        Ok(())
    }

    fn report(&mut self, file: &str, subject: Option<&Subject>, finding: &Finding) {
        if finding.problem.is_error() {
            self.outcome = Outcome::Findings;
        }
        // Without standard error, the exit code still tells.
        write_finding(&mut io::stderr(), file, subject, finding).ok();
    }
}

fn size_of(rollout: &v1beta1::Rollout, objects: &Index<'_>) -> Option<i32> {
    let (named, namespace) = (&rollout.spec.workload_ref, &rollout.metadata.namespace);
    let workload = objects.find(
        &named.api_version,
        &named.kind,
        namespace.as_deref(),
        &named.name,
    )?;
    i32::deserialize(&workload.object()["spec"]["replicas"]).ok()
}

fn stored(mut rollout: Value) -> Result<v1beta1::Rollout> {
    // The plan does not depend on the status, so that was not checked.
    rollout.as_object_mut().and_then(|it| it.remove("status"));
    if rollout["apiVersion"] == "rollouts.kruise.io/v1alpha1" {
        return Ok(v1alpha1::Rollout::deserialize(rollout)?.convert()?.object);
    }
    Ok(v1beta1::Rollout::deserialize(rollout)?)
}

fn write_table(plan: &Plan, out: &mut dyn Write) -> io::Result<()> {
    let mut row = |[step, new, old, traffic, wait]: [&dyn Display; 5]| {
        writeln!(out, "{step:>4}  {new:>8}  {old:>8}  {traffic:<16}  {wait}")
    };
    row([
        &"STEP",
        &"NEW PODS",
        &"OLD PODS",
        &"TRAFFIC TO NEW",
        &"WAIT",
    ])?;
    for step in &plan.steps {
        row([
            &step.number,
            &step.new_pods,
            &step.old_pods,
            &traffic(step),
            &step.wait,
        ])?;
    }
    Ok(())
}

fn traffic(step: &PlannedStep) -> String {
    match (step.routes_matches, step.traffic_percent) {
        (true, Some(percent)) => format!("matches and {percent}%"),
        (true, None) => "matches".into(),
        (false, Some(percent)) => format!("{percent}%"),
        (false, None) => "not set".into(),
    }
}

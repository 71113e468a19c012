//! `kcrd plan`: the pods and the traffic of each step of a Rollout.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use crd_conform::manifest::{Document, Source};
use crd_support::{Convert, Release};
use kruise_rollouts::steps::{Plan, PlannedStep};
use kruise_rollouts::{v1alpha1, v1beta1};
use serde::Deserialize;
use serde_json::Value;

use crate::Outcome;
use crate::check::{Catalog, Checker, Finding, Subject, Target, printable, write_finding};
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
    let mut reader = Reader {
        checker: Checker {
            catalog: Catalog::new(args.release.as_slice(), &[])?,
            config: args.settings.config()?,
            schema_only: false,
            status: false,
        },
        rollouts: Vec::new(),
        sizes: HashMap::new(),
        outcome: Outcome::Clean,
    };
    for input in Input::list(&args.paths)? {
        reader.read(&input.read()?)?;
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
            .or_else(|| reader.size_of(rollout))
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

/// A workload's namespace, group, kind and name.
type WorkloadKey = (Option<String>, String, String, String);

struct Reader {
    checker: Checker,
    /// Those that a cluster would admit, as its controller reads them, each with its title.
    rollouts: Vec<(String, v1beta1::Rollout)>,
    sizes: HashMap<WorkloadKey, i32>,
    outcome: Outcome,
}

impl Reader {
    fn read(&mut self, source: &Source) -> Result<()> {
        for document in source.documents() {
            match document {
                Ok(document) => self.add(document, source)?,
                Err(error) => self.report(source, None, &Finding::unreadable(&error, Some(source))),
            }
        }
        Ok(())
    }

    fn add(&mut self, mut document: Document<'_>, source: &Source) -> Result<()> {
        let subject = Subject::of(&document.value);
        let is_judged = match self.checker.catalog.target(&document.value) {
            Ok(Target { built_in, .. }) => built_in.is_some_and(|it| it.kind.name() == "Rollout"),
            // A slip in a kind or a version of our groups may be hiding a Rollout.
            Err(_) => subject.is_some() || document.value["kind"] == "Rollout",
        };
        if !is_judged {
            self.sizes.extend(size(&document.value));
            return Ok(());
        }
        let (_, problems) = self.checker.check(&mut document.value);
        let findings = Finding::all_of(problems, &document, source);
        for finding in &findings {
            self.report(source, subject.as_ref(), finding);
        }
        if let Some(subject) = subject
            && !findings.iter().any(|it| it.problem.is_error())
        {
            let title = printable(&subject.to_string());
            let rollout = stored(document.value).with_context(|| title.clone())?;
            self.rollouts.push((title, rollout));
        }
        Ok(())
    }

    fn report(&mut self, source: &Source, subject: Option<&Subject>, finding: &Finding) {
        if finding.problem.is_error() {
            self.outcome = Outcome::Findings;
        }
        // Without standard error, the exit code still tells.
        write_finding(&mut io::stderr(), source.name(), subject, finding).ok();
    }

    fn size_of(&self, rollout: &v1beta1::Rollout) -> Option<i32> {
        let workload = rollout.spec.workload_ref.clone();
        let key = (
            rollout.metadata.namespace.clone(),
            group(&workload.api_version),
            workload.kind,
            workload.name,
        );
        self.sizes.get(&key).copied()
    }
}

fn size(workload: &Value) -> Option<(WorkloadKey, i32)> {
    let text = |value: &Value| value.as_str().map(String::from);
    let replicas = i32::deserialize(&workload["spec"]["replicas"]).ok()?;
    let metadata = &workload["metadata"];
    let key = (
        text(&metadata["namespace"]),
        group(workload["apiVersion"].as_str()?),
        text(&workload["kind"])?,
        text(&metadata["name"])?,
    );
    Some((key, replicas))
}

/// Kubernetes and Kruise each have a StatefulSet, and one object has several versions.
fn group(api_version: &str) -> String {
    api_version.split_once('/').unwrap_or_default().0.into()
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

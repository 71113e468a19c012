//! `kcrd plan`: the pods and the traffic of each step of a Rollout.

use std::borrow::Cow;
use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use kcrd_admission::Objects;
use kcrd_core::Release;
use kruise_rollouts::steps::{HangCause, Plan, PlannedStep};
use kruise_rollouts::{v1alpha1, v1beta1};
use serde::Deserialize;
use serde_json::Value;

use crate::Outcome;
use crate::check::{Checker, Finding, Subject, Target, printable, write_finding};
use crate::index::{Entry, Index, Unreadable, with_namespace};
use crate::render::{Origin, Rendering, Unit};
use crate::repository::Files;
use crate::settings::Settings;

#[derive(clap::Args)]
#[command(after_help = "\
A Rollout that a cluster would refuse gets the findings of `kcrd check`, and no plan. If the files hold
its workload, they must also hold the Service and the Ingress or route that it names.

Examples:
  kcrd plan --replicas 10 rollout.yaml
  kcrd plan --render overlays/prod")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    rendering: Rendering,

    /// The size of the workload [default: its spec.replicas, if the files hold the workload]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(0..))]
    replicas: Option<i32>,

    /// Accept the fields of this release, such as rollouts-v0.1.1, and not those of the newest
    #[arg(long, value_name = "NAME")]
    release: Option<Release>,

    /// Exit with 1 if a release would hang
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    settings: Settings,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    let project = args.rendering.project(&args.settings)?;
    let config = (args.settings).config_for(&project, args.release.as_slice())?;
    let checker = Checker::new(config);
    let (mut outcome, mut failures, mut gap) = (Outcome::Clean, Vec::new(), "");
    let mut has_rollout = false;
    for cluster in args.rendering.clusters(&args.files, &project)? {
        let namespace = cluster.namespace(project.namespace(None));
        let objects = Index::new(&cluster.sources, namespace);
        let mut reader = Reader {
            checker: &checker,
            unit: cluster.unit.as_ref(),
            rollouts: Vec::new(),
            outcome,
        };
        reader.read(&objects);
        (outcome, has_rollout) = (reader.outcome, has_rollout || !reader.rollouts.is_empty());
        let placed = |object| with_namespace(Cow::Borrowed(object), namespace);
        let others = Vec::from_iter(objects.documents().flatten().map(Entry::object).map(placed));
        let others = Objects::from_iter(others.iter().map(|it| &**it));
        for (subject, rollout) in &reader.rollouts {
            match preview(&placed(rollout), args.replicas, &objects, &others) {
                Ok((title, plan)) => {
                    writeln!(out, "{gap}{subject}: {title}")?;
                    write_table(&plan, out)?;
                    gap = "\n";
                    // The cluster admits such a Rollout, and then refuses each of the operator's writes.
                    let is_void = |cause| cause == HangCause::NeverReconciled;
                    if plan.hang.is_some_and(|it| args.strict || is_void(it.cause)) {
                        outcome = Outcome::Findings;
                    }
                }
                Err(error) => failures.push(format!("{subject}: {error}")),
            }
        }
    }
    ensure!(
        has_rollout || outcome == Outcome::Findings,
        "the files hold no Rollout of rollouts.kruise.io"
    );
    ensure!(failures.is_empty(), "{}", failures.join("; "));
    Ok(outcome)
}

/// The plan of an admitted Rollout, and a line about its workload.
fn preview(
    rollout: &Value,
    replicas: Option<i32>,
    objects: &Index<'_>,
    others: &Objects<&Value>,
) -> Result<(String, Plan)> {
    let is_v1alpha1 = rollout["apiVersion"] == "rollouts.kruise.io/v1alpha1";
    let spec = &rollout["spec"];
    let holder = spec.get("objectRef").unwrap_or(spec);
    let named = v1beta1::ObjectRef::deserialize(&holder["workloadRef"])?;
    let workload = printable(&format!("{} {}", named.kind, named.name));
    let namespace = rollout["metadata"]["namespace"].as_str();
    let found = objects.find(&named.api_version, &named.kind, namespace, &named.name);
    let replicas = replicas
        .or_else(|| size_of(found?.object()))
        .with_context(|| {
            format!("the files give no spec.replicas for {workload}; pass --replicas")
        })?;
    let plan = if is_v1alpha1 {
        v1alpha1::Rollout::deserialize(rollout)?.plan_among(replicas, others)?
    } else {
        v1beta1::Rollout::deserialize(rollout)?.plan_among(replicas, others)?
    };
    let title = format!("{workload}, replicas {replicas}, style {}", plan.style);
    Ok((title, plan))
}

/// A DaemonSet has a size only if it was read from a cluster.
fn size_of(workload: &Value) -> Option<i32> {
    let replicas = workload["spec"].get("replicas");
    i32::deserialize(replicas.unwrap_or(&workload["status"]["desiredNumberScheduled"])).ok()
}

struct Reader<'a> {
    checker: &'a Checker,
    /// The chart or the overlay that gave the objects, if one did.
    unit: Option<&'a Unit>,
    /// Those that a cluster would admit, each with its title.
    rollouts: Vec<(String, Value)>,
    outcome: Outcome,
}

impl Reader<'_> {
    fn read(&mut self, objects: &Index<'_>) {
        for document in objects.documents() {
            match document {
                Ok(entry) => self.add(entry),
                Err(Unreadable { source, error }) => {
                    self.report(&error.file, None, &Finding::unreadable(error, *source));
                }
            }
        }
    }

    fn add(&mut self, entry: &Entry<'_>) {
        let (source, document) = (entry.source, &entry.document);
        let subject = Subject::of(&document.value);
        let is_judged = match self.checker.catalog.target(&document.value) {
            Ok(Target { built_in, .. }) => built_in.is_some_and(|it| it.kind.name() == "Rollout"),
            // A slip in a kind or a version of our groups may be hiding a Rollout.
            Err(_) => subject.is_some() || document.value["kind"] == "Rollout",
        };
        if !is_judged {
            return;
        }
        let mut object = document.value.clone();
        let (_, problems) = self.checker.check(&mut object);
        let mut findings = Finding::all_of(problems, document, source);
        for finding in &mut findings {
            if let Some(unit) = self.unit {
                finding.trace(&Origin::of(unit, document, source));
            }
            self.report(source.name(), subject.as_ref(), finding);
        }
        if let Some(subject) = subject
            && !findings.iter().any(|it| it.problem.is_error())
        {
            // The plan does not depend on the status, so that was not checked.
            object.as_object_mut().and_then(|it| it.remove("status"));
            let title = match self.unit {
                Some(unit) => format!("{subject} of {}", unit.label),
                None => subject.to_string(),
            };
            self.rollouts.push((printable(&title), object));
        }
    }

    fn report(&mut self, file: &str, subject: Option<&Subject>, finding: &Finding) {
        if finding.problem.is_error() {
            self.outcome = Outcome::Findings;
        }
        // Without standard error, the exit code still tells.
        write_finding(&mut io::stderr(), file, subject, finding).ok();
    }
}

fn write_table(plan: &Plan, out: &mut dyn Write) -> io::Result<()> {
    let mut row = |[step, new, old, traffic, wait]: [String; 5]| {
        writeln!(out, "{step:>4}  {new:>8}  {old:>8}  {traffic:<16}  {wait}")
    };
    row(["STEP", "NEW PODS", "OLD PODS", "TRAFFIC TO NEW", "WAIT"].map(String::from))?;
    let hangs_at = plan.hang.as_ref().map(|it| it.step);
    for step in plan.reached_steps() {
        let wait = match hangs_at == Some(step.number) {
            true => "for ever".to_owned(),
            false => step.wait.to_string(),
        };
        let (new, old) = (step.new_pods.to_string(), step.old_pods.to_string());
        row([step.number.to_string(), new, old, traffic(step), wait])?;
    }
    if let Some(hang) = &plan.hang {
        writeln!(out, "{}", printable(&hang.to_string()))?;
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

//! The `record` task: asks running operators, and writes what they do into the repository.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::fs;
use std::io::Write;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::thread;

use anyhow::Result;
use conformance::{Asker, client_of};
use kcrd_admission::Kind;
use kcrd_core::Release;
use serde_json::{Value, json};
use testkit::{Answer, Case, EXPORT_VARIABLE, Question};

use crate::cluster::Cluster;
use crate::operator::{Operator, Setting, install_crds, runnable_kinds};
use crate::process::{Interrupt, POLL, Process};
use crate::programs::Programs;
use crate::project::Project;
use crate::{e2e, verdicts};

const SUITES: &str = "--quiet -p kruise-apps -p kruise-policy -p kruise-rollouts --test kinds \
    -- every_rule_passes_and_fails";

#[derive(clap::Args)]
#[group(id = "record")]
pub(crate) struct Options {
    /// A folder for each release, with the files of its image: DIR/kruise-v1.9.0/manager
    #[arg(long, value_name = "DIR")]
    operators: PathBuf,
    /// Record one part [default: all]
    #[arg(long, value_name = "PART")]
    only: Option<Part>,
    /// Ask only this release about the rules; may be repeated [default: all]
    #[arg(long = "release", value_name = "NAME")]
    releases: Vec<Release>,
    /// Keep the verdicts on record, and ask only about the cases that have none
    #[arg(long)]
    new: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// Each release's verdict on each rule's cases
    Rules,
    /// What the unreleased commits make of objects in each version
    Conversions,
    /// What the current releases do in each scenario
    Scenarios,
}

type Suites = Vec<(&'static Kind, Vec<Case>)>;

pub(crate) fn run(project: &Project, options: &Options, out: &mut dyn Write) -> Result<bool> {
    let (mut passed, operators) = (true, &options.operators);
    let is_wanted = |part| options.only.is_none_or(|it| it == part);
    if is_wanted(Part::Rules) {
        passed &= rules(project, options, out)?;
    }
    if is_wanted(Part::Conversions) {
        passed &= e2e::run(project, &e2e::Options::conversions(operators.clone()), out)?;
    }
    if is_wanted(Part::Scenarios) {
        passed &= e2e::run(project, &e2e::Options::recording(operators.clone()), out)?;
    }
    Ok(passed)
}

fn rules(project: &Project, options: &Options, out: &mut dyn Write) -> Result<bool> {
    let mut releases = options.releases.clone();
    if releases.is_empty() {
        releases.extend(Operator::releases());
    }
    let find = |release| Operator::find(&options.operators, release);
    let operators = releases
        .iter()
        .copied()
        .map(find)
        .collect::<Result<Vec<_>>>()?;
    let programs = Programs::find_or_install(project, out)?;
    let interrupt = Interrupt::catch()?;
    let mut suites = todays_cases(project, &interrupt)?;
    let outdated = if options.new { &[] } else { &releases[..] };
    keep_verdicts(&mut suites, &project.verdicts(), outdated)?;
    // Each release has a cluster of its own, which spends much of its time waiting.
    let results = thread::scope(|scope| {
        let mut threads = Vec::new();
        for operator in &operators {
            let open = unanswered(&suites, operator);
            let count: usize = open.values().map(Vec::len).sum();
            writeln!(out, "Asking {} about {count} cases", operator.release)?;
            let (programs, interrupt) = (&programs, &interrupt);
            threads.push(scope.spawn(move || match count {
                0 => Ok(Vec::new()),
                _ => ask_all(&Cluster::start(programs, interrupt)?, operator, open),
            }));
        }
        let joined = threads
            .into_iter()
            .map(|it| it.join().unwrap_or_else(|it| resume_unwind(it)));
        anyhow::Ok(joined.collect::<Vec<_>>())
    })?;
    interrupt.check()?;
    let (mut words, mut failure) = (String::new(), Ok(()));
    for (release, result) in releases.iter().zip(results) {
        match result {
            Ok(answers) => enter(&mut suites, *release, answers, &mut words)?,
            Err(error) => failure = Err(error.context(format!("cannot ask {release}"))),
        }
    }
    for (kind, cases) in &suites {
        Case::write(&project.verdicts(), kind, cases)?;
    }
    failure?;
    let log = project.target.join("refusals.log");
    fs::write(&log, words)?;
    let log = log.display();
    writeln!(out, "The operators' reasons for refusing are in {log}")?;
    verdicts::check(project, runnable_kinds(), out)
}

/// The cases in the API crates' tests, for each kind that has any.
fn todays_cases(project: &Project, interrupt: &Interrupt) -> Result<Suites> {
    let dir = tempfile::tempdir()?;
    let mut tests = project.cargo("test");
    tests
        .args(SUITES.split(' '))
        .env(EXPORT_VARIABLE, dir.path());
    Process::succeed(
        &mut tests,
        interrupt,
        "the rules' own tests must pass first",
    )?;
    let read = |kind| Ok((kind, Case::read(dir.path(), kind)?));
    let mut suites = runnable_kinds().map(read).collect::<Result<Suites>>()?;
    suites.retain(|(_, cases)| !cases.is_empty());
    Ok(suites)
}

fn keep_verdicts(suites: &mut Suites, dir: &Path, but_of: &[Release]) -> Result<()> {
    for (kind, cases) in suites {
        let recorded = Case::read(dir, kind)?;
        for case in cases {
            if let Some(same) = recorded.iter().find(|it| it.asks_the_same_as(case)) {
                case.accepted.clone_from(&same.accepted);
                let is_kept = |tag: &str| but_of.iter().all(|it| it.tag() != tag);
                case.accepted.retain(|tag, _| is_kept(tag));
            }
        }
    }
    Ok(())
}

/// The indexes of a suite, and of a case in it.
type Place = (usize, usize);
/// Questions, by the settings that the operator must be started with.
type BySettings = BTreeMap<Vec<Setting>, Vec<(Place, Question)>>;

/// A release runs without a setting that it does not have.
fn unanswered(suites: &Suites, operator: &Operator) -> BySettings {
    let (release, mut groups) = (operator.release, BySettings::new());
    for (suite, (kind, cases)) in suites.iter().enumerate() {
        for (index, case) in cases.iter().enumerate() {
            if case.is_served(kind, release) && !case.accepted.contains_key(release.tag()) {
                let settings = case.settings.clone().into_iter();
                let settings = settings.map(|(name, value)| Setting { name, value });
                let known = settings.filter(|it| operator.knows(it)).collect();
                let group = groups.entry(known).or_default();
                group.push(((suite, index), case.question()));
            }
        }
    }
    groups
}

/// Puts the verdicts into the cases, and the reasons for them into `words`.
fn enter(
    suites: &mut Suites,
    release: Release,
    answers: Vec<(Place, Answer)>,
    words: &mut String,
) -> Result<()> {
    for ((suite, index), answer) in answers {
        let case = &mut suites[suite].1[index];
        if let Answer::Refused(reason) | Answer::Unprepared(reason) = &answer {
            let case = verdicts::describe(case, release);
            writeln!(words, "{case}: {}", reason.replace('\n', " "))?;
        }
        let tag = release.tag().to_owned();
        case.accepted.insert(tag, answer.is_accepted());
    }
    Ok(())
}

fn ask_all(
    cluster: &Cluster,
    operator: &Operator,
    groups: BySettings,
) -> Result<Vec<(Place, Answer)>> {
    let release = operator.release;
    // A neighbour may be of the other operator's kinds, whose webhook does not run.
    let is_other = |it: &Release| it.is_current() && it.groups() != release.groups();
    for other in Operator::releases().filter(is_other) {
        install_crds(cluster, |it| it.base_crd_for(other))?;
    }
    let installed = operator.install(cluster)?;
    let kubeconfig = webhook_only_user(cluster)?;
    let mut all = Vec::new();
    for (settings, group) in groups {
        let mut server = installed.start(&settings, &kubeconfig)?;
        let (places, questions): (Vec<Place>, Vec<Question>) = group.into_iter().unzip();
        let answers = ask(cluster, &questions);
        server.ensure_running()?;
        all.extend(places.into_iter().zip(answers?));
    }
    Ok(all)
}

#[tokio::main(flavor = "current_thread")]
async fn ask(cluster: &Cluster, questions: &[Question]) -> Result<Vec<Answer>> {
    let asker = Asker::new(client_of(&cluster.kubeconfig()).await?);
    let mut answers = pin!(asker.ask(questions));
    loop {
        cluster.interrupt.check()?;
        if let Ok(answers) = tokio::time::timeout(POLL, &mut answers).await {
            return answers;
        }
    }
}

/// The kubeconfig of a user who reads everything, and writes only what sets up a webhook. An
/// operator that runs as this user cannot touch the old objects and neighbours of a case.
fn webhook_only_user(cluster: &Cluster) -> Result<PathBuf> {
    const NAME: &str = "webhook-only";
    const RBAC: &str = "rbac.authorization.k8s.io";
    let setup = ["admissionregistration.k8s.io", "apiextensions.k8s.io"];
    let role = json!({
        "apiVersion": format!("{RBAC}/v1"),
        "kind": "ClusterRole",
        "metadata": {"name": NAME},
        "rules": [
            {"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list", "watch"]},
            {"apiGroups": setup, "resources": ["*"], "verbs": ["update", "patch"]},
            // Kruise judges the resource of a ResourceDistribution by a dry run of its own.
            {"apiGroups": [""], "resources": ["configmaps", "secrets"], "verbs": ["create"]},
        ],
    });
    let binding = json!({
        "apiVersion": format!("{RBAC}/v1"),
        "kind": "ClusterRoleBinding",
        "metadata": {"name": NAME},
        "roleRef": {"apiGroup": RBAC, "kind": "ClusterRole", "name": NAME},
        "subjects": [{"apiGroup": RBAC, "kind": "User", "name": NAME}],
    });
    cluster.create(&[role, binding])?;
    let mut kubeconfig: Value = serde_json::from_slice(&fs::read(cluster.kubeconfig())?)?;
    kubeconfig["users"][0]["user"]["as"] = NAME.into();
    let file = cluster.dir().join(NAME);
    fs::write(&file, kubeconfig.to_string())?;
    Ok(file)
}

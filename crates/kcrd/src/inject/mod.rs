//! `kcrd inject`: pods as they would be created, after their SidecarSets and PodDecorations.

mod decorations;
mod sets;
mod subject;

use std::collections::{BTreeSet, HashMap};
use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use k8s_openapi::api::core::v1::Namespace;
use kcrd_core::Release;
use kruise_apps::inject::{Injector, Preview};
use serde::Deserialize;
use serde_json::Value;

use self::subject::Subject;
use crate::check::{Checker, Context as Cluster, Finding, Problem};
use crate::index::{Entry, Index};
use crate::render::Rendering;
use crate::repository::Files;
use crate::settings::Settings;
use crate::{Outcome, note};

#[derive(clap::Args)]
#[command(after_help = "\
The files hold the SidecarSets or PodDecorations, the Pods or workloads, any Namespace whose
labels matter, and the ConfigMap kruise-configuration if a set patches annotations. A workload
gives the pod of its template. The output is for reading and not for applying.

Example:
  kcrd inject sidecarsets/ deployment.yaml")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    rendering: Rendering,

    /// The namespace of objects that name none [default: default]
    #[arg(long, short, value_name = "NAME")]
    namespace: Option<String>,

    /// Inject as this release of Kruise does, such as kruise-v1.8.4
    #[arg(long, value_name = "RELEASE")]
    release: Vec<Release>,

    /// Write each pod as it is stored, with Kubernetes' defaults and the hash annotations
    #[arg(long)]
    stored: bool,

    #[command(flatten)]
    settings: Settings,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    let mut project = args.rendering.project(&args.settings)?;
    project.namespace = args.namespace.or(project.namespace);
    let checker = Checker::new(args.settings.config_for(&project, &args.release)?);
    let namespace = project.namespace(None);
    let clusters = args.rendering.clusters(&args.files, &project)?;
    let indexes = clusters.iter();
    let indexes =
        Vec::from_iter(indexes.map(|it| Index::new(&it.sources, it.namespace(namespace))));
    let mut inputs: Vec<Sorted<'_>> = indexes.iter().map(Sorted::of).collect::<Result<_>>()?;
    if let [plain, rendered @ ..] = inputs.as_mut_slice() {
        rendered.iter_mut().for_each(|it| it.share(plain));
    }
    let kinds = BTreeSet::from_iter(inputs.iter().flat_map(|it| &it.other_kinds));
    if !kinds.is_empty() {
        let kinds = Vec::from_iter(kinds);
        note(format_args!("skipped objects of the kinds {kinds:?}"));
    }
    let injects = |it: &Sorted<'_>| !it.sets.is_empty() || !it.decorations.is_empty();
    ensure!(
        inputs.iter().any(injects),
        "the files hold no SidecarSet and no PodDecoration"
    );
    ensure!(
        inputs.iter().any(|it| !it.subjects.is_empty()),
        "the files hold no Pod and no workload with a pod template"
    );

    let mut outcome = Outcome::Clean;
    for (mut input, cluster) in inputs.into_iter().zip(&clusters) {
        for subject in &mut input.subjects {
            (subject.title).extend(cluster.unit.iter().map(|it| format!(" of {}", it.label)));
        }
        let namespace = cluster.namespace(namespace);
        if !input.subjects.is_empty()
            && inject(input, &checker, namespace, args.stored, out)? == Outcome::Findings
        {
            outcome = Outcome::Findings;
        }
    }
    Ok(outcome)
}

/// Writes the pods of one cluster.
fn inject(
    input: Sorted<'_>,
    checker: &Checker,
    default_namespace: &str,
    is_stored: bool,
    out: &mut dyn Write,
) -> Result<Outcome> {
    let (sets, mut outcome) = sets::admitted(&input.sets, &input.neighbours, checker)?;
    let injector = Injector::new(&sets, &checker.config);
    let decorations = decorations::admitted(&input.decorations, checker, default_namespace)?;
    if decorations.len() < input.decorations.len() {
        outcome = Outcome::Findings;
    }
    let mut show = |subject: Subject, pod| -> Result<()> {
        let pod = serde_saphyr::to_string(&subject.shown(pod)?)?;
        Ok(write!(out, "---\n{pod}")?)
    };
    for mut subject in input.subjects {
        let name = &subject.namespace().unwrap_or(default_namespace).to_owned();
        if let Some(preview) = subject.decorate(&decorations, name)
            && !input.decorations.is_empty()
        {
            if !decorations::explain(&subject.title, &preview) {
                outcome = Outcome::Findings;
            }
            // Nothing says that this cluster has Kruise too.
            if input.sets.is_empty() {
                let stored = is_stored.then(|| preview.stored());
                show(subject, stored.unwrap_or(preview.pod))?;
                continue;
            }
        }
        // One that the files do not hold has its name and no label.
        let mut namespace = input.namespaces.get(name).cloned().unwrap_or_default();
        namespace.metadata.name = Some(name.clone());
        match injector.preview(&subject.as_created(), &namespace) {
            Ok(preview) => {
                if !explain(&subject.title, name, &preview) {
                    outcome = Outcome::Findings;
                }
                let stored = is_stored.then_some(preview.stored);
                show(subject, stored.unwrap_or(preview.pod))?;
            }
            Err(refusal) => {
                note(format_args!("error: {}: {refusal}", subject.title));
                outcome = Outcome::Findings;
            }
        }
    }
    Ok(outcome)
}

/// Says what happened to a pod. It is `false` if the API server would refuse the injected pod.
fn explain(subject: &str, namespace: &str, preview: &Preview) -> bool {
    if preview.is_skipped {
        note(format_args!(
            "{subject}: Kruise's pod webhook does not see the namespace {namespace:?}"
        ));
        return true;
    }
    if preview.injected.is_empty() {
        note(format_args!("{subject}: no SidecarSet applies"));
        return true;
    }
    note(format_args!(
        "{subject}: injected by {:?}",
        preview.injected
    ));
    for set in &preview.pinned {
        note(format_args!(
            "warning: {subject} may get the revision that {set:?} pins, and not this one"
        ));
    }
    for field in &preview.invalid {
        note(format_args!(
            "error: {subject}: the API server refuses the injected pod: {field}"
        ));
    }
    preview.invalid.is_empty()
}

fn name_of<'a>(entry: &'a Entry<'_>) -> &'a str {
    let name = entry.object()["metadata"]["name"].as_str();
    name.unwrap_or_default()
}

/// The problems of a set or a decoration, in words that can be shown.
fn problems_of(entry: &Entry<'_>, checker: &Checker, cluster: Cluster<'_>) -> Vec<Problem> {
    let problems = checker.judge(entry.object().clone(), cluster).problems;
    let findings = Finding::all_of(problems, &entry.document, entry.source);
    findings.into_iter().map(|it| it.problem).collect()
}

/// The input's objects, by the part that they play.
#[derive(Default)]
struct Sorted<'a> {
    sets: Vec<&'a Entry<'a>>,
    decorations: Vec<&'a Entry<'a>>,
    /// The Namespaces and ConfigMaps, which Kruise reads when it judges a set.
    neighbours: Vec<&'a Value>,
    namespaces: HashMap<String, Namespace>,
    subjects: Vec<Subject>,
    /// Named in a note, so that a misspelt `kind` does not pass unseen.
    other_kinds: BTreeSet<&'a str>,
}

impl<'a> Sorted<'a> {
    fn of(index: &'a Index<'a>) -> Result<Self> {
        let mut sorted = Self::default();
        for document in index.documents() {
            let entry = document.map_err(|it| it.error.clone())?;
            let file = entry.source.name();
            let line = || entry.document.locate("").line;
            let repeats = Finding::all_of(Vec::new(), &entry.document, entry.source);
            if let Some(Finding {
                problem,
                location: Some(at),
                ..
            }) = repeats.first()
            {
                bail!("{file}:{at}: {}: {}", problem.path, problem.message);
            }
            let fault = |cause: &str| format!("{file}:{}: {cause}", line());
            ensure!(
                entry.object().is_object(),
                fault("the document is not an object")
            );
            let cannot = || fault("cannot read the object (`kcrd check` may find the place)");
            sorted.add(entry, index).with_context(cannot)?;
        }
        Ok(sorted)
    }

    /// Sets and decorations in plain files are in the cluster of each chart and overlay too, unless it has its own.
    fn share(&mut self, plain: &Self) {
        let lacking = |own: &[&Entry<'_>], all: &[&'a Entry<'a>]| {
            let is_new = |it: &&Entry<'_>| own.iter().all(|own| name_of(own) != name_of(it));
            Vec::from_iter(all.iter().copied().filter(is_new))
        };
        self.sets.splice(..0, lacking(&self.sets, &plain.sets));
        (self.decorations).extend(lacking(&self.decorations, &plain.decorations));
        self.neighbours
            .splice(..0, plain.neighbours.iter().copied());
        for (name, namespace) in &plain.namespaces {
            let entry = self.namespaces.entry(name.clone());
            entry.or_insert_with(|| namespace.clone());
        }
    }

    fn add(&mut self, entry: &'a Entry<'a>, index: &Index<'a>) -> Result<()> {
        let object = entry.object();
        let text = |value: &'a Value| value.as_str().unwrap_or_default();
        let name = name_of(entry);
        match (text(&object["apiVersion"]), text(&object["kind"])) {
            (
                version @ ("apps.kruise.io/v1alpha1" | "apps.kruise.io/v1beta1"),
                kind @ "SidecarSet",
            ) => {
                let last = index.find(version, kind, None, name);
                if last.is_none_or(|it| std::ptr::eq(it.object(), object)) {
                    self.sets.push(entry);
                } else {
                    note(format_args!(
                        "warning: SidecarSet {name:?} is in the files again, and the last one counts"
                    ));
                }
            }
            (version, "SidecarSet") => bail!(
                "a SidecarSet's apiVersion is apps.kruise.io/v1alpha1 or apps.kruise.io/v1beta1, not {version:?}"
            ),
            (_, "PodDecoration") => self
                .decorations
                .extend(index.is_last_copy(entry).then_some(entry)),
            ("v1", "Namespace") => {
                self.namespaces
                    .insert(name.to_owned(), Namespace::deserialize(object)?);
                self.neighbours.push(object);
            }
            ("v1", "ConfigMap") if name == sets::CONFIGURATION => self.neighbours.push(object),
            (_, kind) => match Subject::of(object)? {
                Some(subject) => self.subjects.push(subject),
                None => _ = self.other_kinds.insert(kind),
            },
        }
        Ok(())
    }
}

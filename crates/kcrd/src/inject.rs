//! `kcrd inject`: pods as Kruise would create them, with the sidecars of their SidecarSets.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use crd_support::{Admission, Convert, Lossless};
use k8s_openapi::api::core::v1::{Namespace, Pod};
use kruise_apps::inject::preview_with;
use kruise_apps::{v1alpha1, v1beta1};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::index::{Index, Sources};
use crate::input::Input;
use crate::settings::Settings;
use crate::{Outcome, note};

#[derive(clap::Args)]
#[command(after_help = "\
The files hold the SidecarSets, the Pods or workloads, and any Namespace whose labels matter.
A workload gives the pod of its template. Earlier revisions, hash annotations and Kubernetes'
own defaults are left out, so the output is for reading and not for applying.

Example:
  kcrd inject sidecarsets/ deployment.yaml")]
pub(crate) struct Args {
    /// YAML or JSON files, folders, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The namespace of objects that name none
    #[arg(long, short, value_name = "NAME", default_value = "default")]
    namespace: String,

    #[command(flatten)]
    settings: Settings,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    let config = args.settings.config()?;
    let objects = Objects::read(&args.paths)?;
    if !objects.other_kinds.is_empty() {
        let kinds = Vec::from_iter(&objects.other_kinds);
        note(format_args!("skipped objects of the kinds {kinds:?}"));
    }
    ensure!(!objects.sets.is_empty(), "the files hold no SidecarSet");
    ensure!(
        !objects.pods.is_empty(),
        "the files hold no Pod and no workload with a pod template"
    );

    let mut outcome = Outcome::Clean;
    for set in &objects.sets {
        let name = set.metadata.name.as_deref().unwrap_or_default();
        for error in set.check_with(&config).errors() {
            note(format_args!(
                "warning: Kruise would not admit SidecarSet {name:?}: {error}"
            ));
        }
    }
    for (subject, mut pod) in objects.pods {
        let name = pod.metadata.namespace.as_ref().filter(|it| !it.is_empty());
        let namespace = find_namespace(&objects.namespaces, name.unwrap_or(&args.namespace));
        match preview_with(&objects.sets, &pod, &namespace, &config) {
            Ok(preview) => {
                match preview.injected.as_slice() {
                    [] => note(format_args!("{subject}: no SidecarSet applies")),
                    sets => note(format_args!("{subject}: injected by {sets:?}")),
                }
                for set in preview.pinned {
                    note(format_args!(
                        "warning: {subject} may get the revision that {set:?} pins, and not this one"
                    ));
                }
                *pod = preview.pod;
                write!(
                    out,
                    "---\n{}",
                    serde_saphyr::to_string(&serde_json::to_value(&pod)?)?
                )?;
            }
            Err(refusal) => {
                note(format_args!("error: {subject}: {refusal}"));
                outcome = Outcome::Findings;
            }
        }
    }
    Ok(outcome)
}

/// One that the files do not hold has its name and no other label.
fn find_namespace(known: &[Namespace], name: &str) -> Namespace {
    let found = known
        .iter()
        .find(|it| it.metadata.name.as_deref() == Some(name));
    let mut namespace = found.cloned().unwrap_or_default();
    namespace.metadata.name = Some(name.to_owned());
    namespace
}

#[derive(Default)]
struct Objects {
    sets: Vec<v1beta1::SidecarSet>,
    namespaces: Vec<Namespace>,
    /// Each with the kind and name of the object that it came from.
    pods: Vec<(String, Lossless<Pod>)>,
    /// Named in a note, so that a misspelt `kind` does not pass unseen.
    other_kinds: BTreeSet<String>,
}

impl Objects {
    fn read(paths: &[PathBuf]) -> Result<Self> {
        let mut objects = Self::default();
        let sources = Sources::read(&Input::list(paths)?);
        for document in Index::new(&sources, "default").documents() {
            let entry = document.map_err(|it| it.error.clone())?;
            let place = || format!("{}:{}", entry.source.name(), entry.document.locate("").line);
            if let Some(key) = entry.document.duplicate_keys().first() {
                let file = entry.source.name();
                bail!(
                    "{file}:{}: the key {} is written twice; keep one",
                    key.location,
                    key.path
                );
            }
            ensure!(
                entry.object().is_object(),
                "{}: the document is not an object",
                place()
            );
            objects.add(entry.object()).with_context(|| {
                format!(
                    "{}: cannot read the object (`kcrd check` may find the place)",
                    place()
                )
            })?;
        }
        Ok(objects)
    }

    fn add(&mut self, object: &Value) -> Result<()> {
        let text = |pointer| {
            object
                .pointer(pointer)
                .and_then(Value::as_str)
                .unwrap_or_default()
        };
        let subject = format!("{} {:?}", text("/kind"), text("/metadata/name"));
        match (text("/apiVersion"), text("/kind")) {
            ("apps.kruise.io/v1alpha1", "SidecarSet") => {
                self.sets
                    .push(v1alpha1::SidecarSet::deserialize(object)?.convert()?.object);
            }
            (_, "SidecarSet") => self.sets.push(Deserialize::deserialize(object)?),
            ("v1", "Namespace") => self.namespaces.push(Deserialize::deserialize(object)?),
            ("v1", "Pod") => self.pods.push((subject, Deserialize::deserialize(object)?)),
            (_, kind) => {
                if let Some(template) = pod_template(&object["spec"]) {
                    self.pods
                        .push((subject, pod_of(template, &object["metadata"])?));
                } else {
                    self.other_kinds.insert(kind.to_owned());
                }
            }
        }
        Ok(())
    }
}

/// The first `template` with containers, which a CronJob or a UnitedDeployment holds further down.
fn pod_template(value: &Value) -> Option<&Value> {
    let own = value
        .get("template")
        .filter(|it| it["spec"].get("containers").is_some());
    own.or_else(|| value.as_object()?.values().find_map(pod_template))
}

fn pod_of(template: &Value, workload: &Value) -> Result<Lossless<Pod>> {
    let metadata = template["metadata"]
        .as_object()
        .cloned()
        .unwrap_or_default();
    let pod = json!({ "apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": template["spec"] });
    let mut pod = Lossless::<Pod>::deserialize(&pod)?;
    pod.metadata.generate_name = workload["name"].as_str().map(|name| format!("{name}-"));
    pod.metadata.namespace = workload["namespace"].as_str().map(str::to_owned);
    Ok(pod)
}

//! Runs helm and kustomize: with no shell and no plugin, and with each path absolute, so that none
//! can be taken for an option, a repository or a URL.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Mutex;

use anyhow::{Context, Result};
use crd_conform::manifest::Source;
use serde_json::{Value, json};

use super::origin::MARK;
use super::unit::{Overlay, Recipe, Unit};
use crate::paths::{absolute, real, relative};
use crate::project::{Chart, Project};

/// The annotation in which kustomize names an object's file, as it stands in the output.
const ORIGIN: &str = "\n    config.kubernetes.io/origin:";

/// A program's output, or its error as it gave it.
type Output = Result<Vec<u8>, String>;

pub(super) fn build(unit: &Unit, project: &Project) -> Result<Output> {
    match &unit.recipe {
        Recipe::Overlay(it) => overlay(it, project.enable_helm),
        Recipe::Chart(chart) => run(&mut helm(chart, project))
            .with_context(|| format!("--render needs helm on the PATH for {}", unit.label)),
    }
}

fn helm(chart: &Chart, project: &Project) -> Command {
    let mut command = Command::new("helm");
    command.args(["template", "--include-crds"]);
    // Without one, helm would take the namespace of the user's current kubectl context.
    let namespace = project.namespace(chart.namespace.as_deref());
    command.arg(format!("--namespace={namespace}"));
    let version = project.kubernetes;
    command.args(version.map(|it| format!("--kube-version={it}.0")));
    for file in &chart.values {
        // Helm reads this option as a line of CSV.
        let quoted = file.to_string_lossy().replace('"', "\"\"");
        command.arg(format!("--values=\"{quoted}\""));
    }
    command.arg("--").args(&chart.release).arg(&chart.path);
    command
}

/// Builds a kustomization of ours that includes the user's, since only that can ask for origins.
fn overlay(overlay: &Overlay, enable_helm: bool) -> Result<Output> {
    // kustomize pulls a chart into the folder of a base, which other overlays may share.
    static PULLING: Mutex<()> = Mutex::new(());
    let _alone = (enable_helm && overlay.has_charts()).then(|| PULLING.lock());
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let outer = real(scratch.path());
    let resource = Path::new(".").join(relative(&outer, &overlay.folder));
    let kustomization =
        json!({"resources": [resource.to_string_lossy()], "buildMetadata": ["originAnnotations"]});
    std::fs::write(outer.join("kustomization.yaml"), kustomization.to_string())
        .context("cannot write to a temporary folder")?;
    let mut options = Vec::from_iter(enable_helm.then_some("--enable-helm"));
    options.extend((overlay.is_unrestricted()).then_some("--load-restrictor=LoadRestrictionsNone"));
    let kustomize = |folder: &Path| {
        let run = |program: &str, verb: &str| {
            let mut command = Command::new(program);
            // A kustomization can choose helm's home, and so its plugins. Our folder has none.
            command.env("HELM_PLUGINS", &outer);
            run(command.arg(verb).args(&options).arg(folder))
        };
        match run("kustomize", "build") {
            Err(error) if error.kind() == ErrorKind::NotFound => run("kubectl", "kustomize"),
            other => other,
        }
        .context("--render needs kustomize or kubectl on the PATH")
    };
    match kustomize(&outer)? {
        Ok(bytes) => Ok(Ok(match String::from_utf8(bytes) {
            Ok(text) => with_marks(&text, &outer).into_bytes(),
            Err(other) => other.into_bytes(),
        })),
        // The error should be the one that the user gets, without our folder in it.
        Err(_) => kustomize(&overlay.folder),
    }
}

fn run(command: &mut Command) -> io::Result<Output> {
    let output = command.stdin(Stdio::null()).output()?;
    if output.status.success() {
        return Ok(Ok(output.stdout));
    }
    let name = command.get_program().display();
    let said = String::from_utf8_lossy(&output.stderr);
    Ok(Err(match said.trim() {
        "" => format!("{name} failed with {}", output.status),
        said => format!("{name} failed: {said}"),
    }))
}

/// Turns each origin annotation into a comment like Helm's, so that the object is as it is deployed.
fn with_marks(output: &str, folder: &Path) -> String {
    let mut marked = String::with_capacity(output.len());
    for document in output.split_inclusive("\n---\n") {
        let metadata = document.find("\nmetadata:\n").unwrap_or_default();
        let (head, tail) = document.split_at(metadata);
        let Some((before, rest)) = tail.split_once(ORIGIN) else {
            marked += document;
            continue;
        };
        let lines = rest.split_inclusive('\n').enumerate();
        let lines = lines.take_while(|(index, it)| *index == 0 || it.starts_with("     "));
        let (origin, after) = rest.split_at(lines.map(|it| it.1.len()).sum());
        if let Some(file) = file_of(origin).filter(|it| !it.contains(['\n', '\r'])) {
            marked += &format!("{MARK}{}\n", absolute(&folder.join(file)).display());
        }
        let alone = before.strip_suffix("\n  annotations:");
        let before = alone
            .filter(|_| !after.starts_with("    "))
            .unwrap_or(before);
        marked.extend([head, before, "\n", after]);
    }
    marked
}

/// The annotation's value is YAML inside YAML. A remote base has no file here.
fn file_of(annotation: &str) -> Option<String> {
    let parse = |text: &str| -> Option<Value> { Source::new("", text).objects().ok()?.pop() };
    let origin = parse(parse(&format!("origin:{annotation}"))?["origin"].as_str()?)?;
    let is_generated = origin["configuredBy"]["kind"]
        .as_str()
        .is_some_and(|it| it.ends_with("Generator"));
    let file = origin[if is_generated { "configuredIn" } else { "path" }].as_str();
    Some(file.filter(|_| origin.get("repo").is_none())?.to_owned())
}

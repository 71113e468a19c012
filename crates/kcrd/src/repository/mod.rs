//! Tells the manifests in a folder from the other YAML and JSON files of a repository.
//!
//! `.gitignore` is not consulted, because rendered output is usually listed there.

mod kustomize;
mod patterns;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use crd_conform::manifest::{Source, find_files};
use crd_conform::structural::closest;
use serde::Serialize;
use serde_json::Value;

use crate::input::Input;
use kustomize::Kustomizations;
pub(crate) use patterns::Patterns;
use patterns::absolute;

/// Why a file was not judged.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Reason {
    Excluded,
    HelmTemplate,
    HelmSettings,
    KustomizePatch,
    KustomizeSettings,
    NotAManifest,
}

impl Reason {
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::Excluded => "excluded",
            Self::HelmTemplate => "Helm templates; check the output of `helm template`",
            Self::HelmSettings => "a Helm chart's own description and values",
            Self::KustomizePatch => "kustomize patches; check the output of `kustomize build`",
            Self::KustomizeSettings => "kustomize's own settings and data",
            Self::NotAManifest => "no Kubernetes object in them",
        }
    }
}

/// An input, and what its place in the repository says about it.
pub(crate) struct Listed {
    pub input: Input,
    /// Whether it was found in a folder. A file that is named is taken for a manifest.
    pub is_found: bool,
    /// Why it is left out, if it is.
    pub reason: Option<Reason>,
}

/// The inputs that `paths` name. What one of `others` names inside such a folder is left out.
pub(crate) fn list(
    paths: &[PathBuf],
    excludes: &[&Patterns],
    others: &[PathBuf],
) -> Result<Vec<Listed>> {
    let (mut listed, mut layout) = (Vec::new(), Layout::default());
    for path in paths {
        let (is_found, root) = (path.is_dir(), absolute(path));
        let others = others.iter().map(|it| absolute(it));
        let nested: Vec<_> = others
            .filter(|it| *it != root && it.starts_with(&root))
            .collect();
        for input in Input::list(std::slice::from_ref(path))? {
            let file = absolute(match &input {
                Input::File(file) => file,
                Input::Unreadable(error) => error.file.as_ref(),
                Input::Stdin => path,
            });
            let is_excluded = !matches!(input, Input::Stdin)
                && (excludes.iter().any(|it| it.matches(&file))
                    || nested.iter().any(|it| file.starts_with(it)));
            if is_found {
                layout.learn(&file);
            }
            listed.push(Listed {
                input,
                is_found,
                reason: is_excluded.then_some(Reason::Excluded),
            });
        }
    }
    for it in listed.iter_mut().filter(|it| it.is_found) {
        if let Input::File(file) = &it.input {
            it.reason = it.reason.or_else(|| layout.reason(file));
        }
    }
    Ok(listed)
}

/// As [`list`], but a folder may be empty, as it is before the first deployment.
pub(crate) fn list_base(paths: &[PathBuf]) -> Result<Vec<Listed>> {
    let mut paths = paths.to_vec();
    paths.retain(|path| !find_files(path).is_empty());
    list(&paths, &[], &[])
}

/// The charts and kustomizations around the files that were found.
#[derive(Default)]
struct Layout {
    seen: HashSet<PathBuf>,
    charts: HashSet<PathBuf>,
    kustomizations: Kustomizations,
}

impl Layout {
    /// Looks into each folder above `file` that is new to it.
    fn learn(&mut self, file: &Path) {
        for folder in file.ancestors().skip(1) {
            if !self.seen.insert(folder.to_owned()) {
                break;
            }
            if folder.join("Chart.yaml").is_file() {
                self.charts.insert(folder.to_owned());
            }
            self.kustomizations.read(folder);
        }
    }

    /// What Helm or kustomize take `file` for, unless that is a plain manifest.
    fn reason(&self, file: &Path) -> Option<Reason> {
        let file = absolute(file);
        let chart = file.ancestors().find(|it| self.charts.contains(*it));
        let in_chart =
            chart.and_then(|chart| file.strip_prefix(chart).ok()?.iter().next()?.to_str());
        match in_chart {
            Some("templates") => Some(Reason::HelmTemplate),
            Some(name) if name == "Chart.yaml" || name.starts_with("values") => {
                Some(Reason::HelmSettings)
            }
            _ => self.kustomizations.reason(&file),
        }
    }
}

/// Whether a text was evidently not meant for Kubernetes. A manifest with a slip was.
pub(crate) fn is_foreign(source: &Source) -> bool {
    let text = source.text();
    let has_line = |start: &str| text.lines().any(|line| line.starts_with(start));
    if has_line("apiVersion:") && has_line("kind:") && has_line("metadata:") {
        return false;
    }
    // A broken scrap of one line shows nothing either way, and so is reported.
    let may_be_broken_manifest =
        || text.contains("apiVersion") || has_line("kind:") || !text.trim().contains('\n');
    let mut documents = source.documents().peekable();
    documents.peek().is_some()
        && documents.all(|document| match document {
            Ok(document) => !resembles_an_object(&document.value),
            Err(_) => !may_be_broken_manifest(),
        })
}

/// Whether a document has enough of the usual keys, spelt more or less rightly.
pub(crate) fn resembles_an_object(document: &Value) -> bool {
    let Value::Object(fields) = document else {
        return false;
    };
    let has = |key: &&str| closest(key, fields.keys().map(String::as_str)).is_some();
    let usual = ["apiVersion", "kind", "metadata", "spec"];
    usual.into_iter().filter(has).count() >= 2
}

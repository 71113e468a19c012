//! The charts and kustomizations around the files that were found.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crd_conform::manifest::Source;

use super::documents::read_values;
use super::foreign::{has_no_whole_object, is_called_values};
use super::kustomize::{Kustomization, Kustomizations, is_kustomization, overlay_at};
use super::overlays::Overlays;
use super::{Listed, Reason};
use crate::input::Input;
use crate::paths::{absolute, real, shown};
use crate::project::{CHART, Chart};

/// What `--render` does with a file.
pub(crate) enum Role {
    /// Reads it as it does without that option.
    Plain,
    /// Builds the chart that this file describes, or is the package of.
    Chart,
    /// Builds each `[[chart]]` of the project that has these values.
    Values,
    /// Builds this kustomization, which no other includes. It is the first of those that it is made of.
    Overlay(Vec<Arc<Kustomization>>),
    /// Leaves it to the chart or the overlay that it belongs to.
    Part,
}

impl Role {
    /// Of a file that the command line names.
    pub(super) fn of_named(file: &Path) -> Self {
        if file.ends_with(CHART) || is_package(file) {
            return Self::Chart;
        }
        let folder = is_kustomization(file).then(|| absolute(&file.join("..")));
        let members = folder.and_then(|it| overlay_at(&it));
        members.map_or(Self::Plain, Self::Overlay)
    }
}

pub(crate) fn is_package(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "tgz") && path.is_file()
}

/// Marks the project's charts and their values files, and adds its packaged charts under `folders`.
pub(super) fn add_releases(listed: &mut Vec<Listed>, folders: &[PathBuf], charts: &[Chart]) {
    let values: HashSet<&PathBuf> = charts.iter().flat_map(|it| &it.values).collect();
    for it in listed.iter_mut().filter(|_| !charts.is_empty()) {
        let file = match &it.input {
            Input::File(file) if it.reason != Some(Reason::Excluded) => real(file),
            _ => continue,
        };
        if values.contains(&file) {
            (it.reason, it.role) = (it.is_found.then_some(Reason::HelmSettings), Role::Values);
        } else if charts.iter().any(|it| it.path.join(CHART) == file) {
            it.role = Role::Chart;
        }
    }
    let is_inside = |path: &Path| folders.iter().any(|it| path.starts_with(real(it)));
    let packages = BTreeSet::from_iter(charts.iter().map(|it| &it.path));
    for package in packages {
        if is_package(package) && is_inside(package) {
            let input = Input::File(shown(package).into());
            let found = Listed::new(input, true, Some(Reason::HelmSettings));
            listed.push(Listed {
                role: Role::Chart,
                ..found
            });
        }
    }
}

#[derive(Default)]
pub(super) struct Layout {
    seen: HashSet<PathBuf>,
    charts: HashSet<PathBuf>,
    kustomizations: Kustomizations,
}

impl Layout {
    /// Says of each file that was found in a folder what Helm or kustomize take it for.
    pub(super) fn classify(listed: &mut [Listed]) {
        let mut found: Vec<(PathBuf, &mut Listed)> = Vec::new();
        let mut layout = Self::default();
        for it in listed.iter_mut().filter(|it| it.is_found) {
            if let Input::File(file) = &it.input {
                let file = absolute(file);
                layout.learn(&file);
                found.extend(it.reason.is_none().then_some((file, it)));
            }
        }
        layout.classify_charts(&mut found);
        if !layout.kustomizations.is_empty() {
            classify_overlays(&Arc::new(layout.kustomizations), &mut found);
        }
    }

    /// Looks into each folder above `file` that is new to it.
    fn learn(&mut self, file: &Path) {
        for folder in file.ancestors().skip(1) {
            if !self.seen.insert(folder.to_owned()) {
                break;
            }
            if folder.join(CHART).is_file() {
                self.charts.insert(folder.to_owned());
            }
            self.kustomizations.read(folder);
        }
    }

    fn classify_charts(&self, found: &mut [(PathBuf, &mut Listed)]) {
        if self.charts.is_empty() {
            return;
        }
        let descriptions = found
            .iter()
            .map(|it| &it.0)
            .filter(|it| it.ends_with(CHART));
        let is_library = |file: &Path| read_values(file).iter().any(|it| it["type"] == "library");
        let built: HashSet<PathBuf> = descriptions
            .filter(|it| !is_library(it))
            .filter_map(|it| Some(it.parent()?.to_owned()))
            .collect();
        for (file, listed) in found {
            let chart = file.ancestors().find(|it| self.charts.contains(*it));
            let entry = chart.and_then(|chart| entry_in(chart, file));
            listed.reason = match entry {
                Some("templates") => Some(Reason::HelmTemplate),
                Some(name) if name == CHART || name.starts_with("values") => {
                    Some(Reason::HelmSettings)
                }
                None | Some("crds") => None,
                Some("ci") if is_called_values(file) => Some(Reason::HelmSettings),
                Some(_) => read_by_helm(file, file.parent() == chart),
            };
            let entries = file.ancestors().filter(|it| built.contains(*it));
            let entries: Vec<_> = entries.filter_map(|it| entry_in(it, file)).collect();
            listed.role = match entries.as_slice() {
                entries if entries.iter().any(|it| matches!(*it, "charts" | "crds")) => Role::Part,
                [CHART, ..] => Role::Chart,
                [_, ..] if listed.reason.is_some() => Role::Part,
                _ => Role::Plain,
            };
        }
    }
}

/// What a file elsewhere in a chart is for, unless it is a manifest: values such as
/// `prod.yaml`, or a text that a template passes to `tpl`.
fn read_by_helm(file: &Path, is_at_the_top: bool) -> Option<Reason> {
    let source = Source::open(file).ok()?;
    if source.text().contains("{{") && source.documents().any(|it| it.is_err()) {
        return Some(Reason::HelmTemplate);
    }
    let may_be_values = is_at_the_top && !is_kustomization(file) || is_called_values(file);
    (may_be_values && has_no_whole_object(&source)).then_some(Reason::HelmSettings)
}

/// The name of the entry of `folder` that is `file` or holds it.
fn entry_in<'a>(folder: &Path, file: &'a Path) -> Option<&'a str> {
    file.strip_prefix(folder).ok()?.iter().next()?.to_str()
}

fn classify_overlays(all: &Arc<Kustomizations>, found: &mut [(PathBuf, &mut Listed)]) {
    for (file, _) in &mut *found {
        *file = real(file);
    }
    let files = found.iter().filter(|it| it.1.reason.is_none());
    let files = files.map(|it| it.0.as_path());
    let mut overlays = all.top_level(files.filter(|it| is_kustomization(it)));
    let built = overlays.values().flatten();
    let parts: HashSet<PathBuf> = built.clone().flat_map(|it| it.files()).cloned().collect();
    let charts =
        HashSet::<PathBuf>::from_iter(built.flat_map(|it| &it.charts).map(|it| it.join(CHART)));
    for (file, listed) in found {
        // Without the overlay's values, its chart may not build.
        if charts.contains(file) {
            listed.role = Role::Part;
        }
        if listed.reason.is_some() {
            continue;
        }
        listed.reason = all.reason(file);
        if let Some(members) = overlays.remove(file) {
            listed.role = Role::Overlay(members);
        } else if parts.contains(file) {
            listed.role = Role::Part;
        }
        if listed.reason.is_none() {
            listed.overlays = Overlays::of(all, file);
        }
    }
}

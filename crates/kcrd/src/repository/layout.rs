//! The charts and kustomizations around the files that were found.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::kustomize::{Kustomization, Kustomizations, is_kustomization, read_values};
use super::overlays::Overlays;
use super::paths::{absolute, real};
use super::{Listed, Reason};
use crate::input::Input;

pub(crate) const CHART: &str = "Chart.yaml";

/// What `--render` does with a file.
pub(crate) enum Role {
    /// Reads it as it does without that option.
    Plain,
    /// Builds the chart that this file describes.
    Chart,
    /// Builds this kustomization, which no other includes. It is the first of those that it is made of.
    Overlay(Vec<Arc<Kustomization>>),
    /// Leaves it to the chart or the overlay that it belongs to.
    Part,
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
            found.retain(|(_, it)| it.reason.is_none());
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
                _ => None,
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

/// The name of the entry of `folder` that is `file` or holds it.
fn entry_in<'a>(folder: &Path, file: &'a Path) -> Option<&'a str> {
    file.strip_prefix(folder).ok()?.iter().next()?.to_str()
}

fn classify_overlays(all: &Arc<Kustomizations>, found: &mut [(PathBuf, &mut Listed)]) {
    for (file, _) in &mut *found {
        *file = real(file);
    }
    let files = found.iter().map(|it| it.0.as_path());
    let mut overlays = all.top_level(files.filter(|it| is_kustomization(it)));
    let built = overlays.values().flatten();
    let parts: HashSet<PathBuf> = built.flat_map(|it| it.files()).cloned().collect();
    for (file, listed) in found {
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

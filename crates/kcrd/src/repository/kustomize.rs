//! The files that kustomize reads as something other than whole objects.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crd_conform::manifest::Source;
use serde_json::Value;

use super::Reason;
use super::patterns::absolute;

const NAMES: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// Each list of a kustomization whose items are files, with the field of an item that names them.
const PATCHES: [(&str, &str); 3] = [
    ("patches", "path"),
    ("patchesJson6902", "path"),
    ("patchesStrategicMerge", ""),
];
const SETTINGS: [(&str, &str); 10] = [
    ("configMapGenerator", "files"),
    ("configurations", ""),
    ("generators", ""),
    ("helmCharts", "additionalValuesFiles"),
    ("helmCharts", "valuesFile"),
    ("openapi", "path"),
    ("replacements", "path"),
    ("secretGenerator", "files"),
    ("transformers", ""),
    ("validators", ""),
];

/// What the kustomizations that were read say about files, by their absolute paths.
#[derive(Default)]
pub(super) struct Kustomizations {
    resources: HashSet<PathBuf>,
    patches: HashSet<PathBuf>,
    settings: HashSet<PathBuf>,
}

impl Kustomizations {
    /// Reads the kustomization in `folder`, if it has one. A broken one is left to be reported.
    pub(super) fn read(&mut self, folder: &Path) {
        for file in NAMES.map(|name| folder.join(name)) {
            let Ok(Ok(documents)) = Source::open(&file).map(|source| source.objects()) else {
                continue;
            };
            for kustomization in &documents {
                let files = |(list, field)| files(folder, &kustomization[list], field);
                self.resources.extend(files(("resources", "")));
                self.patches.extend(PATCHES.into_iter().flat_map(files));
                self.settings.extend(SETTINGS.into_iter().flat_map(files));
            }
            self.settings.insert(file);
        }
    }

    pub(super) fn reason(&self, file: &Path) -> Option<Reason> {
        if self.resources.contains(file) {
            None
        } else if self.patches.contains(file) {
            Some(Reason::KustomizePatch)
        } else {
            let is_setting = self.settings.contains(file);
            is_setting.then_some(Reason::KustomizeSettings)
        }
    }
}

fn files(folder: &Path, list: &Value, field: &str) -> Vec<PathBuf> {
    let named = items(list).iter().flat_map(|item| match item {
        Value::Object(_) => items(&item[field]),
        _ => items(item),
    });
    // A generator's file may be written `key=file`.
    let path = |text: &str| absolute(&folder.join(text.split_once('=').map_or(text, |it| it.1)));
    named.filter_map(Value::as_str).map(path).collect()
}

fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        one => std::slice::from_ref(one),
    }
}

//! What the objects of a file may become on their way through the kustomizations above it.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::documents::read_values;
use super::edits::Completed;
use super::kustomize::{Kustomization, Kustomizations};
use super::patch::merge;

/// How many steps are taken for one object. Overlays that share bases multiply the ways up.
const MOST_STEPS: usize = 2000;

#[derive(Clone)]
pub(crate) struct Overlays {
    all: Arc<Kustomizations>,
    file: PathBuf,
}

impl Overlays {
    pub(super) fn of(all: &Arc<Kustomizations>, file: &Path) -> Option<Self> {
        let is_near = !all.includers(file).is_empty() || all.above(file).is_some();
        is_near.then(|| Self {
            all: Arc::clone(all),
            file: file.to_owned(),
        })
    }

    /// The forms that `object` takes in the overlays that include it.
    pub(crate) fn completed(&self, object: &Value) -> Vec<Completed> {
        let includers = self.all.includers(&self.file);
        if includers.is_empty() {
            return self.as_patch(object);
        }
        let names = Vec::from_iter(object["metadata"]["name"].as_str().map(String::from));
        let start = |it| (it, Completed::new(object.clone()), names.clone());
        let mut waiting: Vec<_> = includers.iter().map(start).collect();
        let mut forms: Vec<Completed> = Vec::new();
        for _ in 0..MOST_STEPS {
            let Some((next, mut form, mut names)) = waiting.pop() else {
                break;
            };
            for it in self.with_components(next) {
                it.edits().apply(&mut form, &mut names);
            }
            match self.all.includers(&next.folder) {
                [] if forms.contains(&form) => {}
                [] => forms.push(form),
                outer => {
                    let room = MOST_STEPS.saturating_sub(waiting.len());
                    let outer = outer.iter().take(room);
                    waiting.extend(outer.map(|it| (it, form.clone(), names.clone())));
                }
            }
        }
        forms
    }

    /// Each kustomization that can change the file's objects.
    pub(crate) fn acting(&self) -> Vec<Arc<Kustomization>> {
        let (mut acting, mut seen) = (BTreeMap::new(), HashSet::new());
        let mut waiting = Vec::from_iter(self.all.includers(&self.file));
        while let Some(next) = waiting.pop() {
            if seen.insert(&next.folder) {
                let own = self.with_components(next).into_iter();
                acting.extend(own.map(|it| (it.folder.clone(), it)));
                waiting.extend(self.all.includers(&next.folder));
            }
        }
        acting.into_values().collect()
    }

    /// `top`, and then all that it is made of.
    pub(crate) fn members(&self, top: &Arc<Kustomization>) -> Vec<Arc<Kustomization>> {
        self.all.members(top)
    }

    /// In the order in which they act.
    fn with_components(&self, kustomization: &Arc<Kustomization>) -> Vec<Arc<Kustomization>> {
        let components = kustomization.components().iter();
        let components = components.filter_map(|it| self.all.in_folder(it));
        let inner = components.flat_map(|it| self.all.members(it).into_iter().rev());
        inner.chain([Arc::clone(kustomization)]).collect()
    }

    /// A file that nothing includes may be a patch, if it names one of the resources beside it.
    fn as_patch(&self, patch: &Value) -> Vec<Completed> {
        let members = self.all.above(&self.file).map(|it| self.all.members(it));
        let files = members.iter().flatten().flat_map(|it| it.resources());
        let is_target = |it: &Value| {
            it["kind"] == patch["kind"] && it["metadata"]["name"] == patch["metadata"]["name"]
        };
        let target = files.flat_map(|it| read_values(it)).find(is_target);
        Vec::from_iter(target.map(|mut object| {
            merge(&mut object, patch);
            Completed::new(object)
        }))
    }
}

//! What the objects of a file may become on their way through the kustomizations above it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use k8s_rules::Segment;
use serde_json::Value;

use super::kustomize::{Kustomization, Kustomizations, read_values};
use super::patch::merge;

/// How many steps are taken for one object. Overlays that share bases multiply the ways up.
const MOST_STEPS: usize = 2000;

#[derive(Clone)]
pub(crate) struct Overlays {
    all: Arc<Kustomizations>,
    file: PathBuf,
}

/// An object, roughly as one overlay would give it.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Completed {
    /// `null` if it never reaches a cluster.
    pub object: Value,
    /// The `fieldPaths` that get their value from another object.
    pub(super) replaced: Vec<String>,
    /// As in `$(SERVICE_NAME)`.
    pub(super) variables: Vec<String>,
    /// Whether kustomize was told where other kinds than Kubernetes' have their labels.
    pub(super) knows_more_kinds: bool,
}

impl Completed {
    fn new(object: Value) -> Self {
        Self {
            object,
            ..Self::default()
        }
    }

    /// Whether the value at `field` comes from elsewhere, and so is not known.
    pub(crate) fn is_unknown(&self, field: &[Segment]) -> bool {
        let value = field.iter().try_fold(&self.object, |value, it| match it {
            Segment::Index(index) => value.get(index),
            named => value.get(named.name()?),
        });
        let text = value.and_then(Value::as_str).unwrap_or_default();
        let names = Vec::from_iter(field.iter().filter_map(Segment::name)).join(".");
        let is_replaced = |path: &String| {
            let is_item = |it: &str| it.contains('=') || it == "*" || it.parse::<usize>().is_ok();
            let steps = path.split('.').filter(|it| !is_item(it));
            let path = Vec::from_iter(steps.map(|it| it.trim_matches(['[', ']']))).join(".");
            // A label's finding is on the map that holds it.
            let rest = path.strip_prefix(&names);
            rest.is_some_and(|it| it.is_empty() || it.starts_with('.') && names.ends_with("abels"))
        };
        self.variables.iter().any(|it| text.contains(it)) || self.replaced.iter().any(is_replaced)
    }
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
        if object["metadata"]["annotations"]["config.kubernetes.io/local-config"] == "true" {
            return vec![Completed::default()];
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

//! What one PodDecoration does to a pod.

use std::collections::{BTreeMap, HashMap, HashSet};

use k8s_openapi::api::core::v1::{Container, PodSpec, Toleration};
use serde_json::Value;

use super::{Conflict, Preview};
use crate::v1alpha1::{
    ContainerInjectPolicy, MetadataPatchPolicy, PodDecorationAffinity, PodDecorationPodTemplate,
    PodDecorationPodTemplateMeta, PrimaryContainerInjectTargetPolicy, PrimaryContainerPatch,
};

pub(super) struct Decorator<'a> {
    pub preview: &'a mut Preview,
    /// The decoration's name.
    pub name: &'a str,
}

impl Decorator<'_> {
    /// The template has its defaults. Kuperator does not apply its `runtimeClassName`.
    pub(super) fn apply(&mut self, template: &PodDecorationPodTemplate) {
        template
            .metadata
            .iter()
            .flatten()
            .for_each(|it| self.metadata(it));
        let mut pod = self.preview.pod.spec.take().unwrap_or_default();
        if let Some(added) = &template.init_containers {
            self.init_containers(pod.init_containers.get_or_insert_default(), added);
        }
        for patch in template.primary_containers.iter().flatten() {
            for container in targets(&mut pod.containers, patch) {
                self.primary_container(container, patch);
            }
        }
        let sidecars = |policy: ContainerInjectPolicy| {
            let all = template.containers.iter().flatten();
            let placed = all.filter(move |it| it.inject_policy.as_ref() == Some(&policy));
            placed.map(|it| it.container.clone())
        };
        pod.containers
            .splice(..0, sidecars(ContainerInjectPolicy::BeforePrimaryContainer));
        pod.containers
            .extend(sidecars(ContainerInjectPolicy::AfterPrimaryContainer));
        for (old, new) in overwrite(&mut pod.volumes, &template.volumes, |it| &it.name) {
            if old != *new {
                self.conflict(format!("replaces the pod's volume {:?}", new.name));
            }
        }
        if let Some(affinity) = &template.affinity {
            set_affinity(&mut pod, affinity);
        }
        if let Some(added) = &template.tolerations {
            self.tolerations(pod.tolerations.get_or_insert_default(), added);
        }
        self.preview.pod.spec = Some(pod);
    }

    fn conflict(&mut self, message: String) {
        let decoration = self.name.to_owned();
        self.preview.conflicts.push(Conflict {
            decoration,
            message,
        });
    }

    fn metadata(&mut self, patch: &PodDecorationPodTemplateMeta) {
        let pod = &mut self.preview.pod.metadata;
        let maps = [
            (&mut pod.labels, &patch.labels),
            (&mut pod.annotations, &patch.annotations),
        ];
        for (own, added) in maps {
            for (key, value) in added.iter().flatten() {
                let own = own.get_or_insert_default();
                match &patch.patch_policy {
                    MetadataPatchPolicy::Retain => {
                        _ = own.entry(key.clone()).or_insert_with(|| value.clone())
                    }
                    MetadataPatchPolicy::Overwrite => _ = own.insert(key.clone(), value.clone()),
                    MetadataPatchPolicy::MergePatchJson
                        if merge_json(own, key, value).is_none() =>
                    {
                        self.preview.invalid.push(format!(
                            "metadata.annotations[{key}]: the PodDecoration {:?} cannot merge into it, since its value or the pod's is not JSON",
                            self.name
                        ));
                    }
                    _ => {}
                }
            }
        }
    }

    fn init_containers(&mut self, own: &mut Vec<Container>, added: &[Container]) {
        let mut names: HashSet<String> = own.iter().map(|it| it.name.clone()).collect();
        for container in added {
            if names.insert(container.name.clone()) {
                own.push(container.clone());
            } else {
                self.conflict(format!(
                    "does not add its init container {:?}, since the pod has one of that name",
                    container.name
                ));
            }
        }
    }

    fn primary_container(&mut self, container: &mut Container, patch: &PrimaryContainerPatch) {
        if patch.image.is_some() {
            container.image.clone_from(&patch.image);
        }
        overwrite(&mut container.env, &patch.env, |it| &it.name);
        let displaced = overwrite(&mut container.volume_mounts, &patch.volume_mounts, |it| {
            &it.name
        });
        for (old, new) in displaced
            .iter()
            .filter(|(old, new)| old.mount_path != new.mount_path)
        {
            self.conflict(format!(
                "takes the mount at {:?} from the container {:?}, since its own mount of the volume {:?} replaces it",
                old.mount_path, container.name, new.name
            ));
        }
    }

    /// The last of each key counts, and replaces the pod's first of that key.
    fn tolerations(&mut self, own: &mut Vec<Toleration>, added: &[Toleration]) {
        let key = |it: &Toleration| it.key.clone().unwrap_or_default();
        let mut left: BTreeMap<String, &Toleration> =
            added.iter().map(|it| (key(it), it)).collect();
        for toleration in own.iter_mut() {
            let Some(new) = left.remove(&key(toleration)) else {
                continue;
            };
            if !covers(new, toleration) {
                self.conflict(format!(
                    "replaces the pod's toleration of the key {:?}",
                    key(new)
                ));
            }
            toleration.clone_from(new);
        }
        own.extend(left.into_values().cloned());
    }
}

/// Whether `new` tolerates each taint that `old`, of the same key, does.
fn covers(new: &Toleration, old: &Toleration) -> bool {
    let text = |it: &Option<String>| it.clone().unwrap_or_default();
    let [any_value, had_any] = [new, old].map(|it| text(&it.operator) == "Exists");
    (any_value || (!had_any && text(&new.value) == text(&old.value)))
        && (text(&new.effect).is_empty() || new.effect == old.effect)
}

/// Any container that the pod has by now counts, an earlier decoration's too.
fn targets<'a>(
    containers: &'a mut [Container],
    patch: &PrimaryContainerPatch,
) -> Vec<&'a mut Container> {
    use PrimaryContainerInjectTargetPolicy::{All, ByName, First, Last};
    let mut all = containers.iter_mut();
    match patch.target_policy {
        Some(All) => all.collect(),
        Some(First) => Vec::from_iter(all.next()),
        Some(Last) => Vec::from_iter(all.next_back()),
        Some(ByName) => Vec::from_iter(all.find(|it| Some(&it.name) == patch.name.as_ref())),
        _ => Vec::new(),
    }
}

/// Each added item replaces the last that had its name, or is appended. It returns each replaced item
/// with its successor.
fn overwrite<'a, T: Clone>(
    own: &mut Option<Vec<T>>,
    added: &'a Option<Vec<T>>,
    name: fn(&T) -> &String,
) -> Vec<(T, &'a T)> {
    let names = own.iter().flatten().map(|it| name(it).clone());
    let places: HashMap<String, usize> = names.zip(0..).collect();
    let mut replaced = Vec::new();
    for item in added.iter().flatten() {
        let own = own.get_or_insert_default();
        match places.get(name(item)).and_then(|it| own.get_mut(*it)) {
            Some(slot) => replaced.push((std::mem::replace(slot, item.clone()), item)),
            None => own.push(item.clone()),
        }
    }
    replaced
}

fn set_affinity(pod: &mut PodSpec, patch: &PodDecorationAffinity) {
    if patch.override_affinity.is_some() {
        pod.affinity.clone_from(&patch.override_affinity);
    }
    for term in patch.node_selector_terms.iter().flatten() {
        let nodes = pod
            .affinity
            .get_or_insert_default()
            .node_affinity
            .get_or_insert_default();
        let required = nodes
            .required_during_scheduling_ignored_during_execution
            .get_or_insert_default();
        required.node_selector_terms.push(term.clone());
    }
}

/// `None` if there is something to merge into, and either text is not JSON.
fn merge_json(annotations: &mut BTreeMap<String, String>, key: &str, patch: &str) -> Option<()> {
    let own = annotations.entry(key.to_owned()).or_default();
    if own.is_empty() {
        patch.clone_into(own);
    } else {
        let mut merged: Value = own.parse().ok()?;
        json_patch::merge(&mut merged, &patch.parse().ok()?);
        *own = merged.to_string();
    }
    Some(())
}

//! Whether a workload's Rollout gets to release a change, when both are applied together.

use std::collections::HashMap;

use kcrd_admission::ObjectName;
use kcrd_core::internal::namespace_or_default;
use serde_json::Value;

/// While a workload has this annotation, only a new value of it starts a release.
const ID_ANNOTATION: &str = "rollouts.kruise.io/rollout-id";

/// A workload's group, kind, namespace and name.
type Key = [String; 4];

/// The Rollouts of the input that are in force, by their workloads.
#[derive(Default)]
pub(super) struct Releases(HashMap<Key, Release>);

#[derive(Clone)]
pub(super) struct Release {
    pub rollout: ObjectName,
    position: usize,
    /// The base has no such Rollout for this workload, or it is disabled there.
    is_new: bool,
}

/// A workload's Rollout, as the workload meets it.
pub(super) struct Meeting<'a> {
    pub release: &'a Release,
    /// Where the workload is in the input.
    position: usize,
}

impl Releases {
    /// Takes note of the object if it is a Rollout. `old` gives its form in the base.
    pub(super) fn add(
        &mut self,
        object: &Value,
        position: usize,
        old: impl FnOnce() -> Option<Value>,
    ) {
        let namespace = object["metadata"]["namespace"].as_str();
        if let Some(key) = workload_of(object, namespace) {
            let release = Release {
                rollout: ObjectName::of(object),
                position,
                is_new: old().and_then(|it| workload_of(&it, namespace)).as_ref() != Some(&key),
            };
            self.0.insert(key, release);
        }
    }

    /// `namespace` is for a workload that names none.
    pub(super) fn of(
        &self,
        workload: &Value,
        namespace: &str,
        position: usize,
    ) -> Option<Meeting<'_>> {
        if self.0.is_empty() {
            return None;
        }
        let own = workload["metadata"]["namespace"]
            .as_str()
            .filter(|it| !it.is_empty());
        let key = key(
            workload,
            own.or(Some(namespace)),
            &workload["metadata"]["name"],
        )?;
        let release = self.0.get(&key)?;
        Some(Meeting { release, position })
    }
}

impl Meeting<'_> {
    /// Why a new pod template would bypass the Rollout, and what would be right.
    pub(super) fn bypass(&self, new: &Value, old: &Value) -> Option<String> {
        let name = &self.release.rollout.name;
        let [id, old_id] =
            [new, old].map(|it| it["metadata"]["annotations"][ID_ANNOTATION].as_str());
        if self.release.is_new && self.position < self.release.position {
            Some(format!(
                "this change is applied before the new Rollout {name:?}, so all pods are updated without its steps; apply the Rollout first, best in a change of its own"
            ))
        } else if id.is_some_and(|it| !it.is_empty()) && id == old_id {
            Some(format!(
                "the annotation {ID_ANNOTATION} is the same, so the Rollout {name:?} starts no release, and all pods are updated without its steps; give it a new value"
            ))
        } else {
            None
        }
    }
}

/// `None` unless the object is a Rollout that is not disabled.
fn workload_of(rollout: &Value, namespace: Option<&str>) -> Option<Key> {
    let spec = &rollout["spec"];
    let is_rollout = rollout["kind"] == "Rollout"
        && rollout["apiVersion"]
            .as_str()?
            .starts_with("rollouts.kruise.io/");
    let reference = spec.get("objectRef").unwrap_or(spec).get("workloadRef");
    let reference = reference.filter(|_| is_rollout && spec["disabled"] != true)?;
    key(reference, namespace, &reference["name"])
}

/// `typed` has an `apiVersion` and a `kind`.
fn key(typed: &Value, namespace: Option<&str>, name: &Value) -> Option<Key> {
    let (group, _) = typed["apiVersion"].as_str()?.split_once('/')?;
    let parts = [
        group,
        typed["kind"].as_str()?,
        namespace_or_default(namespace),
        name.as_str()?,
    ];
    Some(parts.map(str::to_owned))
}

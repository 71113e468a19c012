//! Whether a workload's Rollout gets to release a change, when both are applied together.

use std::collections::HashMap;

use kcrd_admission::ObjectName;
use kcrd_core::internal::namespace_or_default;
use kcrd_core::{OperatorConfig, Release as Operator};
use kruise_rollouts::keys::ROLLOUT_STYLE_ANNOTATION;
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
    /// Its steps run in an extra Deployment, after which the workload updates by its own strategy.
    has_extra_workload: bool,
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
                has_extra_workload: has_extra_workload(object),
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
    pub(super) fn bypass(
        &self,
        new: &Value,
        old: &Value,
        config: &OperatorConfig,
    ) -> Option<String> {
        let is_first_line = !config.is_at_least(Operator::RolloutsV0_5_5);
        let name = &self.release.rollout.name;
        let [id, old_id] =
            [new, old].map(|it| it["metadata"]["annotations"][ID_ANNOTATION].as_str());
        if self.release.is_new && self.position < self.release.position {
            Some(format!(
                "this change is applied before the new Rollout {name:?}, so all pods are updated without its steps; apply the Rollout first, best in a change of its own"
            ))
        } else if is_first_line {
            (new["spec"]["strategy"]["type"] == "Recreate").then(|| format!(
                "Rollouts 0.1 leaves a Deployment with the strategy Recreate alone, so all pods are updated without the steps of the Rollout {name:?}; use RollingUpdate"
            ))
        } else if id.is_some_and(|it| !it.is_empty()) && id == old_id {
            Some(format!(
                "the annotation {ID_ANNOTATION} is the same, so the Rollout {name:?} starts no release, and all pods are updated without its steps; give it a new value"
            ))
        } else {
            None
        }
    }

    /// The workload without the settings that the Rollout overrides during a release.
    pub(super) fn taken_over(&self, workload: &Value) -> Value {
        let mut workload = workload.clone();
        for at in ["", "/updateStrategy", "/updateStrategy/rollingUpdate"] {
            if let Some(Value::Object(settings)) = workload.pointer_mut(&format!("/spec{at}")) {
                settings.remove("paused");
                settings.remove("partition");
                if !self.release.has_extra_workload {
                    settings.remove("strategy");
                }
            }
        }
        workload
    }
}

fn has_extra_workload(rollout: &Value) -> bool {
    let spec = &rollout["spec"];
    if spec.get("objectRef").is_none() {
        return spec["strategy"]["canary"]["enableExtraWorkloadForCanary"] == true;
    }
    let style = rollout["metadata"]["annotations"][ROLLOUT_STYLE_ANNOTATION].as_str();
    !style.is_some_and(|it| it.eq_ignore_ascii_case("partition"))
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

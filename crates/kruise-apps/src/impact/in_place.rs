//! Which changes to a pod template Kruise can make in a running pod.

use k8s_rules::{FieldPath, Path, Segment, quantity};
use kcrd_core::{OperatorConfig, Release};
use serde_json::Value;

use crate::shared::difference::{Difference, differences};

const RESIZABLE: [&str; 2] = ["cpu", "memory"];

/// What it takes to make a change in place, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    Relabel,
    Resize,
    /// A new image, a resize that the container's policy restarts it for, or a new variable.
    Restart,
    /// The pod's quality of service would change.
    OtherClass,
    /// It would be a resize, with the gate on.
    NeedsGate,
    Impossible,
}

/// The change that takes the most, with its path in the template; `None` if the two are equal.
pub(super) fn hardest(
    new: &Value,
    old: &Value,
    config: &OperatorConfig,
) -> Option<(Step, FieldPath)> {
    let all = differences(new, old, Path::TOP).into_iter();
    let steps = all.map(|it| (step(&it, new, old, config), it.path));
    steps.rev().max_by_key(|(step, _)| *step)
}

fn step(change: &Difference, new: &Value, old: &Value, config: &OperatorConfig) -> Step {
    let names: Vec<Option<&str>> = change.path.segments().iter().map(Segment::name).collect();
    let names: Vec<&str> = names.into_iter().map(Option::unwrap_or_default).collect();
    match names[..] {
        ["metadata", map, key]
            if config.kruise_daemon_gate && is_read_as_variable(map, key, new) =>
        {
            Step::Restart
        }
        ["metadata", ..] => Step::Relabel,
        ["spec", "containers", _, "image"] if change.is_replacement => Step::Restart,
        ["spec", "containers", _, "resources", _, resource]
            if change.is_replacement
                && RESIZABLE.contains(&resource)
                && config.is_at_least(Release::KruiseV1_8_4) =>
        {
            if class(&new["spec"]) != class(&old["spec"]) {
                Step::OtherClass
            } else if !config.in_place_workload_vertical_scaling_gate {
                Step::NeedsGate
            } else if restarts_for(resource, &change.path, new) {
                Step::Restart
            } else {
                Step::Resize
            }
        }
        _ => Step::Impossible,
    }
}

/// Whether the container that `path` leads into asks for a restart when `resource` is resized.
fn restarts_for(resource: &str, path: &FieldPath, template: &Value) -> bool {
    let Some(Segment::Index(index)) = path.segments().get(2) else {
        return false;
    };
    let mut policies = items(&template["spec"]["containers"][*index]["resizePolicy"]);
    policies.any(|it| it["resourceName"] == resource && it["restartPolicy"] == "RestartContainer")
}

/// Kruise's daemon restarts a container whose variable comes from a label or annotation that was set.
fn is_read_as_variable(map: &str, key: &str, template: &Value) -> bool {
    let path = format!("metadata.{map}['{key}']");
    let mut variables = items(&template["spec"]["containers"]).flat_map(|it| items(&it["env"]));
    !template["metadata"][map][key].is_null()
        && variables.any(|it| it["valueFrom"]["fieldRef"]["fieldPath"] == *path)
}

#[derive(PartialEq)]
enum QualityOfService {
    BestEffort,
    Burstable,
    Guaranteed,
}

/// Kruise reads it from the template, where no limit has been copied into a missing request.
fn class(spec: &Value) -> QualityOfService {
    let containers = || items(&spec["containers"]).chain(items(&spec["initContainers"]));
    let amounts = |group: &'static str, resource: &'static str| {
        let texts = containers().map(move |it| it["resources"][group][resource].as_str());
        texts.map(|text| text.and_then(quantity::nanos).unwrap_or(0).max(0))
    };
    let total = |group, resource| amounts(group, resource).fold(0, i128::saturating_add);
    let is_unset = |resource| total("limits", resource) == 0 && total("requests", resource) == 0;
    let is_fixed = |resource| {
        amounts("limits", resource).all(|it| it > 0)
            && total("limits", resource) == total("requests", resource)
    };
    if RESIZABLE.into_iter().all(is_unset) {
        QualityOfService::BestEffort
    } else if RESIZABLE.into_iter().all(is_fixed) {
        QualityOfService::Guaranteed
    } else {
        QualityOfService::Burstable
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

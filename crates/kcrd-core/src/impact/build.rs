//! The parts of an [`Impact`] that are the same for every workload.

use std::cmp::Reverse;
use std::collections::HashSet;

use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_rules::{FieldPath, Path};

use super::{Effect, Hazard, Impact};

/// One effect, on an unknown number of pods.
pub fn effect(effect: Effect, at: impl Into<FieldPath>, message: impl Into<String>) -> Impact {
    let field: FieldPath = at.into();
    Impact {
        effect,
        pods: (effect <= Effect::NewPodsOnly).then_some(0),
        path: field.to_string(),
        message: message.into(),
        hazard: None,
        also: Vec::new(),
        field,
    }
}

/// An update that hangs, and leaves the pods as they are.
pub fn hang(at: impl Into<FieldPath>, message: impl Into<String>) -> Impact {
    effect(Effect::NewPodsOnly, at, message).with_hazard(Hazard::CannotFinish)
}

/// The heaviest of a change's effects, which holds the others.
pub fn summed(mut effects: Vec<Impact>) -> Impact {
    effects.sort_by_key(|it| Reverse(it.effect));
    let mut heaviest = match effects.first() {
        Some(first) if first.effect > Effect::Nothing => effects.remove(0),
        _ => effect(Effect::Nothing, Path::TOP, "running pods stay as they are"),
    };
    heaviest.also = effects;
    heaviest
}

/// The pods that fewer `replicas` leave over.
pub fn scaled_in(new: i32, old: i32) -> Option<Impact> {
    let count = old.saturating_sub(new.max(0));
    (count > 0).then(|| {
        let message = format!("scaling in deletes {count} of {old} running pods");
        effect(Effect::Delete, Path::root("spec.replicas"), message).with_pods(Some(count))
    })
}

/// The pods that are new in a list of those to delete. A scale-in by `surplus` takes them first.
pub fn listed_for_deletion(lists: [&[String]; 2], surplus: i32, at: Path<'_>) -> Option<Impact> {
    let [new, old] = lists.map(HashSet::<&String>::from_iter);
    let count = i32::try_from(new.difference(&old).count()).ok()? - surplus.max(0);
    let message = format!("new pods replace {count} of the pods that this names");
    (count > 0).then(|| effect(Effect::Recreate, at, message).with_pods(Some(count)))
}

/// A new template for a workload that keeps none of its running pods.
pub fn for_new_pods(at: FieldPath) -> Impact {
    let message = "no running pod stays, so only new pods get the change";
    effect(Effect::NewPodsOnly, at, message)
}

/// What keeps pods from an update.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Brakes {
    /// Pods are updated only once somebody deletes them.
    pub on_delete: bool,
    /// The update is paused.
    pub paused: bool,
    /// How many pods the partition holds back. Without a number of pods, any measure of it.
    pub partition: i32,
    /// Only pods that a selector or a label picks are updated.
    pub selective: bool,
}

impl Brakes {
    /// Limits an update to the pods that it reaches, of the `running` ones that stay.
    pub fn limit(self, mut update: Impact, running: Option<i32>) -> Impact {
        if update.effect <= Effect::NewPodsOnly {
            return update;
        }
        let what = &update.message;
        let held = self.partition.max(0);
        (update.message, update.pods) = match running {
            _ if self.paused => (format!("{what}, once the update is resumed"), Some(0)),
            Some(running) if held > 0 && held >= running => (
                format!(
                    "no running pod changes yet, since the partition holds back all {running}; once it is lowered, {what}"
                ),
                Some(0),
            ),
            _ if self.selective => (format!("{what}, if the update selects them"), None),
            Some(running) if held > 0 => (
                format!("{what}; the partition holds back {held} of {running}"),
                Some(running - held),
            ),
            None if held > 0 => (
                format!("{what}, except for those that the partition holds back"),
                None,
            ),
            _ => (what.clone(), running),
        };
        update
    }

    /// The effect of going from the `old` brakes to these, with the same template.
    pub fn lifted(self, old: Self, at: Path<'_>) -> Option<Impact> {
        let what = match () {
            () if self.on_delete || self.paused => return None,
            () if old.on_delete => "OnDelete",
            () if old.paused => "the pause",
            () if self.partition < old.partition => "the higher partition",
            () if old.selective && !self.selective => "the update's selection",
            () => return None,
        };
        let message = format!(
            "the template is the same, but the update goes on for any pods that {what} kept on an earlier one"
        );
        Some(effect(Effect::Resume, at, message))
    }
}

/// What a DaemonSet's controller does about a new template, whatever the strategy: it deletes the
/// pods of nodes that no longer fit.
pub fn lost_nodes(new: &PodTemplateSpec, old: &PodTemplateSpec) -> Option<Impact> {
    let (new, old) = (new.spec.as_ref()?, old.spec.as_ref()?);
    let [terms, old_terms] = [new, old].map(|it| {
        let nodes = it.affinity.as_ref()?.node_affinity.as_ref()?;
        let required = &nodes.required_during_scheduling_ignored_during_execution;
        Some(&required.as_ref()?.node_selector_terms)
    });
    let is_new_label = |(key, value): (&String, &String)| {
        old.node_selector.as_ref().and_then(|it| it.get(key)) != Some(value)
    };
    let mut lost_tolerations = old.tolerations.iter().flatten().filter(|old| {
        let mut kept = new.tolerations.iter().flatten();
        !kept.any(|it| it == *old)
    });
    let field = if new.node_selector.iter().flatten().any(is_new_label) {
        "nodeSelector"
    } else if terms
        .is_some_and(|new| old_terms.is_none_or(|old| old.iter().any(|it| !new.contains(it))))
    {
        "affinity"
    } else if new.node_name.as_ref().is_some_and(|it| !it.is_empty())
        && new.node_name != old.node_name
    {
        "nodeName"
    } else if lost_tolerations
        .any(|it| matches!(it.effect.as_deref(), None | Some("" | "NoExecute")))
    {
        "tolerations"
    } else {
        return None;
    };
    let message =
        "the pods of any nodes that no longer fit are deleted at once, whatever the strategy";
    let at = Path::root("spec.template.spec");
    Some(effect(Effect::Delete, at.field(field), message))
}

/// The hang of a DaemonSet that surges, if a new pod needs a port of the node that the old one holds.
pub fn surge_blocked(new: &PodTemplateSpec, old: &PodTemplateSpec) -> Option<Impact> {
    let held = host_ports(old);
    let (port, _) = host_ports(new).into_iter().find(|it| held.contains(it))?;
    let message = format!(
        "the update cannot finish: maxSurge starts each new pod beside the old one, which holds the node's port {port}; use maxUnavailable instead"
    );
    Some(hang(
        Path::root("spec.updateStrategy.rollingUpdate.maxSurge"),
        message,
    ))
}

fn host_ports(template: &PodTemplateSpec) -> Vec<(i32, &str)> {
    let Some(pod) = &template.spec else {
        return Vec::new();
    };
    let ports = pod.containers.iter().flat_map(|it| &it.ports).flatten();
    let taken = ports.filter_map(|port| {
        let shared = (pod.host_network == Some(true)).then_some(port.container_port);
        let number = port.host_port.filter(|it| *it > 0).or(shared)?;
        Some((number, port.protocol.as_deref().unwrap_or("TCP")))
    });
    taken.collect()
}

impl Impact {
    #[doc(hidden)]
    pub fn with_pods(self, pods: Option<i32>) -> Self {
        Self { pods, ..self }
    }

    #[doc(hidden)]
    pub fn with_hazard(self, hazard: Hazard) -> Self {
        let hazard = Some(hazard);
        Self { hazard, ..self }
    }
}

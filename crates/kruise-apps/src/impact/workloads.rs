//! A change to a workload, by its update strategy. Each spec is in its stored form.

use k8s_rules::{FieldPath, Path};
use kcrd_core::OperatorConfig;
use serde_json::{Value, json};

use super::in_place::{Step, hardest, items};
use super::{Effect, Impact};
use crate::shared::difference::differences;
use crate::shared::pod_patch;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Workload {
    CloneSet,
    StatefulSet,
    DaemonSet,
    /// Kubernetes' own Deployment or StatefulSet, as a UnitedDeployment's subset.
    Native,
}

#[derive(Clone, Copy, PartialEq)]
enum Policy {
    OnDelete,
    Recreate,
    InPlaceIfPossible,
    InPlaceOnly,
}

impl Workload {
    pub(super) fn named(kind: &str) -> Option<Self> {
        match kind {
            "CloneSet" => Some(Self::CloneSet),
            "StatefulSet" => Some(Self::StatefulSet),
            "DaemonSet" => Some(Self::DaemonSet),
            _ => None,
        }
    }

    pub(super) fn impact(self, new: &Value, old: &Value, config: &OperatorConfig) -> Impact {
        match hardest(&new["template"], &old["template"], config) {
            Some((step, path)) => self.update(
                step,
                under(Path::root("spec.template"), &path),
                new,
                old,
                config,
            ),
            None if self != Self::DaemonSet && claims(new) != claims(old) => {
                let at = Path::root("spec.volumeClaimTemplates").to_owned_path();
                Impact::new(
                    Effect::NewPodsOnly,
                    at,
                    "running pods keep their claims, since only a new pod template starts an update",
                )
            }
            None => Impact::nothing(),
        }
    }

    /// What the controller does about a new revision whose hardest change takes `step`.
    fn update(
        self,
        step: Step,
        at: FieldPath,
        new: &Value,
        old: &Value,
        config: &OperatorConfig,
    ) -> Impact {
        let policy = self.policy(new);
        let obstacle = match step {
            Step::Impossible => Some("this cannot change in a running pod"),
            Step::OtherClass => Some("their quality of service would change"),
            Step::NeedsGate => Some("a resize needs the gate InPlaceWorkloadVerticalScaling"),
            _ => self.obstacle(policy, new, old, config),
        };
        let (effect, message) = match (policy, obstacle) {
            (Policy::OnDelete, _) => {
                let message = "running pods stay as they are until they are deleted, because the strategy is OnDelete";
                return Impact::new(Effect::NewPodsOnly, at, message);
            }
            (Policy::InPlaceOnly, Some(why)) => {
                let message = format!(
                    "running pods stay as they are, because the strategy is InPlaceOnly and {why}"
                );
                return Impact::new(Effect::NewPodsOnly, at, message);
            }
            (Policy::Recreate, _) => (
                Effect::Recreate,
                "running pods are recreated, as the strategy has it for every change".to_owned(),
            ),
            (_, Some(why)) => (
                Effect::Recreate,
                format!("running pods are recreated, because {why}"),
            ),
            (_, None) => {
                let how = match step {
                    Step::Restart => "the containers concerned restart",
                    Step::Resize => "their containers are resized",
                    _ => "no container restarts",
                };
                (
                    Effect::InPlace,
                    format!("running pods are updated in place, and {how}"),
                )
            }
        };
        let strategy = &new["updateStrategy"];
        let limits = if self == Self::CloneSet {
            strategy
        } else {
            &strategy["rollingUpdate"]
        };
        Impact::new(effect, at, limited(&message, limits))
    }

    fn policy(self, spec: &Value) -> Policy {
        let strategy = &spec["updateStrategy"];
        let rolling = &strategy["rollingUpdate"];
        let surges = is_set(&rolling["maxSurge"]);
        let name = match self {
            _ if strategy["type"] == "OnDelete" => return Policy::OnDelete,
            Self::CloneSet => strategy["type"].as_str(),
            Self::StatefulSet => rolling["podUpdatePolicy"].as_str(),
            Self::DaemonSet if !surges => rolling["rollingUpdateType"].as_str(),
            Self::DaemonSet | Self::Native => None,
        };
        match name {
            Some("InPlaceIfPossible") => Policy::InPlaceIfPossible,
            Some("InPlaceOnly") => Policy::InPlaceOnly,
            _ => Policy::Recreate,
        }
    }

    /// What rules out an in-place update that the templates would allow.
    fn obstacle(
        self,
        policy: Policy,
        new: &Value,
        old: &Value,
        config: &OperatorConfig,
    ) -> Option<&'static str> {
        let mut gates = items(&old["template"]["spec"]["readinessGates"]);
        let minds_claims =
            config.recreate_pod_when_claims_change_gate && policy != Policy::InPlaceOnly;
        match self {
            Self::CloneSet if minds_claims && claims(new) != claims(old) => {
                Some("the claim templates changed too")
            }
            Self::DaemonSet
                if old["updateStrategy"]["rollingUpdate"]["rollingUpdateType"]
                    != "InPlaceIfPossible"
                    && !gates.any(|it| {
                        it["conditionType"] == crate::keys::IN_PLACE_UPDATE_READY_CONDITION
                    }) =>
            {
                Some("they were created without the readiness gate that an in-place update needs")
            }
            _ => None,
        }
    }
}

/// The heaviest impact on any subset that both specs have. `None` if there is no template.
pub(super) fn united(new: &Value, old: &Value, config: &OperatorConfig) -> Option<Impact> {
    let templates = [
        ("cloneSetTemplate", Workload::CloneSet),
        ("advancedStatefulSetTemplate", Workload::StatefulSet),
        ("statefulSetTemplate", Workload::Native),
        ("deploymentTemplate", Workload::Native),
    ];
    let (name, workload) = templates
        .into_iter()
        .find(|(name, _)| new["template"][name].is_object())?;
    let [ours, theirs] = [new, old].map(|it| &it["template"][name]["spec"]);
    let at = Path::root("spec.template");
    let revision = differences(&new["template"], &old["template"], at)
        .into_iter()
        .next();

    let of_subset = |(index, subset): (usize, &Value)| {
        let before = items(&old["topology"]["subsets"]).find(|it| it["name"] == subset["name"])?;
        let templates = [(ours, subset), (theirs, before)];
        let [new_pod, old_pod] =
            templates.map(|(spec, subset)| patched(&spec["template"], &subset["patch"]));
        let (step, path) = match hardest(&new_pod, &old_pod, config) {
            Some((step, _))
                if subset["patch"] != before["patch"] && ours["template"] == theirs["template"] =>
            {
                (
                    step,
                    Path::root("spec.topology.subsets")
                        .index(index)
                        .field("patch")
                        .to_owned_path(),
                )
            }
            Some((step, path)) => (step, under(at.member(name).field("spec.template"), &path)),
            // Any change to the subsets' template is a new revision, whose name is a label of the pods.
            None => (Step::Relabel, revision.as_ref()?.path.clone()),
        };
        Some(workload.update(step, path, ours, theirs, config))
    };
    let impacts = items(&new["topology"]["subsets"])
        .enumerate()
        .filter_map(of_subset);
    let heaviest = impacts.reduce(|one, other| {
        if other.effect > one.effect {
            other
        } else {
            one
        }
    });
    Some(heaviest.unwrap_or_else(Impact::nothing))
}

/// A patch that Kruise cannot apply leaves the subset as it is.
fn patched(template: &Value, patch: &Value) -> Value {
    let mut patched = template.clone();
    match patch.is_object() && pod_patch::apply(&mut patched, patch).is_ok() {
        true => patched,
        false => template.clone(),
    }
}

/// Adds to a message what holds the update back.
pub(super) fn limited(message: &str, strategy: &Value) -> String {
    let limit = if strategy["paused"] == true {
        ", once the update is resumed"
    } else if is_set(&strategy["partition"]) {
        ", except for those that the partition holds back"
    } else if strategy["selector"].is_object() {
        ", if the update's selector matches them"
    } else {
        ""
    };
    format!("{message}{limit}")
}

fn is_set(count: &Value) -> bool {
    !(count.is_null() || *count == 0 || count == "0%")
}

/// What Kruise compares of the claim templates.
fn claims(spec: &Value) -> Vec<Value> {
    let mut claims = Vec::from_iter(items(&spec["volumeClaimTemplates"]));
    claims.sort_by_key(|it| it["metadata"]["name"].as_str());
    let compared = |claim: &Value| json!([claim["metadata"]["name"], claim["spec"]]);
    claims.into_iter().map(compared).collect()
}

fn under(base: Path<'_>, rest: &FieldPath) -> FieldPath {
    let base = base.to_owned_path();
    base.segments()
        .iter()
        .chain(rest.segments())
        .cloned()
        .collect()
}

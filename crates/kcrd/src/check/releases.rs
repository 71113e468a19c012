//! Whether a workload's Rollout gets to release a change.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_rules::Path;
use kcrd_core::impact::build::effect;
use kcrd_core::impact::{Effect, Impact};
use kcrd_core::internal::partition::held_back;
use kcrd_core::{OperatorConfig, Release};
use kruise_rollouts::keys::{ROLLOUT_ID_LABEL, ROLLOUT_IN_PROGRESSING_ANNOTATION};
use kruise_rollouts::steps::{HangCause, Plan};
use kruise_rollouts::{v1alpha1, v1beta1};
use serde::Deserialize;
use serde_json::Value;

pub(super) const GROUP: &str = "rollouts.kruise.io";

/// A workload's Rollout, as a change to the workload meets it.
pub(super) struct Meeting<'a> {
    pub rollout: &'a Value,
    pub standing: Standing,
}

#[derive(Clone, Copy)]
pub(super) enum Standing {
    InForce,
    /// It is deployed, and the input does not show whether it stays.
    OnlyInBase,
    /// It is new, and is applied after the workload.
    Late,
    /// It was disabled, and the same change enables it.
    Enabled,
    /// The same change ends its part, in the way that this verb says.
    Ending(&'static str),
}

impl Meeting<'_> {
    /// Why a new pod template would bypass the Rollout, and what would be right.
    ///
    /// `deployed` is the workload as a cluster has it, if the base shows that.
    pub(super) fn bypass(
        &self,
        [new, old, deployed]: [&Value; 3],
        config: &OperatorConfig,
    ) -> Option<String> {
        let is_0_1 = !config.is_at_least(Release::RolloutsV0_5_5);
        // While a workload has this key as an annotation, only a new value starts a release.
        let [id, old_id] = [new, old].map(|it| annotation(it, ROLLOUT_ID_LABEL));
        let hang = self.plan().and_then(|it| it.hang);
        let name = &self.rollout["metadata"]["name"];
        let (cause, advice) = match self.standing {
            Standing::Late => (
                "this change is applied before its new Rollout",
                "apply the Rollout first, best in a change of its own",
            ),
            // The webhook goes by the Rollout's status, which follows its spec only after a moment.
            Standing::Enabled => (
                "the same change enables its Rollout, which can take effect too late",
                "enable it first, in a change of its own",
            ),
            Standing::Ending(how) => {
                return Some(format!(
                    "the same change {how} the Rollout {name}, so the pods are updated without its steps, or never, if it takes hold of the workload just before; do that in a change of its own, between releases"
                ));
            }
            _ if is_0_1 && new["spec"]["strategy"]["type"] == "Recreate" => (
                "Rollouts 0.1 leaves a Deployment with the strategy Recreate alone",
                "use RollingUpdate",
            ),
            _ if self.refuses_mixed_pods(new, deployed, is_0_1) => (
                "no release starts while the pods are on more than one revision, as they are now",
                "let the earlier update end first",
            ),
            _ if is_0_1 => return None,
            _ if !id.is_empty() && id == old_id => (
                "the annotation rollouts.kruise.io/rollout-id is the same, and no release starts",
                "give it a new value",
            ),
            _ if hang.is_some_and(|it| it.cause == HangCause::NeverReconciled) => (
                "the operator never takes up its Rollout",
                "mend what that Rollout's warning names",
            ),
            _ => return None,
        };
        Some(format!(
            "{cause}, so the pods are updated without the steps of the Rollout {name}; {advice}"
        ))
    }

    /// The end of the sentence about an update that the Rollout does release.
    pub(super) fn in_steps(&self) -> String {
        let condition = match self.standing {
            Standing::OnlyInBase => " if that stays, which the input does not show",
            _ => "",
        };
        let name = &self.rollout["metadata"]["name"];
        format!(", in the steps of the Rollout {name}{condition}")
    }

    /// The end of the sentence about an update that gets past the Rollout, if it needs one.
    pub(super) fn bypassed(&self) -> Option<String> {
        matches!(self.standing, Standing::Ending(_))
            .then(|| ", unless the Rollout leaves them held for good".to_owned())
    }

    /// The workload without the settings that the Rollout overrides during a release.
    pub(super) fn taken_over(&self, workload: &Value) -> Value {
        // After the steps in an extra Deployment, the workload updates by its own strategy.
        let style = self.plan().map(|it| it.style);
        let keeps_strategy = style == Some(v1beta1::RollingStyleType::Canary);
        let mut workload = workload.clone();
        for at in ["", "/updateStrategy", "/updateStrategy/rollingUpdate"] {
            if let Some(Value::Object(settings)) = workload.pointer_mut(&format!("/spec{at}")) {
                settings.remove("paused");
                settings.remove("partition");
                if !keeps_strategy {
                    settings.remove("strategy");
                }
            }
        }
        workload
    }

    /// Traffic cannot be split between old and new pods if the old ones are of two revisions.
    fn refuses_mixed_pods(&self, new: &Value, deployed: &Value, is_0_1: bool) -> bool {
        let strategy = &self.rollout["spec"]["strategy"];
        let routes = |style: &str| strategy[style]["trafficRoutings"].get(0).is_some();
        let is_routed = routes("canary") || routes("blueGreen");
        let [all, updated] =
            ["replicas", "updatedReplicas"].map(|it| deployed["status"][it].as_i64().unwrap_or(0));
        // A release that is under way goes on holding the workload, and starts over.
        let is_free = !is_held(deployed) || lowered_partition(new, deployed).is_some();
        match new["kind"].as_str() {
            Some("Deployment") => is_free && (is_routed || is_0_1) && (1..all).contains(&updated),
            Some("CloneSet") => is_free && is_routed && !is_0_1 && updated != all,
            _ => false,
        }
    }

    fn plan(&self) -> Option<Plan> {
        match v1beta1::Rollout::deserialize(self.rollout) {
            Ok(rollout) => rollout.plan(1).ok(),
            Err(_) => v1alpha1::Rollout::deserialize(self.rollout)
                .ok()?
                .plan(1)
                .ok(),
        }
    }
}

/// What a change with no new pod template does to a release that is under way, if it ends its steps.
pub(super) fn cut_short(new: &Value, deployed: &Value) -> Option<Impact> {
    let is_disabled = new["spec"]["disabled"] == true
        && deployed["status"]["phase"] == "Progressing"
        && reference(deployed).is_some();
    let (at, message) = match lowered_partition(new, deployed).filter(|_| is_held(deployed)) {
        Some(at) => (
            at,
            "this overwrites the partition of a Rollout that is releasing the workload, so more pods are updated than its step allows; wait for the release to end, and keep the partition out of the manifest",
        ),
        None if is_disabled => (
            "spec.disabled",
            "this ends a release that is under way, so the other pods are updated without its steps; to stop the release, pause the Rollout or put the old template back",
        ),
        None => return None,
    };
    Some(effect(Effect::Resume, Path::root(at), message))
}

/// The path of the partition in `new`, if it holds back fewer pods than the deployed one.
fn lowered_partition(new: &Value, deployed: &Value) -> Option<&'static str> {
    const PATHS: [&str; 2] = [
        "spec.updateStrategy.partition",
        "spec.updateStrategy.rollingUpdate.partition",
    ];
    let total = i32::deserialize(&deployed["spec"]["replicas"]).unwrap_or(i32::MAX);
    let held = |workload: &Value| {
        PATHS.into_iter().find_map(|at| {
            let partition = at.split('.').fold(workload, |value, key| &value[key]);
            let partition = IntOrString::deserialize(partition).ok()?;
            Some((at, held_back(Some(&partition), total)))
        })
    };
    let ((at, wanted), (_, now)) = (held(new)?, held(deployed)?);
    (wanted < now).then_some(at)
}

/// The `workloadRef` of an object that is a Rollout, and is neither disabled nor being deleted.
pub(super) fn reference(object: &Value) -> Option<&Value> {
    let spec = &object["spec"];
    let is_in_force = object["kind"] == "Rollout"
        && object["apiVersion"].as_str()?.split_once('/')?.0 == GROUP
        && spec["disabled"] != true
        && object["metadata"]["deletionTimestamp"].is_null();
    let holder = spec.get("objectRef").unwrap_or(spec);
    holder.get("workloadRef").filter(|_| is_in_force)
}

fn is_held(workload: &Value) -> bool {
    !annotation(workload, ROLLOUT_IN_PROGRESSING_ANNOTATION).is_empty()
}

fn annotation<'a>(object: &'a Value, key: &str) -> &'a str {
    let value = object["metadata"]["annotations"][key].as_str();
    value.unwrap_or_default()
}

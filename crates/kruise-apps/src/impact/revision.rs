//! A new pod template, and what an update policy makes of it.

use k8s_rules::{FieldPath, Path};
use kcrd_core::OperatorConfig;
use kcrd_core::impact::build::{effect, for_new_pods, hang};
use kcrd_core::internal::pods::{self, Part};
use serde::Serialize;
use serde_json::Value;

use super::in_place::{Step, hardest};
use super::{Effect, Impact};

/// How a workload brings a new template to a pod.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Policy {
    OnDelete,
    Recreate,
    InPlaceIfPossible,
    InPlaceOnly,
}

/// The hardest change of a new template.
pub(super) struct Revision {
    pub step: Step,
    pub at: FieldPath,
}

/// What a workload's spec does not say about itself, which may be a UnitedDeployment's subset.
pub(super) struct Setting<'a> {
    pub config: &'a OperatorConfig,
    /// The path of the struct that holds the spec.
    pub at: Path<'a>,
    /// `None` if the template is the same.
    pub revision: Option<Revision>,
    /// The new and the old number of pods. A subset's are not known, nor are those of a workload
    /// that leaves them to an autoscaler.
    pub replicas: Option<[i32; 2]>,
}

impl<'a> Setting<'a> {
    /// For a workload that is an object of its own.
    pub(super) fn of_root(
        templates: [&impl Serialize; 2],
        replicas: [Option<i32>; 2],
        config: &'a OperatorConfig,
    ) -> Self {
        let [new, old] = templates.map(|it| as_read(it, config));
        Self {
            config,
            at: Path::TOP,
            revision: Revision::between(&new, &old, Path::root("spec.template"), config),
            replicas: (replicas != [None; 2]).then(|| replicas.map(|it| it.unwrap_or(1).max(0))),
        }
    }

    /// All effects on a workload that keeps none of its running pods.
    pub(super) fn for_new_pods(&self) -> Vec<Impact> {
        Vec::from_iter(self.revision.as_ref().map(|it| for_new_pods(it.at.clone())))
    }
}

/// A pod template as Kruise writes it into a revision.
pub(super) fn as_read(template: &impl Serialize, config: &OperatorConfig) -> Value {
    let release = config.kruise_release();
    let mut template = pods::decoded(template, Part::Template, release);
    pods::rules(release).reencode(&mut template, Part::Template);
    template
}

impl Revision {
    /// The templates are [`as_read`], and the new one is `at` this path.
    pub(super) fn between(
        new: &Value,
        old: &Value,
        at: Path<'_>,
        config: &OperatorConfig,
    ) -> Option<Self> {
        let (step, path) = hardest(new, old, config)?;
        let mut at = at.to_owned_path();
        path.segments().iter().for_each(|it| at.push(it.clone()));
        Some(Self { step, at })
    }

    /// What becomes of a pod that the update reaches. `obstacle` rules out an in-place update that
    /// the templates would allow.
    pub(super) fn under(&self, policy: Policy, obstacle: Option<&str>) -> Impact {
        let obstacle = match self.step {
            Step::Impossible => Some("this cannot change in a running pod"),
            Step::OtherClass => Some("their quality of service would change"),
            Step::NeedsGate => Some("a resize needs the gate InPlaceWorkloadVerticalScaling"),
            _ => obstacle,
        };
        let at = self.at.clone();
        match (policy, obstacle) {
            (Policy::OnDelete, _) => {
                let message = "running pods stay as they are until they are deleted, because the strategy is OnDelete";
                effect(Effect::NewPodsOnly, at, message)
            }
            (Policy::InPlaceOnly, Some(why)) => hang(
                at,
                format!(
                    "the update cannot finish, because the strategy is InPlaceOnly and {why}; use InPlaceIfPossible"
                ),
            ),
            (Policy::Recreate, _) => {
                let message = "running pods are recreated, as the strategy has it for every change";
                effect(Effect::Recreate, at, message)
            }
            (_, Some(why)) => {
                let message = format!("running pods are recreated, because {why}");
                effect(Effect::Recreate, at, message)
            }
            (_, None) => {
                let how = match self.step {
                    Step::Restart => "the containers concerned restart",
                    Step::Resize => "their containers are resized",
                    _ => "no container restarts",
                };
                let message = format!("running pods are updated in place, and {how}");
                effect(Effect::InPlace, at, message)
            }
        }
    }
}

//! What an update does to the pods that are running.

use std::borrow::Cow;

use kcrd_admission::{Lookup, ObjectName};
use kcrd_core::OperatorConfig;
use kcrd_core::impact::build::summed;
use kcrd_core::impact::{self, Effect, Hazard};
use kusionstack_apps::impact::unguarded;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::finding::{Problem, Subject};
use super::releases::{Meeting, cut_short};
use super::sequence::Turn;
use super::{erasure, native_change};

/// The effects of one object's update, and where that object is.
#[derive(Clone, Serialize)]
pub(crate) struct Change {
    pub file: String,
    pub line: usize,
    pub object: Subject,
    #[serde(flatten)]
    pub impact: Impact,
    /// The overlay or the chart whose output changes.
    #[serde(rename = "producedBy", skip_serializing_if = "Option::is_none")]
    pub produced_by: Option<String>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Impact {
    #[serde(serialize_with = "effect_name")]
    effect: Effect,
    /// The changed field that decides it.
    pub path: String,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pods: Option<i32>,
    /// The lighter effects.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also: Vec<Impact>,
}

impl Change {
    pub(super) fn sentence(&self) -> String {
        let Impact {
            path,
            message,
            also,
            ..
        } = &self.impact;
        let object = match &self.produced_by {
            Some(unit) => format!("{} of {unit}", self.object),
            None => self.object.to_string(),
        };
        let first = match path.as_str() {
            "" => format!("{object}: {message}"),
            path => format!("{object} at {path}: {message}"),
        };
        also.iter().fold(first, |text, it| {
            format!("{text}. Also at {}: {}", it.path, it.message)
        })
    }
}

impl From<impact::Impact> for Impact {
    fn from(impact: impact::Impact) -> Self {
        Self {
            effect: impact.effect,
            path: impact.path,
            message: impact.message,
            pods: impact.pods,
            also: impact.also.into_iter().map(Self::from).collect(),
        }
    }
}

fn effect_name<S: Serializer>(effect: &Effect, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(match effect {
        Effect::Nothing => "nothing",
        Effect::NewPodsOnly => "newPodsOnly",
        Effect::Resume => "resume",
        Effect::InPlace => "inPlace",
        Effect::Delete => "delete",
        _ => "recreate",
    })
}

/// An object that differs from the base, and what is known of its surroundings.
pub(super) struct Update<'a> {
    pub new: &'a Value,
    /// `None` if the base lacks it.
    pub old: Option<&'a Value>,
    /// The base's copy, if it was read from a cluster. `old` may be only what was last applied to it.
    pub live: Option<&'a Value>,
    pub others: Option<&'a dyn Lookup>,
    pub turn: Option<Turn<'a>>,
}

impl Update<'_> {
    /// Its effects, and the warnings that they deserve. `None` if it can have none.
    pub(super) fn judge(&self, config: &OperatorConfig) -> Option<(Impact, Vec<Problem>)> {
        let [new, old] = &self.with_live_replicas()?;
        let forms @ [new, old, deployed] = [&**new, old, self.live.unwrap_or(old)];
        let mut parts = Vec::from_iter(impact_of(new, old, config));
        let update = parts
            .iter()
            .flat_map(|it| it.all())
            .find(|it| starts_a_release(it));
        let mut skip = None;
        if let Some(update) = update.cloned() {
            if let Some(meeting) = self.turn.and_then(Turn::rollout) {
                let impact;
                (impact, skip) = under_rollout(&meeting, &update, forms, config)?;
                parts = vec![impact];
            }
        } else if let Some(cut) = cut_short(new, deployed) {
            skip = Some(warning(SKIPS_ROLLOUT, &cut, cut.message.clone()));
            let others = parts.into_iter().flat_map(each);
            parts = others
                .filter(|it| it.effect != Effect::Resume)
                .chain([cut])
                .collect();
        }
        parts.extend(erasure::impact(forms, config));
        if parts.is_empty() {
            return None;
        }
        let impact = summed(parts.into_iter().flat_map(each).collect());
        let mut warnings = Vec::from_iter(impact.all().filter_map(|it| self.warning(it)));
        warnings.dedup_by(|a, b| a.rule == b.rule && a.rule == ALL_AT_ONCE);
        warnings.extend(skip);
        Some((impact.into(), warnings))
    }

    /// The new and the old object, with the replicas that a cluster has and will have.
    fn with_live_replicas(&self) -> Option<[Cow<'_, Value>; 2]> {
        let old = self.old.map(Cow::Borrowed);
        let mut old = old.or_else(|| unselective(self.new).map(Cow::Owned))?;
        let mut new = Cow::Borrowed(self.new);
        if let Some(replicas) = self.live.and_then(|it| it["spec"].get("replicas")) {
            // An apply removes only a field that the last one had.
            let was_applied =
                old["metadata"]["uid"].is_null() && !old["spec"]["replicas"].is_null();
            if new["spec"]["replicas"].is_null() && !was_applied {
                set_replicas(&mut new, replicas);
            }
            set_replicas(&mut old, replicas);
        }
        Some([new, old])
    }

    fn warning(&self, effect: &impact::Impact) -> Option<Problem> {
        let rule = match effect.hazard? {
            Hazard::CannotFinish => "change.cannot-finish",
            Hazard::ErasesField => "change.erases-field",
            Hazard::DeletesData => "change.deletes-data",
            _ => return Some(warning(ALL_AT_ONCE, effect, self.unguarded()?)),
        };
        Some(warning(rule, effect, effect.message.clone()))
    }

    /// Why no PodTransitionRule holds back a CollaSet's pods. Only all objects together show that.
    fn unguarded(&self) -> Option<String> {
        let others = self.others?;
        let said = |set: &Value, reason: &str| {
            let set = ObjectName::of(set);
            format!("all pods of the {set} leave service at once, since {reason}")
        };
        if let Some(set) = unguarded(self.new, others) {
            let reason = "no PodTransitionRule holds one back; add an availablePolicy that does, or set a partition";
            return Some(said(set, reason));
        }
        let reason = "the PodTransitionRule that would hold some back is applied after this change; apply it first, best in a change of its own";
        unguarded(self.new, &self.turn?.meanwhile(others)).map(|set| said(set, reason))
    }
}

const ALL_AT_ONCE: &str = "change.all-at-once";
const SKIPS_ROLLOUT: &str = "change.skips-rollout";

fn warning(rule: &'static str, cause: &impact::Impact, message: String) -> Problem {
    Problem::at(rule, cause.field.clone(), message).into_warning()
}

/// Takes a sum of effects apart.
fn each(mut impact: impact::Impact) -> impl Iterator<Item = impact::Impact> {
    let also = std::mem::take(&mut impact.also);
    let all = [impact].into_iter().chain(also);
    all.filter(|it| !it.path.is_empty())
}

/// `None` for a kind that has no pods.
fn impact_of(new: &Value, old: &Value, config: &OperatorConfig) -> Option<impact::Impact> {
    native_change::impact(new, old)
        .or_else(|| kruise_apps::impact::of_json(new, old, config))
        .or_else(|| kusionstack_apps::impact::of_json(new, old))
}

/// The effects of a change whose `update` meets a Rollout, and the warning if it gets past that.
fn under_rollout(
    meeting: &Meeting<'_>,
    update: &impact::Impact,
    forms @ [new, old, _]: [&Value; 3],
    config: &OperatorConfig,
) -> Option<(impact::Impact, Option<Problem>)> {
    let bypass = meeting.bypass(forms, config);
    let (impact, words) = match bypass {
        Some(_) => (impact_of(new, old, config)?, meeting.bypassed()),
        None => (
            impact_of(&meeting.taken_over(new), old, config)?,
            Some(meeting.in_steps()),
        ),
    };
    let mut effects = Vec::from_iter(each(impact));
    for update in effects.iter_mut().filter(|it| starts_a_release(it)) {
        if let Some(words) = &words {
            update.message += words;
            update.pods = None;
        }
    }
    // Nothing gets past while the workload's own pause or partition holds all pods.
    let skip = bypass
        .filter(|_| update.pods != Some(0))
        .map(|message| Problem {
            other: Some(Box::new(ObjectName::of(meeting.rollout))),
            ..warning(SKIPS_ROLLOUT, update, message)
        });
    Some((summed(effects), skip))
}

/// Whether pods that run now get a new template.
fn starts_a_release(effect: &impact::Impact) -> bool {
    let is_update = effect.path.starts_with("spec.template") || effect.path.ends_with(".maxSurge");
    is_update && matches!(effect.effect, Effect::InPlace | Effect::Recreate)
}

/// A new PodDecoration reaches the pods that run, as one does that selected none before.
fn unselective(new: &Value) -> Option<Value> {
    let mut old = (new["kind"] == "PodDecoration").then(|| new.clone())?;
    old.get_mut("spec")?.as_object_mut()?.remove("selector")?;
    Some(old)
}

fn set_replicas(object: &mut Cow<'_, Value>, replicas: &Value) {
    if let Some(Value::Object(spec)) = object.to_mut().get_mut("spec") {
        spec.insert("replicas".to_owned(), replicas.clone());
    }
}

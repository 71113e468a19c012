//! A workload's earlier templates, and the way back to one.

use k8s_openapi::api::apps::v1::ControllerRevision;
use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use k8s_openapi::apimachinery::pkg::runtime::RawExtension;
use kube_core::params::Patch;
use kube_core::{Resource, ResourceExt};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Workload;
use crate::action::ActionError;
use crate::action::build::{check_write, guarded_replace, invalid_argument, not_applicable};
use crate::progress::Verdict;
use crate::progress::build::present;

const CHANGE_CAUSE: &str = "kubernetes.io/change-cause";
/// Where each kind's status names its newest revision, in full or by its hash.
const NEWEST: [&str; 4] = [
    "/status/updateRevision",
    "/status/updatedRevision",
    "/status/updateStatus/updatedRevision",
    "/status/daemonSetHash",
];

/// One template that a workload has had.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Revision {
    /// Its place in the history. A template that comes back gets the next number.
    pub number: i64,
    /// The name of its ControllerRevision.
    pub name: String,
    /// When the workload first had it.
    pub created: Option<Time>,
    /// The annotation `kubernetes.io/change-cause` that the workload had then.
    pub change_cause: Option<String>,
    /// The workload's `spec.template`, with any fields that the types do not know.
    template: Value,
}

impl Revision {
    /// What its pods are made from. It is `None` if that does not decode.
    pub fn template(&self) -> Option<PodTemplateSpec> {
        // A UnitedDeployment's template holds a workload.
        let mut inner = self.template.as_object()?.values();
        let nested = inner.find_map(|it| it.pointer("/spec/template"));
        PodTemplateSpec::deserialize(nested.unwrap_or(&self.template)).ok()
    }

    fn of(revision: &ControllerRevision) -> Option<Self> {
        let RawExtension(data) = present::<RawExtension>(&revision.data)?;
        let mut template = json!({});
        json_patch::merge(&mut template, data.pointer("/spec/template")?);
        template.as_object_mut()?.remove("$patch");
        Some(Self {
            number: *present::<i64>(&revision.revision)?,
            name: revision.name_any(),
            created: revision.creation_timestamp(),
            change_cause: revision.annotations().get(CHANGE_CAUSE).cloned(),
            template,
        })
    }
}

/// The history of a workload, as `kubectl kruise rollout history` and `undo` have it.
///
/// Every [`Workload`] has it. `listed` is the ControllerRevisions of the workload's namespace, read
/// after the workload; those of other owners are passed over. A Deployment has none, since it keeps
/// its history in ReplicaSets.
///
/// An undo is an error if two revisions have one number. Kruise gives each revision of a
/// UnitedDeployment of CloneSets the number 1, so their order is not known.
pub trait Undo: Workload + Resource + Serialize {
    /// The workload's revisions, oldest first. It keeps as many as `revisionHistoryLimit` says.
    fn revisions(&self, listed: &[ControllerRevision]) -> Vec<Revision> {
        let is_own = |revision: &&ControllerRevision| {
            let mut owners = revision.owner_references().iter();
            owners
                .any(|it| it.controller == Some(true) && Some(&it.uid) == self.meta().uid.as_ref())
        };
        let own = listed.iter().filter(is_own);
        let mut revisions = Vec::from_iter(own.filter_map(Revision::of));
        revisions.sort_by_key(|it| (it.number, it.created.clone()));
        revisions
    }

    /// The patch that goes back to the revision before the present one. A second undo takes the
    /// first back.
    ///
    /// It is an error until the controller has recorded the present template and `listed` shows
    /// that, since the undo would otherwise go back too far.
    fn undo(&self, listed: &[ControllerRevision]) -> Result<Patch<Value>, ActionError> {
        let revisions = in_known_order(self.revisions(listed))?;
        let json = serde_json::to_value(self).unwrap_or_default();
        let named = NEWEST.iter().find_map(|it| json.pointer(it)?.as_str());
        let is_behind =
            (revisions.last().zip(named)).is_some_and(|(it, name)| !it.name.ends_with(name));
        if is_behind || self.progress().verdict == Verdict::Stale {
            return Err(not_applicable(
                "the present template is not the last revision yet; read the workload and then its \
                 revisions again",
            ));
        }
        match &revisions[..] {
            [.., previous, _] => self.undo_to(listed, previous.number),
            _ => Err(not_applicable("no earlier ControllerRevision is listed")),
        }
    }

    /// The patch that puts back the template of the revision with this [`number`](Revision::number).
    ///
    /// All else stays as it is, claim templates included, so the pods follow the update strategy with
    /// its pause and partition. The server answers 409 Conflict if the workload has changed since it
    /// was read.
    fn undo_to(
        &self,
        listed: &[ControllerRevision],
        number: i64,
    ) -> Result<Patch<Value>, ActionError> {
        let revisions = in_known_order(self.revisions(listed))?;
        let Some(revision) = revisions.iter().find(|it| it.number == number) else {
            let known = Vec::from_iter(revisions.iter().map(|it| it.number));
            let reason = format!("there is no revision {number}; the workload has {known:?}");
            return Err(invalid_argument(reason));
        };
        check_write(self)?;
        guarded_replace(self.meta(), "spec.template", revision.template.clone())
    }
}

impl<K: Workload + Resource + Serialize> Undo for K {}

fn in_known_order(revisions: Vec<Revision>) -> Result<Vec<Revision>, ActionError> {
    match revisions.windows(2).find(|it| it[0].number == it[1].number) {
        Some([first, second]) => Err(not_applicable(format!(
            "the revisions {} and {} both have the number {}; set the template yourself",
            first.name, second.name, first.number
        ))),
        _ => Ok(revisions),
    }
}

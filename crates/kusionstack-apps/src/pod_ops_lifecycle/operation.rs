//! The side of a controller that operates on pods.

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::jiff::Timestamp;
use k8s_rules::Name;
use kcrd_core::ActionError;
use kcrd_core::internal::action::{invalid_argument, mark_pod, not_applicable};
use kube_core::ResourceExt;
use kube_core::params::Patch;
use serde_json::Value;

use super::keys::{
    LIFECYCLE_COMPLETING_LABEL_PREFIX as COMPLETING, LIFECYCLE_OPERATE_LABEL_PREFIX as OPERATE,
    LIFECYCLE_OPERATED_LABEL_PREFIX as OPERATED, LIFECYCLE_OPERATING_LABEL_PREFIX as OPERATING,
    LIFECYCLE_OPERATION_TYPE_LABEL_PREFIX as TYPE,
    LIFECYCLE_PRE_CHECKED_LABEL_PREFIX as PRE_CHECKED,
    LIFECYCLE_UNDO_OPERATION_TYPE_LABEL_PREFIX as UNDO, POD_CONTROL_LABEL,
};

/// One sort of operation that your controller carries out on pods, such as a restart.
///
/// ```
/// use k8s_openapi::api::core::v1::Pod;
/// use k8s_openapi::jiff::Timestamp;
/// use kusionstack_apps::ActionError;
/// use kusionstack_apps::lifecycle::{Operation, Stage};
///
/// /// For a pod that needs a restart.
/// fn reconcile(pod: &Pod, now: Timestamp) -> Result<(), ActionError> {
///     let restart = Operation::new("restarter", "restart")?;
///     let _patch = match restart.stage(pod) {
///         None => restart.begin(pod, now)?,
///         Some(Stage::Operate) => restart.finish(pod)?, // Restart it, then send this.
///         Some(_) => return Ok(()),
///     };
///     Ok(())
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operation {
    id: String,
    type_: String,
}

/// How far an [`Operation`] has come on a pod.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// It has begun, and waits for the `PreCheck` rules.
    PreCheck,
    /// Traffic is being taken off the pod.
    Preparing,
    /// The pod is yours: do the work, then [`finish`](Operation::finish).
    Operate,
    /// You have finished. It waits for the pod's other operations and for the `PostCheck` rules.
    PostCheck,
    /// Traffic is returning to the pod.
    Completing,
}

impl Operation {
    /// `id` tells your operation from others on the same pod; Kuperator's own are `collaset` and
    /// `pod-delete`. `type_` says what it does, such as `update`. Both become part of a label's
    /// key, so each has at most 63 letters, digits, `-`, `_` and `.`.
    pub fn new(id: &str, type_: &str) -> Result<Self, ActionError> {
        Ok(Self {
            id: key_name("id", id)?,
            type_: key_name("type", type_)?,
        })
    }

    /// Where it stands on this pod; `None` before it begins and once it is over.
    pub fn stage(&self, pod: &Pod) -> Option<Stage> {
        let has = |prefix| pod.labels().contains_key(&self.key(prefix));
        Some(match has(OPERATING) {
            true if has(OPERATE) => Stage::Operate,
            true if has(PRE_CHECKED) => Stage::Preparing,
            true => Stage::PreCheck,
            false if has(COMPLETING) => Stage::Completing,
            false if has(OPERATE) || has(OPERATED) => Stage::PostCheck,
            false => return None,
        })
    }

    /// The patch that asks for the pod. It is an error if the operation is under way, or if
    /// Kuperator does not control the pod and so would never answer.
    pub fn begin(&self, pod: &Pod, at: Timestamp) -> Result<Patch<Value>, ActionError> {
        if pod
            .labels()
            .get(POD_CONTROL_LABEL)
            .is_none_or(|it| it != "true")
        {
            return Err(not_applicable(format!(
                "Kuperator ignores a pod without the label {POD_CONTROL_LABEL}=true"
            )));
        }
        self.require(pod, "begin", &[None])?;
        let labels = [
            (self.key(OPERATING), Some(at.as_nanosecond().to_string())),
            (self.key(TYPE), Some(self.type_.clone())),
        ];
        mark_pod(&pod.metadata, labels, None)
    }

    /// The patch that hands the pod back. It is an error unless the stage is [`Stage::Operate`].
    pub fn finish(&self, pod: &Pod) -> Result<Patch<Value>, ActionError> {
        self.require(pod, "finish", &[Some(Stage::Operate)])?;
        mark_pod(&pod.metadata, [(self.key(OPERATING), None)], None)
    }

    /// The patch that withdraws an operation that has begun and is not finished. No `PostCheck`
    /// rule runs.
    pub fn cancel(&self, pod: &Pod) -> Result<Patch<Value>, ActionError> {
        let unfinished = [Stage::PreCheck, Stage::Preparing, Stage::Operate].map(Some);
        self.require(pod, "be cancelled", &unfinished)?;
        mark_pod(
            &pod.metadata,
            [(self.key(UNDO), Some(self.type_.clone()))],
            None,
        )
    }

    fn require(&self, pod: &Pod, verb: &str, stages: &[Option<Stage>]) -> Result<(), ActionError> {
        let (stage, type_) = (self.stage(pod), pod.labels().get(&self.key(TYPE)));
        let obstacle = match (stage, type_) {
            (Some(_), Some(other)) if *other != self.type_ => {
                format!("the pod has one of this id with the type {other:?}")
            }
            _ if stages.contains(&stage) => return Ok(()),
            (Some(stage), _) => format!("it is in the stage {stage:?}"),
            (None, _) => "it has not begun".to_owned(),
        };
        Err(not_applicable(format!(
            "the operation {:?} cannot {verb}: {obstacle}",
            self.id
        )))
    }

    fn key(&self, prefix: &str) -> String {
        format!("{prefix}{}", self.id)
    }
}

/// Text that can follow the `/` of a label's key or of a finalizer.
pub(super) fn key_name(what: &str, text: &str) -> Result<String, ActionError> {
    if text.is_empty() || !Name::LabelValue.allows(text) {
        return Err(invalid_argument(format!(
            "the {what} {text:?} must be 1 to 63 letters, digits, '-', '_' and '.', \
             with a letter or a digit at each end"
        )));
    }
    Ok(text.to_owned())
}

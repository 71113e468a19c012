//! Objects in the states that Kruise gives them, for a controller's unit tests.
//!
//! ```
//! use kruise_apps::build::{container, pods};
//! use kruise_apps::testing::{Patched, Pretend};
//! use kruise_apps::v1alpha1::CloneSet;
//! use kruise_apps::{Progress, SetPartition, Verdict};
//!
//! let web = CloneSet::running("web", &[("app", "web")], container("web", "web:2")).with_pods(4);
//! let canary = web.patched(&web.set_partition(pods(3))?)?.at_partition();
//! assert_eq!(canary.progress().verdict, Verdict::AtPartition);
//!
//! // A patch that was made from an earlier state is a conflict.
//! assert!(canary.patched(&web.set_partition(pods(0))?).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Pretend`] has the states of a workload, [`in_lifecycle_state`] those of a pod, and [`Patched`]
//! applies an action's patch. This is no API server: no schema or webhook judges a patch.
//!
//! Needs the feature `testing`. Each status is one that a running Kruise 1.9 wrote, but for the names
//! of revisions, the times and the wording of messages. None has a `labelSelector`.

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use k8s_openapi::jiff::Timestamp;
use kcrd_core::internal::partition::held_back;
use kcrd_core::internal::{Root, each_version};
pub use kcrd_core::testing::{PatchError, Patched};
use kcrd_core::testing::{stamp, touch};
use kcrd_core::{ConditionStatus, Progress, Workload};
use kube_core::{Resource, ResourceExt};
use serde_json::{Value, json};

use crate::keys::{LIFECYCLE_STATE_LABEL, LIFECYCLE_TIMESTAMP_ANNOTATION};
use crate::v1alpha1::{
    CloneSetCondition, CloneSetConditionReason, CloneSetConditionType, LifecycleStateType,
};
use crate::v1beta1::StatefulSet;

const OLD_HASH: &str = "5d8f7c6b94";
const NEW_HASH: &str = "7b6c9d5f48";
/// How many nodes a DaemonSet has, and how many pods a SidecarSet, until a test says otherwise.
const MATCHED: i32 = 3;

/// Gives a CloneSet, a StatefulSet, a DaemonSet or a SidecarSet the status that Kruise would.
///
/// Each method also gives the object its next `resourceVersion`, so that the actions work on it and
/// an earlier patch is a conflict.
pub trait Pretend: Progress + Resource + Sized {
    /// Complete, with this many pods. That is `spec.replicas`, a DaemonSet's nodes or the pods that a
    /// SidecarSet matches. The other methods keep the number, which for those two is 3 at first.
    #[must_use]
    fn with_pods(mut self, count: i32) -> Self {
        let count = count.max(0);
        self.resize(count);
        reported(self, count, count, count)
    }

    /// Every pod runs the newest revision, and is available.
    #[must_use]
    fn complete(self) -> Self {
        let total = self.size().max(0);
        reported(self, total, total, total)
    }

    /// In the middle of an update: `done` pods are updated and available, the next is updated and not
    /// ready, and the others are old. With `done` at the number of pods, it is complete.
    #[must_use]
    fn updating(self, done: i32) -> Self {
        let total = self.size().max(0);
        let done = done.clamp(0, total);
        reported(self, total, done.saturating_add(1).min(total), done)
    }

    /// An update has come as far as the partition allows. Without a partition, it is complete.
    #[must_use]
    fn at_partition(self) -> Self {
        let complete = self.complete();
        let (total, held) = (complete.size().max(0), complete.progress().held);
        reported(complete, total, total - held, total - held)
    }

    /// The spec has changed since the status was written.
    #[must_use]
    fn stale(mut self) -> Self {
        stamp(&mut self);
        touch(&mut self);
        let generation = &mut self.meta_mut().generation;
        *generation = generation.map(|it| it.saturating_add(1));
        self
    }

    #[doc(hidden)]
    fn size(&self) -> i32;

    #[doc(hidden)]
    fn resize(&mut self, _count: i32) {}

    #[doc(hidden)]
    fn report(&mut self, pods: &Pods);
}

/// The pods that a status describes. Those that are not updated are ready.
#[doc(hidden)]
pub struct Pods {
    total: i32,
    updated: i32,
    /// The updated ones that are ready.
    done: i32,
    generation: Option<i64>,
    current_revision: String,
    update_revision: String,
}

impl Pods {
    fn ready(&self) -> i32 {
        self.total - self.updated + self.done
    }
}

fn reported<K: Pretend>(mut object: K, total: i32, updated: i32, done: i32) -> K {
    stamp(&mut object);
    touch(&mut object);
    let revision = |hash| format!("{}-{hash}", object.name_any());
    let pods = Pods {
        total,
        updated,
        done,
        generation: object.meta().generation,
        // Kruise moves on to the new revision before the last pod is ready.
        current_revision: revision(if updated == total { NEW_HASH } else { OLD_HASH }),
        update_revision: revision(NEW_HASH),
    };
    object.report(&pods);
    object
}

/// Kruise leaves most counts out while they are 0.
fn unless_zero(count: i32) -> Option<i32> {
    (count != 0).then_some(count)
}

fn status<S: serde::de::DeserializeOwned>(mut fields: Value, pods: &Pods) -> Option<S> {
    fields["observedGeneration"] = pods.generation.into();
    fields.as_object_mut()?.retain(|_, it| !it.is_null());
    serde_json::from_value(fields).ok()
}

#[each_version(unreleased)]
impl Pretend for version::CloneSet {
    fn size(&self) -> i32 {
        self.spec.replicas.unwrap_or(1)
    }

    fn resize(&mut self, count: i32) {
        self.spec.replicas = Some(count);
    }

    fn report(&mut self, pods: &Pods) {
        let held = held_back(self.partition().as_ref(), pods.total);
        let fields = json!({
            "replicas": pods.total,
            "readyReplicas": pods.ready(),
            "availableReplicas": pods.ready(),
            "updatedReplicas": pods.updated,
            "updatedReadyReplicas": pods.done,
            "updatedAvailableReplicas": unless_zero(pods.done),
            "expectedUpdatedReplicas": unless_zero(pods.total - held),
            "currentRevision": pods.current_revision,
            "updateRevision": pods.update_revision,
            "collisionCount": 0,
        });
        self.status = status(fields, pods);
    }
}

#[each_version(unreleased)]
impl version::CloneSet {
    /// The first pod of an update has not become ready within `progressDeadlineSeconds`, which is set
    /// to 600 if there is none. No other kind of [`Pretend`] ever fails. Needs the feature `testing`.
    #[must_use]
    pub fn failed(mut self) -> Self {
        self.spec.progress_deadline_seconds.get_or_insert(600);
        let mut set = self.updating(0);
        if let Some(status) = &mut set.status {
            let revision = status.update_revision.as_deref().unwrap_or_default();
            status.conditions = Some(vec![CloneSetCondition {
                type_: CloneSetConditionType::Progressing,
                status: ConditionStatus::False,
                reason: Some(CloneSetConditionReason::ProgressDeadlineExceeded),
                message: Some(format!("the revision {revision} has passed its deadline")),
                last_transition_time: Some(Time(Timestamp::UNIX_EPOCH)),
                last_update_time: Some(Time(Timestamp::UNIX_EPOCH)),
                ..Default::default()
            }]);
        }
        set
    }
}

impl Pretend for StatefulSet {
    fn size(&self) -> i32 {
        self.spec.replicas.unwrap_or(1)
    }

    fn resize(&mut self, count: i32) {
        self.spec.replicas = Some(count);
    }

    fn report(&mut self, pods: &Pods) {
        let current = match pods.updated == pods.total {
            true => pods.total,
            false => pods.total - pods.updated,
        };
        let fields = json!({
            "replicas": pods.total,
            "readyReplicas": pods.ready(),
            "availableReplicas": pods.ready(),
            "currentReplicas": current,
            "updatedReplicas": pods.updated,
            "updatedReadyReplicas": unless_zero(pods.done),
            "updatedAvailableReplicas": unless_zero(pods.done),
            "currentRevision": pods.current_revision,
            "updateRevision": pods.update_revision,
            "collisionCount": 0,
        });
        self.status = status(fields, pods);
    }
}

#[each_version]
impl Pretend for version::DaemonSet {
    fn size(&self) -> i32 {
        (self.status.as_ref()).map_or(MATCHED, |it| it.desired_number_scheduled)
    }

    fn report(&mut self, pods: &Pods) {
        let mut fields = json!({
            "desiredNumberScheduled": pods.total,
            "currentNumberScheduled": pods.total,
            "numberMisscheduled": 0,
            "numberReady": pods.ready(),
            "numberAvailable": unless_zero(pods.ready()),
            "numberUnavailable": unless_zero(pods.total - pods.ready()),
            "updatedNumberScheduled": pods.updated,
        });
        match Self::VERSION {
            "v1alpha1" => fields["daemonSetHash"] = NEW_HASH.into(),
            _ => fields["updateRevision"] = NEW_HASH.into(),
        }
        self.status = status(fields, pods);
    }
}

#[each_version]
impl Pretend for version::SidecarSet {
    fn size(&self) -> i32 {
        self.status.as_ref().map_or(MATCHED, |it| it.matched_pods)
    }

    fn report(&mut self, pods: &Pods) {
        let fields = json!({
            "matchedPods": pods.total,
            "readyPods": pods.ready(),
            "updatedPods": pods.updated,
            "updatedReadyPods": unless_zero(pods.done),
            "latestRevision": pods.update_revision,
            "collisionCount": 0,
        });
        self.status = status(fields, pods);
    }
}

/// The pod with the marks of this lifecycle state, and its next `resourceVersion`.
#[must_use]
pub fn in_lifecycle_state(mut pod: Pod, state: &LifecycleStateType) -> Pod {
    touch(&mut pod);
    let (state, time) = (state.to_string(), Timestamp::UNIX_EPOCH.to_string());
    pod.labels_mut().insert(LIFECYCLE_STATE_LABEL.into(), state);
    (pod.annotations_mut()).insert(LIFECYCLE_TIMESTAMP_ANNOTATION.into(), time);
    pod
}

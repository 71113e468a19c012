//! The progress of Kubernetes' own workloads.

use k8s_openapi::api::apps::v1::{
    DaemonSet, DaemonSetCondition, DaemonSetSpec, Deployment, DeploymentCondition, DeploymentSpec,
    StatefulSet, StatefulSetCondition, StatefulSetSpec,
};

use super::build::{
    Nodes, Ordinals, Strategy, Update, fresh_status, present, quote_condition, stale,
    unless_deleted,
};
use super::conditions::{Condition, HasConditions, WithConditions};
use super::{Progress, ProgressReport, Verdict};

const REPLICA_FAILURE: &str = "ReplicaFailure";

/// It is `Failed` once `progressDeadlineSeconds` has passed, and blocked while its ReplicaSet cannot
/// make or delete a pod.
impl Progress for Deployment {
    fn progress(&self) -> ProgressReport {
        let status = fresh_status(&self.metadata, self.status.as_ref(), |it| {
            it.observed_generation
        });
        let (Some(spec), Some(status)) = (present::<DeploymentSpec>(&self.spec), status) else {
            return unless_deleted(&self.metadata, stale());
        };
        let desired = spec.replicas.unwrap_or(1).max(0);
        let existing = status.replicas.unwrap_or(0);
        let updated = status.updated_replicas.unwrap_or(0);
        let available = status.available_replicas.unwrap_or(0);
        let reason = self
            .condition("Progressing")
            .and_then(|it| it.reason.as_deref());
        let update = Update {
            desired,
            held: 0,
            existing,
            updated,
            done: updated,
            busy: available != desired,
            paused: spec.paused == Some(true),
            failed: reason == Some("ProgressDeadlineExceeded"),
        };
        let detail = match update.verdict() {
            Verdict::Failed => "the progress deadline has passed".to_owned(),
            _ => format!("{existing} exist, {available} available"),
        };
        let mut report = update.report("pods updated", Some(detail));
        // A Deployment that is created paused gets no ReplicaSet, and so no pod, until it resumes.
        if update.paused && existing == 0 && desired > 0 {
            report.verdict = Verdict::Paused;
        }
        let failure = self
            .condition(REPLICA_FAILURE)
            .filter(|it| it.is_true() && report.verdict != Verdict::Complete);
        let failure = failure.map(|it| quote_condition(REPLICA_FAILURE, it.message.as_deref()));
        unless_deleted(&self.metadata, report.blocked_by(failure))
    }
}

/// It is never `Failed`. It is at its partition only while `currentRevision` is not
/// `updateRevision`, since a pod that is restarting would otherwise look like one held back.
impl Progress for StatefulSet {
    fn progress(&self) -> ProgressReport {
        let status = fresh_status(&self.metadata, self.status.as_ref(), |it| {
            it.observed_generation
        });
        let (Some(spec), Some(status)) = (present::<StatefulSetSpec>(&self.spec), status) else {
            return unless_deleted(&self.metadata, stale());
        };
        let strategy = spec.update_strategy.as_ref();
        let on_delete = strategy.is_some_and(|it| it.type_.as_deref() == Some("OnDelete"));
        let partition = strategy.and_then(|it| it.rolling_update.as_ref()?.partition);
        let updated = status.updated_replicas.unwrap_or(0);
        let pods = Ordinals {
            desired: spec.replicas,
            existing: status.replicas,
            available: status.available_replicas.unwrap_or(0),
            updated,
            is_replacing: updated < status.replicas
                && status.current_revision == status.update_revision,
        };
        let report = pods.report(Strategy {
            on_delete,
            paused: false,
            partition: partition.filter(|_| !on_delete).unwrap_or(0),
        });
        unless_deleted(&self.metadata, report)
    }
}

/// It is never `Failed`. It stays `Progressing` while a node has the pod and should not, which a
/// `NoSchedule` taint that was added later can make last.
impl Progress for DaemonSet {
    fn progress(&self) -> ProgressReport {
        let status = fresh_status(&self.metadata, self.status.as_ref(), |it| {
            it.observed_generation
        });
        let (Some(spec), Some(status)) = (present::<DaemonSetSpec>(&self.spec), status) else {
            return unless_deleted(&self.metadata, stale());
        };
        let strategy = spec.update_strategy.as_ref();
        let nodes = Nodes {
            desired: status.desired_number_scheduled,
            scheduled: status.current_number_scheduled,
            misscheduled: status.number_misscheduled,
            updated: status.updated_number_scheduled.unwrap_or(0),
            available: status.number_available.unwrap_or(0),
            partitioned_scaling: false,
        };
        let report = nodes.report(Strategy {
            on_delete: strategy.is_some_and(|it| it.type_.as_deref() == Some("OnDelete")),
            ..Strategy::default()
        });
        unless_deleted(&self.metadata, report)
    }
}

impl WithConditions for Deployment {
    type Item = DeploymentCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl WithConditions for StatefulSet {
    type Item = StatefulSetCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

impl WithConditions for DaemonSet {
    type Item = DaemonSetCondition;

    fn listed(&self) -> Option<&[Self::Item]> {
        self.status.as_ref()?.conditions.as_deref()
    }
}

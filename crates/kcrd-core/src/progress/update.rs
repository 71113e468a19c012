//! The verdict on a rolling update, from the counts that each sort of workload has.

use super::counts::Counts;
use super::{ProgressReport, Verdict};

/// A rolling update of pods, as a fresh status shows it. Every workload's verdict comes from this.
#[derive(Clone, Copy, Default)]
pub struct Update {
    /// How many pods there should be; not negative.
    pub desired: i32,
    /// How many of them the partition holds back; at most `desired`.
    pub held: i32,
    /// How many there are.
    pub existing: i32,
    /// How many are on the newest revision.
    pub updated: i32,
    /// How many of those count as done. Most kinds want them available.
    pub done: i32,
    /// Work is left that the counts do not show, such as a pod to delete.
    pub busy: bool,
    /// The spec pauses the update.
    pub paused: bool,
    /// The controller reports a failure.
    pub failed: bool,
}

impl Update {
    /// A pause or a partition explains a halt only while it keeps some pod on an older revision.
    /// Without one, a pod that is not available is merely starting or restarting.
    pub fn verdict(self) -> Verdict {
        let updated = self.updated.max(self.done);
        let has_old_pods = updated < self.existing.min(self.desired);
        let is_at_rest = !self.busy && self.existing == self.desired && self.done == updated;
        if is_at_rest && self.done == self.desired {
            Verdict::Complete
        } else if has_old_pods && self.paused {
            Verdict::Paused
        } else if has_old_pods && is_at_rest && self.held > 0 && self.done >= self.allowed() {
            Verdict::AtPartition
        } else if self.failed {
            Verdict::Failed
        } else {
            Verdict::Progressing
        }
    }

    /// The report. `counted` is as in [`Counts`]; `detail` is shown while work is left.
    pub fn report(self, counted: &'static str, detail: Option<String>) -> ProgressReport {
        let counts = Counts {
            desired: self.desired,
            done: self.done,
            held: self.held,
            failed: 0,
            counted,
        };
        match self.verdict() {
            verdict @ (Verdict::Complete | Verdict::AtPartition) => counts.report(verdict),
            verdict => counts.report_with(verdict, detail),
        }
    }

    fn allowed(self) -> i32 {
        self.desired.saturating_sub(self.held)
    }
}

/// The counts of a StatefulSet, Kubernetes' own or Kruise's.
#[derive(Clone, Copy)]
pub struct Ordinals {
    /// `spec.replicas`.
    pub desired: Option<i32>,
    /// `status.replicas`, which includes terminating pods.
    pub existing: i32,
    /// `status.availableReplicas`, which does too.
    pub available: i32,
    /// `status.updatedReplicas`, which does not.
    pub updated: i32,
    /// Other fields show that a pod is being replaced.
    pub is_replacing: bool,
}

impl Ordinals {
    /// The report under this strategy.
    pub fn report(self, strategy: Strategy) -> ProgressReport {
        let (existing, available) = (self.existing, self.available);
        let desired = self.desired.unwrap_or(1).max(0);
        let is_steady = [existing, available] == [desired; 2];
        let detail = match (is_steady, strategy.on_delete) {
            (false, _) => Some(format!("{existing} exist, {available} available")),
            (true, true) => Some("the others wait to be deleted".to_owned()),
            (true, false) => None,
        };
        let update = Update {
            desired,
            held: strategy.partition.clamp(0, desired),
            existing,
            updated: self.updated,
            done: self.updated,
            busy: !is_steady || self.is_replacing,
            paused: strategy.paused,
            failed: false,
        };
        update.report("pods updated", detail)
    }
}

/// The counts of a DaemonSet, Kubernetes' own or Kruise's.
#[derive(Clone, Copy)]
pub struct Nodes {
    /// Nodes that should have the pod.
    pub desired: i32,
    /// Those that do.
    pub scheduled: i32,
    /// Nodes that have it and should not.
    pub misscheduled: i32,
    /// Nodes whose pod is on the newest revision.
    pub updated: i32,
    /// Nodes whose pod is available.
    pub available: i32,
    /// The partition also holds back new pods.
    pub partitioned_scaling: bool,
}

impl Nodes {
    /// The report under this strategy.
    pub fn report(self, strategy: Strategy) -> ProgressReport {
        let (desired, available) = (self.desired.max(0), self.available);
        let held = strategy.partition.clamp(0, desired);
        // A node that the partition keeps empty counts like one that it keeps on the old revision.
        let (existing, due) = match self.partitioned_scaling && held > 0 {
            true => (desired, self.scheduled),
            false => (self.scheduled.max(available), desired),
        };
        let detail = if self.misscheduled > 0 {
            Some(format!(
                "{} nodes have a pod and should not",
                self.misscheduled
            ))
        } else if available != due {
            Some(format!("{available} available"))
        } else {
            let waiting = "the others wait for their pods to be deleted";
            strategy.on_delete.then(|| waiting.to_owned())
        };
        let update = Update {
            desired,
            held,
            existing,
            updated: self.updated,
            done: self.updated,
            busy: available != due || self.misscheduled > 0,
            paused: strategy.paused,
            failed: false,
        };
        update.report("nodes updated", detail)
    }
}

/// What the update strategy of a StatefulSet or a DaemonSet comes to.
#[derive(Clone, Copy, Default)]
pub struct Strategy {
    /// A pod is updated only when someone deletes it. The other fields are then zero.
    pub on_delete: bool,
    /// The update is paused.
    pub paused: bool,
    /// How many pods stay on the old revision.
    pub partition: i32,
}

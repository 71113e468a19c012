use std::collections::HashSet;

use kcrd_admission::checks::{at_least, repeats};
use kcrd_admission::{Check, Rules, SPEC, rules};
use kcrd_core::internal::is_unset;

use super::defaults::DEFAULT_TTL;
use super::v1alpha1::{OperationJob, OperationJobSpec, OpsAction};

rules! {
    /// `spec.action` is not empty.
    Object ACTION_REQUIRED = "operationjob.action-required";
    /// `spec.partition` is not negative.
    Object PARTITION = "operationjob.partition";
    /// `spec.activeDeadlineSeconds` is at least 1.
    Object DEADLINE = "operationjob.deadline";
    /// `spec.TTLSecondsAfterFinished` is at least 1.
    Object TTL = "operationjob.ttl";
    /// There is at least one target.
    Object TARGETS_REQUIRED = "operationjob.targets-required";
    /// No two targets have the same name.
    Object TARGET_UNIQUE = "operationjob.target-unique";
    /// No target names a container twice.
    Object CONTAINER_UNIQUE = "operationjob.container-unique";
    /// `spec.action` does not change.
    Update UPDATE_ACTION = "operationjob.update-action";
    /// `spec.targets` does not change, not even in its order.
    Update UPDATE_TARGETS = "operationjob.update-targets";
    /// `spec.partition` does not go down. Here an absent one counts as 0.
    Update UPDATE_PARTITION = "operationjob.update-partition";
    /// `spec.action` is `Replace`, the only one that stock Kuperator carries out.
    Warning ACTION_UNHANDLED = "operationjob.action-unhandled";
    /// A job that replaces pods has no `operationDelaySeconds`, and its targets no `containers`.
    /// Kuperator reads neither for it.
    Warning FIELD_IGNORED = "operationjob.field-ignored";
    /// A `TTLSecondsAfterFinished` other than the default is no shorter than `activeDeadlineSeconds`.
    /// Kuperator deletes no job before its deadline has passed.
    Warning TTL_AFTER_DEADLINE = "operationjob.ttl-after-deadline";
}

impl Rules for OperationJob {
    fn on_create(&self, check: &mut Check<'_>) {
        let spec = &self.spec;
        has_action(spec, check);
        at_least(spec.partition, 0, PARTITION, SPEC.field("partition"), check);
        let at = SPEC.field("activeDeadlineSeconds");
        at_least(spec.active_deadline_seconds, 1, DEADLINE, at, check);
        let at = SPEC.field("TTLSecondsAfterFinished");
        at_least(spec.ttl_seconds_after_finished, 1, TTL, at, check);
        has_distinct_targets(spec, check);
        if spec.action == Some(OpsAction::Replace) {
            replacement_reads_its_fields(spec, check);
        }
        ttl_is_kept(spec, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        keeps_action_and_targets(&self.spec, &old.spec, check);
        keeps_or_raises_partition(&self.spec, &old.spec, check);
    }
}

fn has_action(spec: &OperationJobSpec, check: &mut Check<'_>) {
    let at = SPEC.field("action");
    if is_unset(&spec.action) {
        let message = "there is no action; set one, such as Replace";
        check.fail(ACTION_REQUIRED, at, message);
    } else if spec.action != Some(OpsAction::Replace) {
        let message = "stock Kuperator has no handler for this action, so the job would never start; use Replace, or a build that has one";
        check.fail(ACTION_UNHANDLED, at, message);
    }
}

fn replacement_reads_its_fields(spec: &OperationJobSpec, check: &mut Check<'_>) {
    if spec.operation_delay_seconds > Some(0) {
        let message = "Kuperator does not read it for Replace, so nothing waits; remove it";
        check.fail(FIELD_IGNORED, SPEC.field("operationDelaySeconds"), message);
    }
    for (index, (_, containers)) in targets(spec).into_iter().enumerate() {
        if !containers.is_empty() {
            let at = SPEC.item("targets", index);
            let message =
                "Replace replaces the whole pod, whichever containers are named; remove them";
            check.fail(FIELD_IGNORED, at.field("containers"), message);
        }
    }
}

/// The defaults are such a pair too, but nobody asked for them.
fn ttl_is_kept(spec: &OperationJobSpec, check: &mut Check<'_>) {
    if let Some((ttl, deadline)) = spec
        .ttl_seconds_after_finished
        .zip(spec.active_deadline_seconds)
        && ttl != DEFAULT_TTL
        && (1..deadline).contains(&ttl)
    {
        let message = format!(
            "Kuperator keeps even a finished job until its deadline, {deadline} seconds after the start; lower activeDeadlineSeconds too, or delete the job yourself"
        );
        let at = SPEC.field("TTLSecondsAfterFinished");
        check.fail(TTL_AFTER_DEADLINE, at, message);
    }
}

fn has_distinct_targets(spec: &OperationJobSpec, check: &mut Check<'_>) {
    let targets = targets(spec);
    if targets.is_empty() {
        let message = "there is no target; name at least one pod";
        check.fail(TARGETS_REQUIRED, SPEC.field("targets"), message);
    }
    let mut pods = HashSet::new();
    for (index, (pod, containers)) in targets.into_iter().enumerate() {
        let at = SPEC.item("targets", index);
        if !pods.insert(pod) {
            let message = format!("another target is named {pod:?}; list each pod once");
            check.fail(TARGET_UNIQUE, at.field("name"), message);
        }
        for (index, name) in repeats(containers) {
            let message = format!("{name:?} is listed already; list each container once");
            check.fail(CONTAINER_UNIQUE, at.item("containers", index), message);
        }
    }
}

fn keeps_action_and_targets(new: &OperationJobSpec, old: &OperationJobSpec, check: &mut Check<'_>) {
    let message = "an update cannot change it; make a new job";
    if !is_unset(&old.action) && new.action != old.action {
        check.fail(UPDATE_ACTION, SPEC.field("action"), message);
    }
    let before = targets(old);
    if !before.is_empty() && targets(new) != before {
        check.fail(UPDATE_TARGETS, SPEC.field("targets"), message);
    }
}

fn keeps_or_raises_partition(
    new: &OperationJobSpec,
    old: &OperationJobSpec,
    check: &mut Check<'_>,
) {
    let before = old.partition.unwrap_or(0);
    if new.partition.unwrap_or(0) < before {
        let message = format!(
            "an update cannot lower or remove it; use {before} or more, up to the number of targets"
        );
        check.fail(UPDATE_PARTITION, SPEC.field("partition"), message);
    }
}

/// Each target's pod and containers, with empty and absent alike, as they are to Go.
fn targets(spec: &OperationJobSpec) -> Vec<(&str, &[String])> {
    let targets = spec.targets.iter().flatten().map(|it| {
        (
            it.name.as_deref().unwrap_or_default(),
            it.containers.as_deref().unwrap_or_default(),
        )
    });
    targets.collect()
}

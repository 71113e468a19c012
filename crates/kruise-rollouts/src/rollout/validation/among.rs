//! The rules that need the cluster's other objects.

use kcrd_admission::checks::rivals;
use kcrd_admission::{Check, Index, Lookup};
use kcrd_core::internal::{Path, namespace_or_default};
use serde::Deserialize;
use serde_json::Value;

use super::hangs::warn;
use super::rules;
use crate::rollout::plan::hang::HangCause;
use crate::rollout::view::View;
use crate::shared::v1beta1::ObjectRef;
use crate::shared::validation::workload_exists;

const BY_WORKLOAD: Index = Index {
    name: "rollout.workload",
    group: "rollouts.kruise.io",
    kind: "Rollout",
    keys: |rollout| {
        let namespace = rollout["metadata"]["namespace"].as_str();
        Vec::from_iter(workload_of(rollout).map(|it| key(namespace, &it)))
    },
};

pub(super) fn check_among(view: &View<'_>, others: &dyn Lookup, check: &mut Check<'_>) {
    let Some(reference) = view.workload else {
        return;
    };
    is_the_only_rollout(view, reference, others, check);
    let (at, rule) = (view.workload_path(), rules::WORKLOAD_MISSING);
    workload_exists(reference, view.metadata, others, rule, at, check);
    for hang in view.missing_objects(others) {
        warn(rules::ROUTING_MISSING, Some(hang), check);
    }
    if let Some(workload) = view.find_workload(others) {
        if let Some(hang) = view.unfit_strategy(workload) {
            let at = hang.field.as_path();
            check.fail_beside(rules::WORKLOAD_STRATEGY, at, workload, hang.reason);
        }
        steps_suit_the_workload(view, workload, others, check);
    }
}

fn is_the_only_rollout(
    view: &View<'_>,
    workload: &ObjectRef,
    others: &dyn Lookup,
    check: &mut Check<'_>,
) {
    let key = key(view.metadata.namespace.as_deref(), workload);
    let rivals = || rivals(view.metadata, &BY_WORKLOAD, &key, others);
    // Read as v1alpha1, a blue-green Rollout names no workload.
    let is_seen = |it: &Value| !view.is_v1alpha1 || it["spec"]["strategy"]["blueGreen"].is_null();
    let is_refused = |it: &&Value| is_seen(it) && workload_of(it).as_ref() == Some(workload);
    let (rule, rival) = match (rivals().find(is_refused), rivals().next()) {
        (Some(rival), _) => (rules::WORKLOAD_CONFLICT, rival),
        (None, Some(rival)) => (rules::WORKLOAD_SHARED, rival),
        (None, None) => return,
    };
    let message = format!(
        "the Rollout {:?} releases this workload too, and a workload can have only one; keep one \
         of them",
        rival["metadata"]["name"].as_str().unwrap_or_default()
    );
    check.fail_beside(rule, Path::root(view.workload_path()), rival, message);
}

/// Reports the hang that only this workload's size or this Ingress brings about.
fn steps_suit_the_workload(
    view: &View<'_>,
    workload: &Value,
    others: &dyn Lookup,
    check: &mut Check<'_>,
) {
    let Ok(replicas) = i32::deserialize(&workload["spec"]["replicas"]) else {
        return;
    };
    let hang = view
        .plan(replicas, Some(others))
        .ok()
        .and_then(|it| it.hang);
    let reported = view.steps_that_hang();
    let hang = hang
        .filter(|it| matches!(it.cause, HangCause::Pods | HangCause::Traffic))
        .filter(|it| reported.iter().all(|other| other.path != it.path));
    if let Some(hang) = hang {
        let message = format!("with {replicas} replicas, {hang}");
        check.fail_beside(rules::STEP_HANGS, hang.field.as_path(), workload, message);
    }
}

fn workload_of(rollout: &Value) -> Option<ObjectRef> {
    let spec = &rollout["spec"];
    let holder = spec.get("objectRef").unwrap_or(spec);
    ObjectRef::deserialize(holder.get("workloadRef")?).ok()
}

/// One workload has the same key in each of its versions.
fn key(namespace: Option<&str>, workload: &ObjectRef) -> String {
    let (group, kind) = workload.group_and_kind();
    let namespace = namespace_or_default(namespace);
    format!("{namespace}/{group}/{kind}/{}", workload.name)
}

//! What a probe's result does to the pod.

use std::collections::{BTreeMap, HashSet};

use kcrd_admission::Check;
use kcrd_admission::checks::{self, Name, items};
use kcrd_core::internal::Path;

use super::RESERVED_CONDITIONS;
use super::rules::{
    CONDITION_TYPE_RESERVED, CONDITION_TYPE_UNIQUE, CONDITION_TYPE_VALID, OUTCOME_REQUIRED,
    POLICY_METADATA, POLICY_STATE, POLICY_STATE_UNIQUE,
};
use crate::v1alpha1::{PodContainerProbe, ProbeMarkerPolicy, ProbeState};

/// `conditions` are those of the earlier probes.
pub(super) fn is_valid<'a>(
    probe: &'a PodContainerProbe,
    conditions: &mut HashSet<&'a str>,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let condition = probe.pod_condition_type.as_deref().unwrap_or_default();
    if !condition.is_empty() {
        condition_is_free(condition, conditions, at.field("podConditionType"), check);
    } else if items(&probe.marker_policy).next().is_none() {
        let message = "its result would go nowhere; add podConditionType or markerPolicy";
        check.fail(OUTCOME_REQUIRED, at, message);
    }
    let mut states = HashSet::new();
    for (index, policy) in items(&probe.marker_policy) {
        let at = at.item("markerPolicy", index);
        state_is_free(&policy.state, &mut states, at.field("state"), check);
        marks_are_valid(policy, at, check);
    }
}

fn condition_is_free<'a>(
    condition: &'a str,
    conditions: &mut HashSet<&'a str>,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    checks::name(condition, Name::Qualified, CONDITION_TYPE_VALID, at, check);
    if !conditions.insert(condition) {
        let message = format!("another probe sets {condition:?}; give each its own condition");
        check.fail(CONDITION_TYPE_UNIQUE, at, message);
    } else if RESERVED_CONDITIONS.contains(&condition) {
        let message = format!(
            "Kubernetes or Kruise sets {condition:?} too; use a condition of your own, and list it in the pod's readinessGates"
        );
        check.fail(CONDITION_TYPE_RESERVED, at, message);
    }
}

fn state_is_free<'a>(
    state: &'a ProbeState,
    states: &mut HashSet<&'a ProbeState>,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if ![ProbeState::Succeeded, ProbeState::Failed].contains(state) {
        let message = format!(
            "{:?} is not allowed; use Succeeded or Failed",
            state.as_str()
        );
        check.fail(POLICY_STATE, at, message);
    } else if !states.insert(state) {
        let message = format!("an earlier policy is for {state} too; merge the two");
        check.fail(POLICY_STATE_UNIQUE, at, message);
    }
}

fn marks_are_valid(policy: &ProbeMarkerPolicy, at: Path<'_>, check: &mut Check<'_>) {
    let (labels, annotations) = (policy.labels.as_ref(), policy.annotations.as_ref());
    if labels
        .into_iter()
        .chain(annotations)
        .all(BTreeMap::is_empty)
    {
        let message = "it marks the pod with nothing; add a label or an annotation";
        check.fail(POLICY_METADATA, at, message);
    }
    checks::labels(labels, POLICY_METADATA, at.field("labels"), check);
    checks::annotations(annotations, POLICY_METADATA, at.field("annotations"), check);
}

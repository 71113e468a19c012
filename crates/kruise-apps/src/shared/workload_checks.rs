//! Checks that the workloads share.

use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodReadinessGate, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kcrd_admission::checks::{self, items};
use kcrd_admission::{Check, Rule, SPEC};
use kcrd_core::Lossless;
use kcrd_core::internal::pods::{self, Part};
use kcrd_core::internal::{Path, Segment};
use serde::Serialize;

use super::difference::differences;
use crate::keys::IN_PLACE_UPDATE_READY_CONDITION;

pub(crate) const TEMPLATE: Path<'static> = Path::root("spec.template");

/// A missing selector decodes to `{}`, so that is reported under `required` too.
pub(crate) fn has_valid_selector(
    selector: &LabelSelector,
    required: Rule,
    valid: Rule,
    check: &mut Check<'_>,
) {
    let at = SPEC.field("selector");
    if *selector == LabelSelector::default() {
        let message = "it is missing or empty; select the labels of the pod template";
        check.fail(required, at, message);
    } else {
        checks::nonempty_selector(selector, valid, at, check);
    }
}

/// The pods restart their containers, and have no deadline.
pub(crate) fn runs_for_ever(
    template: &PodTemplateSpec,
    restart: Rule,
    deadline: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let Some(pod) = &template.spec else { return };
    checks::one_of(
        pod.restart_policy.as_ref(),
        &["Always"],
        restart,
        at.field("spec.restartPolicy"),
        check,
    );
    if pod.active_deadline_seconds.is_some() {
        let message = "this workload's pods cannot have a deadline; remove it";
        check.fail(deadline, at.field("spec.activeDeadlineSeconds"), message);
    }
}

/// The index of `InPlaceUpdateReady` among the pod's readiness gates.
pub(crate) fn in_place_gate(template: &PodTemplateSpec) -> Option<usize> {
    let gates = template.spec.as_ref()?.readiness_gates.as_ref()?;
    let is_it = |gate: &PodReadinessGate| gate.condition_type == IN_PLACE_UPDATE_READY_CONDITION;
    gates.iter().position(is_it)
}

/// Kubernetes' check of a StatefulSet's template, which leaves the pod spec alone.
pub(crate) fn has_stateful_template(
    selector: &LabelSelector,
    template: &PodTemplateSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    checks::selects_template(selector, template, rule, at, check);
    checks::template_metadata(template, rule, at, check);
}

/// Each of `spec.volumeClaimTemplates` has what Kubernetes demands of a claim.
pub(crate) fn makes_valid_claims(
    claims: &Option<Vec<Lossless<PersistentVolumeClaim>>>,
    rule: Rule,
    check: &mut Check<'_>,
) {
    for (index, claim) in items(claims) {
        let at = SPEC.item("volumeClaimTemplates", index);
        checks::server_takes_claim(claim, rule, at, check);
    }
}

pub(crate) fn is_unchanged<T: Serialize + PartialEq>(
    new: &T,
    old: &T,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if !checks::changed_fields(new, old, at, check).is_empty() {
        check.fail(rule, at, "an update cannot change it; keep the old value");
    }
}

/// The pod spec at `spec.template` differs only in new values for these fields of its `containers`.
///
/// Kruise compares the two as JSON. `defaults` says which of the new and the old one has
/// Kubernetes' defaults by then.
pub(crate) fn changes_in_place(
    templates: [&PodTemplateSpec; 2],
    defaults: [bool; 2],
    fields: &[&str],
    rule: Rule,
    check: &mut Check<'_>,
) {
    let release = check.config.kruise_release();
    let [new, old] = [0, 1].map(|side| {
        let mut spec = pods::decoded(&templates[side].spec, Part::Spec, release);
        if defaults[side] {
            pods::default_spec(&mut spec, release, check.config);
        }
        pods::rules(release).reencode(&mut spec, Part::Spec);
        spec
    });
    for change in differences(&new, &old, TEMPLATE.field("spec")) {
        let names: Vec<_> = change.path.segments().iter().map(Segment::name).collect();
        let is_free = matches!(names[..], [_, _, _, Some("containers"), None, Some(field)] if fields.contains(&field));
        if !(is_free && change.is_replacement) {
            let message = format!(
                "InPlaceOnly lets an update replace only a container's {}; keep the old value as it was written, or use InPlaceIfPossible",
                fields.join(" and ")
            );
            check.fail(rule, change.path.as_path(), message);
        }
    }
}

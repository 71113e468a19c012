//! Checks that the workloads share.

use std::collections::HashSet;

use crd_support::Rule;
use crd_support::internal::checks::{self, Name, items};
use crd_support::internal::{Check, Path, SPEC};
use k8s_openapi::api::core::v1::{
    PersistentVolumeClaim, PodReadinessGate, PodTemplateSpec, Volume,
};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use serde::Serialize;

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
        check.fail(
            required,
            at,
            "it is missing or empty; select the labels of the pod template",
        );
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

/// Kubernetes would accept the pods, in which each claim is a volume or replaces one of its name.
pub(crate) fn makes_valid_pods(
    template: &PodTemplateSpec,
    claims: &Option<Vec<PersistentVolumeClaim>>,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let mut pod = template.spec.clone().unwrap_or_default();
    let volumes = pod.volumes.get_or_insert_default();
    let mut names: HashSet<String> = volumes.iter().map(|it| it.name.clone()).collect();
    for name in claims
        .iter()
        .flatten()
        .filter_map(|it| it.metadata.name.clone())
    {
        if Name::DnsLabel.allows(&name) && names.insert(name.clone()) {
            volumes.push(Volume {
                name,
                ..Default::default()
            });
        }
    }
    checks::pod_spec(&pod, rule, at.field("spec"), check);
}

/// Each of `spec.volumeClaimTemplates` has what Kubernetes demands of a claim.
pub(crate) fn makes_valid_claims(
    claims: &Option<Vec<PersistentVolumeClaim>>,
    rule: Rule,
    check: &mut Check<'_>,
) {
    for (index, claim) in items(claims) {
        let at = SPEC.item("volumeClaimTemplates", index);
        let spec = claim.spec.as_ref();
        if spec
            .and_then(|it| it.access_modes.as_ref())
            .is_none_or(Vec::is_empty)
        {
            let message = "no claim can be made without one; add a mode such as ReadWriteOnce";
            check.fail(rule, at.field("spec.accessModes"), message);
        }
        let requests = spec.and_then(|it| it.resources.as_ref()?.requests.as_ref());
        if requests.is_none_or(|it| !it.contains_key("storage")) {
            let message = "no claim can be made without a size; request one, such as storage: 1Gi";
            check.fail(rule, at.field("spec.resources.requests"), message);
        }
    }
}

pub(crate) fn is_unchanged<T: Serialize + PartialEq>(
    new: &T,
    old: &T,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if !checks::same(new, old) {
        check.fail(rule, at, "an update cannot change it; keep the old value");
    }
}

/// The pod spec at `spec.template` differs only in these fields of its `containers`.
pub(crate) fn changes_in_place(
    new: &PodTemplateSpec,
    old: &PodTemplateSpec,
    fields: &[&str],
    rule: Rule,
    check: &mut Check<'_>,
) {
    for path in checks::changed_paths(&new.spec, &old.spec, TEMPLATE.field("spec")) {
        let within = path.strip_prefix("spec.template.spec.containers[");
        if within
            .and_then(|it| it.split_once("]."))
            .is_none_or(|(_, it)| !fields.contains(&it))
        {
            let message = format!(
                "InPlaceOnly lets an update change only a container's {}; keep the old value, or use InPlaceIfPossible",
                fields.join(" and ")
            );
            check.fail(rule, Path::root(&path), message);
        }
    }
}

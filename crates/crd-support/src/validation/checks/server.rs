//! What the API server would say to the pods and claims that an operator makes from a template.

use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodTemplateSpec};
use k8s_rules::pod::{add_claim_volumes, check_claim, check_pod};
use k8s_rules::{FieldPath, Kubernetes, Problems};
use serde_json::{Value, json};

use crate::validation::{Check, Path, Rule};
use crate::values::pods::{Part, decoded};

/// The API server would take the pods, in which each claim is a volume or replaces one of its name.
pub fn server_takes_pods(
    template: &PodTemplateSpec,
    claims: &[PersistentVolumeClaim],
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let mut template = decoded(template, Part::Template, check.release);
    add_claim_volumes(&mut template, claims.iter().map(claim_name));
    server_takes(template, rule, at, check);
}

/// Like [`server_takes_pods`], for a StatefulSet, which sets each pod's hostname and subdomain.
pub fn server_takes_stateful_pods(
    template: &PodTemplateSpec,
    claims: &[PersistentVolumeClaim],
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let mut template = template.clone();
    if let Some(spec) = &mut template.spec {
        (spec.hostname, spec.subdomain) = (None, None);
    }
    server_takes_pods(&template, claims, rule, at, check);
}

/// The API server would take a claim with this one's spec.
pub fn server_takes_claim(
    claim: &PersistentVolumeClaim,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let claim = decoded(claim, Part::Claim, check.release);
    warn(
        check_claim(&claim, Kubernetes::RECORDED),
        "claim",
        rule,
        at,
        check,
    );
}

/// An operator copies these parts of a template into a pod, and names the pod itself.
pub(super) fn server_takes(mut template: Value, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    let given = template["metadata"].take();
    template["metadata"] = json!({
        "generateName": "pod-",
        "labels": given["labels"],
        "annotations": given["annotations"],
        "finalizers": given["finalizers"],
    });
    warn(
        check_pod(&template, Kubernetes::RECORDED),
        "pod",
        rule,
        at,
        check,
    );
}

fn warn(problems: Problems, what: &str, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    for problem in problems {
        let start = at.to_owned_path();
        let segments = start.segments().iter().chain(problem.path.segments());
        let path: FieldPath = segments.cloned().collect();
        let message = format!(
            "the API server would refuse each {what}: {}",
            problem.message
        );
        check.fail_if_first(rule, path.as_path(), message);
    }
}

pub(super) fn claim_name(claim: &PersistentVolumeClaim) -> &str {
    claim.metadata.name.as_deref().unwrap_or_default()
}

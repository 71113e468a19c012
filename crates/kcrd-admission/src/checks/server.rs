//! What the API server would say to the pods and claims that an operator makes from a template.

use std::borrow::Borrow;
use std::collections::HashSet;

use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodTemplateSpec};
use k8s_rules::pod::{add_claim_volumes, check_claim, check_pod};
use k8s_rules::{FieldProblem, Kubernetes};
use kcrd_core::internal::pods::{self, Part, decoded};
use serde_json::{Value, json};

use crate::{Check, Path, Rule, common_rules};

const LAST_WITH_SOURCE: Kubernetes = Kubernetes::v1(30);

/// The API server would take the pods, in which each claim is a volume or replaces one of its name.
pub fn server_takes_pods(
    template: &PodTemplateSpec,
    claims: &[impl Borrow<PersistentVolumeClaim>],
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    server_takes(with_claims(template, claims, check), rule, at, check);
}

/// Like [`server_takes_pods`], for a StatefulSet, which sets each pod's hostname and subdomain.
pub fn server_takes_stateful_pods(
    template: &PodTemplateSpec,
    claims: &[impl Borrow<PersistentVolumeClaim>],
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let mut template = with_claims(template, claims, check);
    if let Some(Value::Object(spec)) = template.get_mut("spec") {
        spec.retain(|name, _| name != "hostname" && name != "subdomain");
    }
    server_takes(template, rule, at, check);
}

fn with_claims(
    template: &PodTemplateSpec,
    claims: &[impl Borrow<PersistentVolumeClaim>],
    check: &Check<'_>,
) -> Value {
    let mut template = decoded_template(template, check);
    add_claim_volumes(&mut template, claims.iter().map(claim_name));
    template
}

/// The template as the operator decodes it.
///
/// Up to Kubernetes 1.30 a pod's claim has its name under `source`, which the Rust type cannot show.
/// So under such a release, a claim without the newer fields is taken to have a valid `source`.
pub(super) fn decoded_template(template: &PodTemplateSpec, check: &Check<'_>) -> Value {
    let mut json = decoded(template, Part::Template, check.release);
    let has_source = pods::rules(check.release).version <= LAST_WITH_SOURCE;
    let claims = template.spec.iter().flat_map(|it| &it.resource_claims);
    for (index, claim) in claims.flatten().enumerate().filter(|_| has_source) {
        if let (None, None) = (
            &claim.resource_claim_name,
            &claim.resource_claim_template_name,
        ) && let Some(claim) = json.pointer_mut(&format!("/spec/resourceClaims/{index}"))
        {
            claim["source"] = json!({ "resourceClaimName": "any" });
        }
    }
    json
}

/// Warns of what the API server would refuse in any pod that gets the `containers`,
/// `initContainers`, `volumes` and `runtimeClassName` in the value at `at`.
pub fn server_takes_additions(mut given: Value, at: Path<'_>, check: &mut Check<'_>) {
    pods::rules(check.release).decode(&mut given, Part::Spec);
    let fields = [
        "containers",
        "initContainers",
        "volumes",
        "runtimeClassName",
    ];
    let taken = fields.map(|it| (it, given.get_mut(it).map(Value::take).unwrap_or_default()));
    let mut spec = Value::from_iter(taken);
    // The pod itself may have containers, more volumes, and a long grace period.
    let names = |lists: Vec<&Value>| -> HashSet<String> {
        let items = lists.into_iter().filter_map(Value::as_array).flatten();
        items
            .filter_map(|it| Some(it["name"].as_str()?.to_owned()))
            .collect()
    };
    let containers = fields[..2]
        .iter()
        .filter_map(|it| spec[it].as_array())
        .flatten();
    let uses = containers.flat_map(|it| [&it["volumeMounts"], &it["volumeDevices"]]);
    let borrowed = &names(uses.collect()) - &names(vec![&spec["volumes"]]);
    if spec["containers"][0].is_null() {
        spec["containers"] = json!([{ "name": "the-pods-own", "image": "any" }]);
    }
    spec["terminationGracePeriodSeconds"] = i32::MAX.into();
    let mut pod = json!({ "metadata": { "generateName": "pod-" } });
    pod["spec"] = spec;
    add_claim_volumes(&mut pod, borrowed.iter().map(String::as_str));
    for problem in check_pod(pod, Kubernetes::RECORDED) {
        warn(&problem, 1, "pod", common_rules::POD_REFUSED, at, check);
    }
}

/// The API server would take a claim with this one's spec.
pub fn server_takes_claim(
    claim: &PersistentVolumeClaim,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let claim = decoded(claim, Part::Claim, check.release);
    for problem in check_claim(&claim, Kubernetes::RECORDED) {
        warn(&problem, 0, "claim", rule, at, check);
    }
}

/// An operator copies these parts of a template into a pod, and names the pod itself.
pub(super) fn server_takes(mut template: Value, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    let metadata = &mut template["metadata"];
    if let Some(fields) = metadata.as_object_mut() {
        fields.retain(|name, _| matches!(name.as_str(), "labels" | "annotations" | "finalizers"));
    }
    metadata["generateName"] = "pod-".into();
    let version = match template["spec"]["resourceClaims"][0]["source"].get("resourceClaimName") {
        Some(_) => LAST_WITH_SOURCE,
        None => Kubernetes::RECORDED,
    };
    for problem in check_pod(template, version) {
        warn(&problem, 0, "pod", rule, at, check);
    }
}

/// `at` stands for the first `depth` segments of the problem's path.
fn warn(
    problem: &FieldProblem,
    depth: usize,
    what: &str,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let mut path = at.to_owned_path();
    let rest = problem.path.segments().iter().skip(depth);
    rest.for_each(|it| path.push(it.clone()));
    let message = format!(
        "the API server would refuse each {what}: {}",
        problem.message
    );
    check.fail_if_first(rule, path.as_path(), message);
}

pub(super) fn claim_name(claim: &impl Borrow<PersistentVolumeClaim>) -> &str {
    claim.borrow().metadata.name.as_deref().unwrap_or_default()
}

//! Pod templates and their parts, as the operator judges them.

use std::borrow::Borrow;
use std::collections::HashSet;

use k8s_openapi::api::core::v1::{
    EnvFromSource, EnvVar, NodeSelectorTerm, PersistentVolumeClaim, PodSpec, PodTemplateSpec,
    PreferredSchedulingTerm, SecurityContext, Toleration, Volume,
};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_rules::Problems;
use k8s_rules::pod::add_claim_volumes;
use kcrd_core::internal::pods::{self, Part, PodRules, decoded};
use serde::Serialize;
use serde_json::Value;

use super::server::{claim_name, decoded_template, server_takes};
use super::{Name, items, name, report};
use crate::{Check, Path, Rule, SPEC, common_rules};

/// The template's labels and annotations are valid. This is all that Kruise asks of a
/// StatefulSet's.
pub fn template_metadata(
    template: &PodTemplateSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    // Only an annotation can refer to the spec, which is costly to encode.
    let template = match &template.metadata {
        Some(metadata) if metadata.annotations.is_some() => json(template),
        metadata => Value::from_iter([("metadata", json(metadata))]),
    };
    judge(
        &template,
        PodRules::check_template_metadata,
        rule,
        at,
        check,
    );
}

/// The template is valid after the operator's defaults. If so, it warns of whatever the API server
/// would refuse in its pods.
pub fn pod_template(template: &PodTemplateSpec, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    makes_pods(defaulted(template, check), rule, at, check);
}

/// Like [`pod_template`], where the operator applies no defaults first.
pub fn pod_template_as_is(
    template: &PodTemplateSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    makes_pods(decoded_template(template, check), rule, at, check);
}

/// Like [`pod_template`] at `spec.template`, where each of `spec.volumeClaimTemplates` is a volume.
pub fn pod_template_with_claims(
    template: &PodTemplateSpec,
    claims: &[impl Borrow<PersistentVolumeClaim>],
    rule: Rule,
    check: &mut Check<'_>,
) {
    let clash = |text: &str| format!("another volume or claim is named {text:?}; rename one");
    let mut names = HashSet::new();
    for (index, text) in claims.iter().map(claim_name).enumerate() {
        let at = SPEC.item("volumeClaimTemplates", index);
        name(text, Name::DnsLabel, rule, at.field("metadata.name"), check);
        if !text.is_empty() && !names.insert(text) {
            check.fail(rule, at.field("metadata.name"), clash(text));
        }
    }
    let at = SPEC.field("template");
    for (index, volume) in template.spec.iter().flat_map(|it| items(&it.volumes)) {
        if names.contains(volume.name.as_str()) {
            let at = at.item("spec.volumes", index);
            check.fail(rule, at.field("name"), clash(&volume.name));
        }
    }
    let mut template = defaulted(template, check);
    add_claim_volumes(&mut template, claims.iter().map(claim_name));
    makes_pods(template, rule, at, check);
}

/// The pod spec is valid after the operator's defaults.
pub fn pod_spec(spec: &PodSpec, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    let mut spec = decoded(spec, Part::Spec, check.release);
    pods::default_spec(&mut spec, check.release, check.config);
    judge(&spec, PodRules::check_spec, rule, at, check);
}

/// The volumes are valid after the operator's defaults.
pub fn volumes(volumes: &[Volume], rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    let mut volumes = decoded(volumes, Part::Volume, check.release);
    for volume in volumes.as_array_mut().into_iter().flatten() {
        pods::defaults(check.release).volume(volume);
    }
    judge(&volumes, PodRules::check_volumes, rule, at, check);
}

/// Each variable has a valid name, and a value or one complete source. No defaults are applied.
pub fn env(variables: &[EnvVar], rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    let variables = decoded(variables, Part::EnvVar, check.release);
    judge(&variables, PodRules::check_env, rule, at, check);
}

/// Each source names exactly one ConfigMap or Secret.
pub fn env_from(sources: &[EnvFromSource], rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    judge(&json(sources), PodRules::check_env_from, rule, at, check);
}

/// A container's security context is valid.
pub fn security_context(
    context: &SecurityContext,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let context = decoded(context, Part::SecurityContext, check.release);
    judge(&context, PodRules::check_security_context, rule, at, check);
}

/// A port's number or its name, as Kubernetes takes them.
pub fn port(port: &IntOrString, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    judge(&json(port), PodRules::check_port, rule, at, check);
}

/// Each toleration's key, operator, value and effect fit together.
pub fn tolerations(tolerations: &[Toleration], rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    judge(
        &json(tolerations),
        PodRules::check_tolerations,
        rule,
        at,
        check,
    );
}

/// Its keys are valid and its operators fit their values, which are judged if `label_values` is
/// set.
pub fn node_selector_term(
    term: &NodeSelectorTerm,
    label_values: bool,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let rules = pods::rules(check.release);
    report(rule, check, |problems| {
        rules.check_node_term(&json(term), label_values, at, problems)
    });
}

/// Each term is valid and has a weight from 1 to 100.
pub fn preferred_terms(
    terms: &[PreferredSchedulingTerm],
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    judge(
        &json(terms),
        PodRules::check_preferred_terms,
        rule,
        at,
        check,
    );
}

fn makes_pods(template: Value, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    let errors = check.errors();
    judge(&template, PodRules::check_template, rule, at, check);
    if check.errors() == errors {
        server_takes(template, common_rules::POD_REFUSED, at, check);
    }
}

fn defaulted(template: &PodTemplateSpec, check: &Check<'_>) -> Value {
    let mut template = decoded_template(template, check);
    if template["spec"].is_null() {
        template["spec"] = Value::Object(Default::default());
    }
    pods::default_spec(&mut template["spec"], check.release, check.config);
    template
}

fn judge(
    value: &Value,
    find: fn(&PodRules, &Value, Path<'_>, &mut Problems),
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let rules = pods::rules(check.release);
    report(rule, check, |problems| find(&rules, value, at, problems));
}

fn json(value: &(impl Serialize + ?Sized)) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

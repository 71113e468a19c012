//! A container's environment.

use k8s_openapi::api::core::v1::{EnvFromSource, EnvVar, EnvVarSource};

use super::{Name, name};
use crate::validation::{Check, Path, Rule};

/// Each variable has a valid name, and a value or exactly one complete source.
pub fn env(variables: &[EnvVar], rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    for (index, variable) in variables.iter().enumerate() {
        let at = at.index(index);
        name(
            &variable.name,
            Name::Variable,
            rule,
            at.field("name"),
            check,
        );
        let Some(source) = &variable.value_from else {
            continue;
        };
        if variable.value.as_ref().is_some_and(|it| !it.is_empty()) {
            check.fail(
                rule,
                at.field("valueFrom"),
                "it cannot go with a value; keep one of the two",
            );
        }
        source_is_complete(source, rule, at.field("valueFrom"), check);
    }
}

fn source_is_complete(source: &EnvVarSource, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    let needed = [
        source
            .field_ref
            .as_ref()
            .map(|it| ("fieldRef.fieldPath", &it.field_path)),
        source
            .resource_field_ref
            .as_ref()
            .map(|it| ("resourceFieldRef.resource", &it.resource)),
        source
            .config_map_key_ref
            .as_ref()
            .map(|it| ("configMapKeyRef.key", &it.key)),
        source
            .secret_key_ref
            .as_ref()
            .map(|it| ("secretKeyRef.key", &it.key)),
    ];
    if needed.iter().flatten().count() != 1 {
        check.fail(
            rule,
            at,
            "set exactly one of fieldRef, resourceFieldRef, configMapKeyRef and secretKeyRef",
        );
    }
    for (field, _) in needed
        .iter()
        .flatten()
        .filter(|(_, value)| value.is_empty())
    {
        check.fail(
            rule,
            at.field(field),
            "it is missing or empty; name what the variable should hold",
        );
    }
    if let Some(reference) = &source.config_map_key_ref {
        name(
            &reference.name,
            Name::DnsSubdomain,
            rule,
            at.field("configMapKeyRef.name"),
            check,
        );
    }
    if let Some(reference) = &source.secret_key_ref {
        name(
            &reference.name,
            Name::DnsSubdomain,
            rule,
            at.field("secretKeyRef.name"),
            check,
        );
    }
}

/// Each source names exactly one ConfigMap or Secret.
pub fn env_from(sources: &[EnvFromSource], rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    for (index, source) in sources.iter().enumerate() {
        let at = at.index(index);
        if let Some(prefix) = source.prefix.as_ref().filter(|it| !it.is_empty()) {
            name(prefix, Name::Variable, rule, at.field("prefix"), check);
        }
        let (field, text) = match (&source.config_map_ref, &source.secret_ref) {
            (Some(reference), None) => ("configMapRef.name", &reference.name),
            (None, Some(reference)) => ("secretRef.name", &reference.name),
            _ => {
                check.fail(rule, at, "set exactly one of configMapRef and secretRef");
                continue;
            }
        };
        // Kubernetes judges this name as a prefix, which may end in a hyphen.
        if !Name::DnsSubdomain.allows(&text.replace('-', "x")) || text.starts_with('-') {
            name(text, Name::DnsSubdomain, rule, at.field(field), check);
        }
    }
}

//! A container's environment, and the downward API, which volumes read too.

use super::resources::amount;
use crate::name::Name;
use crate::node::{Node, in_words};
use crate::pod::amounts::written;
use crate::pod::rules::PodRules;
use crate::quantity::canonical;

const SOURCES: [&str; 5] = [
    "fieldRef",
    "resourceFieldRef",
    "configMapKeyRef",
    "secretKeyRef",
    "fileKeyRef",
];

/// The last came with 1.28.
const FIELDS: [&str; 9] = [
    "metadata.name",
    "metadata.namespace",
    "metadata.uid",
    "spec.nodeName",
    "spec.serviceAccountName",
    "status.hostIP",
    "status.podIP",
    "status.podIPs",
    "status.hostIPs",
];

const BYTE_DIVISORS: &str = "1 1k 1M 1G 1T 1P 1E 1Ki 1Mi 1Gi 1Ti 1Pi 1Ei";

pub(super) fn variables(variables: Node, rules: &PodRules) {
    for variable in variables.each() {
        variable.get("name").name(variable_form(rules));
        if let Some(source) = variable.given("valueFrom") {
            if variable.filled("value").is_some() {
                source.fail("it cannot go with a value; keep one of the two");
            }
            source_is_complete(source, rules);
        }
    }
}

pub(super) fn sources(sources: Node, rules: &PodRules) {
    for source in sources.each() {
        source.get("prefix").optional_name(variable_form(rules));
        let fields = ["configMapRef", "secretRef"];
        source.exactly_one(&fields);
        for reference in fields.iter().filter_map(|it| source.given(it)) {
            // Kubernetes judges this name as a prefix, which may end in a hyphen.
            let name = reference.get("name");
            if !Name::DnsSubdomain.allows_prefix(name.text()) {
                name.name(Name::DnsSubdomain);
            }
        }
    }
}

fn variable_form(rules: &PodRules) -> Name {
    if rules.has_gate(32) {
        Name::RelaxedVariable
    } else {
        Name::Variable
    }
}

fn source_is_complete(source: Node, rules: &PodRules) {
    source.exactly_one(&SOURCES[..if source.has("fileKeyRef") { 5 } else { 4 }]);
    if let Some(reference) = source.given("fieldRef") {
        // `spec.host` is the old name of `spec.nodeName`.
        let is_old_name = reference.get("fieldPath").text() == "spec.host";
        let fields = &FIELDS[..if rules.since(28) { 9 } else { 8 }];
        field_reference(reference, if is_old_name { &["spec.host"] } else { fields });
    }
    if let Some(reference) = source.given("resourceFieldRef") {
        resource_reference(reference);
    }
    let references = ["configMapKeyRef", "secretKeyRef"].map(|it| source.given(it));
    for reference in references.iter().flatten() {
        reference.get("name").name(Name::DnsSubdomain);
        reference.get("key").name(Name::ConfigKey);
    }
}

/// It names one of `fields`, or one label or annotation.
pub(super) fn field_reference(reference: Node, fields: &[&str]) {
    reference.get("apiVersion").one_of(&["v1"]);
    let path = reference.get("fieldPath");
    let key = match path
        .text()
        .strip_suffix("']")
        .and_then(|it| it.split_once("['"))
    {
        Some(("metadata.labels", key)) => key.to_owned(),
        Some(("metadata.annotations", key)) => key.to_lowercase(),
        _ if fields.contains(&path.text()) => return,
        _ => {
            let keyed = ["metadata.labels['KEY']", "metadata.annotations['KEY']"];
            return path.one_of(&[fields, &keyed].concat());
        }
    };
    if !Name::Qualified.allows(&key) {
        let advice = Name::Qualified.advice();
        path.refuse(format_args!("has a key that is not valid; use {advice}"));
    }
}

/// It names a request or a limit, with a divisor that suits the resource.
pub(super) fn resource_reference(reference: Node) {
    let resource = reference.get("resource");
    let divisors = match resource.text().split_once('.') {
        Some(("limits" | "requests", "cpu")) => "1 1m",
        Some(("limits" | "requests", name))
            if matches!(name, "memory" | "ephemeral-storage") || name.starts_with("hugepages-") =>
        {
            BYTE_DIVISORS
        }
        _ => {
            return resource.refuse(
                "cannot be read; use limits or requests, a dot, and cpu, memory, ephemeral-storage or hugepages-SIZE",
            );
        }
    };
    let divisor = reference.get("divisor");
    if amount(divisor).is_some_and(|it| it != 0) {
        let text = canonical(&written(divisor.value)).unwrap_or_default();
        if !divisors.split(' ').any(|it| it == text) {
            let choice = in_words(divisors.split(' '), "or");
            divisor.fail(format!("it does not suit the resource; use {choice}"));
        }
    }
}

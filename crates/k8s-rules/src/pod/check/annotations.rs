//! The annotations of a pod or a template that Kubernetes reads.

use std::collections::HashSet;

use serde_json::{Map, Value};

use super::scheduling;
use super::security::is_app_armor_name;
use crate::json::text;
use crate::node::{Node, judge};
use crate::path::Path;
use crate::pod::rules::PodRules;
use crate::problem::Problems;

pub(crate) const MIRROR: &str = "kubernetes.io/config.mirror";
const TOLERATIONS: &str = "scheduler.alpha.kubernetes.io/tolerations";
const DELETION_COST: &str = "controller.kubernetes.io/pod-deletion-cost";
const POD_SECCOMP: &str = "seccomp.security.alpha.kubernetes.io/pod";
const SECCOMP: &str = "container.seccomp.security.alpha.kubernetes.io/";
const APP_ARMOR: &str = "container.apparmor.security.beta.kubernetes.io/";

pub(crate) fn check(pod: Node, rules: &PodRules) {
    let (spec, annotations) = (pod.get("spec"), pod.get("metadata.annotations"));
    if !annotations.is_set() {
        return;
    }
    let containers = spec.containers().chain(spec.items("ephemeralContainers"));
    let names: HashSet<_> = containers.map(|it| it.get("name").text()).collect();
    for (key, value) in annotations.entries() {
        match key {
            MIRROR if spec.filled("nodeName").is_none() => {
                value.fail("a mirror pod belongs to a node; set spec.nodeName, or remove this");
            }
            TOLERATIONS if !value.text().is_empty() => lists_tolerations(value),
            DELETION_COST if !rules.tolerates_deletion_cost && !is_cost(value.text()) => {
                value.refuse("is not a cost; use a 32-bit integer with no '+' or leading zero");
            }
            _ if key == POD_SECCOMP || key.starts_with(SECCOMP) => names_seccomp_profile(value),
            _ => {
                if let Some(container) = key.strip_prefix(APP_ARMOR) {
                    names_app_armor_profile(value, names.contains(container));
                }
            }
        }
    }
}

/// Where both an annotation and a field name a profile, it is the same one.
pub(crate) fn profiles_agree(pod: Node, rules: &PodRules) {
    let (spec, annotations) = (pod.get("spec"), pod.get("metadata.annotations"));
    if annotations.entries().next().is_none() {
        return;
    }
    let seccomp = |holder: Node, key: &str| {
        let profile = holder.get("securityContext.seccompProfile");
        agrees(
            profile,
            annotations,
            key,
            &["runtime/default", "docker/default"],
        );
    };
    seccomp(spec, POD_SECCOMP);
    for container in spec.containers() {
        let name = container.get("name").text();
        seccomp(container, &format!("{SECCOMP}{name}"));
        let key = format!("{APP_ARMOR}{name}");
        let annotation = annotations.entry(&key);
        // The API server copies a pod's usable annotation into the container's missing field.
        let is_copied = rules.is_server() && rules.is_pod && is_usable(annotation.text());
        let field = "securityContext.appArmorProfile";
        let profile = container
            .given(field)
            .or(spec.given(field).filter(|_| !is_copied));
        if let Some(profile) = profile.filter(|_| spec.get("os.name").text() != "windows") {
            agrees(profile, annotations, &key, &["runtime/default"]);
        }
    }
}

fn is_usable(app_armor: &str) -> bool {
    matches!(app_armor, "runtime/default" | "unconfined")
        || app_armor
            .strip_prefix("localhost/")
            .is_some_and(is_app_armor_name)
}

fn agrees(profile: Node, annotations: Node, key: &str, defaults: &[&str]) {
    let annotation = annotations.entry(key);
    let agrees = match profile.get("type").text() {
        "Unconfined" => annotation.text() == "unconfined",
        "RuntimeDefault" => defaults.contains(&annotation.text()),
        "Localhost" => {
            let name = annotation.text().strip_prefix("localhost/");
            name == Some(profile.get("localhostProfile").text())
        }
        _ => true,
    };
    if annotations.value.get(key).is_some() && !agrees {
        annotation.refuse("differs from the profile in the securityContext; remove the annotation");
    }
}

fn is_cost(text: &str) -> bool {
    text.parse::<i32>().is_ok() && (text == "0" || !text.starts_with(['0', '+']))
}

fn names_seccomp_profile(value: Node) {
    let is_valid = match value.text().strip_prefix("localhost/") {
        Some(file) => !file.starts_with('/') && file.split('/').all(|it| it != ".."),
        None => matches!(
            value.text(),
            "runtime/default" | "docker/default" | "unconfined"
        ),
    };
    if !is_valid {
        value.refuse(
            "is not a profile; use runtime/default, unconfined, or localhost/ and a relative path",
        );
    }
}

fn names_app_armor_profile(value: Node, has_container: bool) {
    if !has_container {
        value.fail("the key names no container of the pod; put a container's name after the '/'");
    }
    if !matches!(value.text(), "" | "runtime/default" | "unconfined")
        && !value.text().starts_with("localhost/")
    {
        value.refuse("is not a profile; use runtime/default, unconfined or localhost/NAME");
    }
}

fn lists_tolerations(value: Node) {
    let Some(tolerations) = read_tolerations(value.text()) else {
        return value.fail("it is not a JSON list of tolerations; use spec.tolerations instead");
    };
    let mut problems = Problems::default();
    judge(
        &tolerations,
        Path::TOP,
        &mut problems,
        scheduling::tolerations,
    );
    for problem in problems {
        value.fail(format!("in this list, {problem}"));
    }
}

/// Reads the list as Go's `encoding/json` does, which takes a field's name in any case.
fn read_tolerations(json: &str) -> Option<Value> {
    let list: Option<Vec<Option<Map<String, Value>>>> = serde_json::from_str(json).ok()?;
    let read = |fields: Option<Map<String, Value>>| {
        let mut toleration = Map::new();
        for (name, value) in fields.into_iter().flatten().filter(|(_, it)| !it.is_null()) {
            match name.to_lowercase().as_str() {
                name @ ("key" | "operator" | "value" | "effect") if value.is_string() => {
                    toleration.insert(name.to_owned(), text(&value).into())
                }
                "tolerationseconds" if value.is_i64() => {
                    toleration.insert("tolerationSeconds".to_owned(), value)
                }
                "key" | "operator" | "value" | "effect" | "tolerationseconds" => return None,
                _ => None,
            };
        }
        Some(Value::Object(toleration))
    };
    list.into_iter().flatten().map(read).collect()
}

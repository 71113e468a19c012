//! Strategic merge patches of a pod. The order of merged items is not kept, since no rule reads it.

use k8s_openapi::api::core::v1::PodTemplateSpec;
use kcrd_admission::{Check, Finding};
use kcrd_core::OperatorConfig;
use serde::Deserialize;
use serde_json::{Map, Value};

type Fields = Map<String, Value>;

const DIRECTIVE: &str = "$patch";

/// What `judge` finds in a pod template after a patch, as messages. A place in the patched pod is
/// no place in the patch, so it goes into the message.
pub(crate) fn faults(
    mut pod: Value,
    patch: &Value,
    config: &OperatorConfig,
    judge: impl FnOnce(PodTemplateSpec, &mut Check<'_>),
) -> Vec<String> {
    if let Err(message) = apply(&mut pod, patch) {
        return vec![message];
    }
    let mut trial = Check::new(config);
    match PodTemplateSpec::deserialize(&pod) {
        Ok(pod) => judge(pod, &mut trial),
        Err(error) => {
            return vec![format!(
                "it gives the pod a value of the wrong type: {error}"
            )];
        }
    }
    let describe = |it: Finding| format!("in the patched pod, at {}: {}", it.path, it.message);
    trial.finish().into_iter().map(describe).collect()
}

/// Patches a pod or a pod template. The error is a message for the user.
pub(crate) fn apply(pod: &mut Value, patch: &Value) -> Result<(), String> {
    match (pod, patch) {
        (Value::Object(pod), Value::Object(patch)) => merge_fields(pod, patch),
        _ => Err("it is not an object; write one with metadata or spec".to_owned()),
    }
}

/// The field by which the items of a list are matched. Any other list is replaced whole.
fn merge_key(list: &str) -> Option<&'static str> {
    match list {
        "containers"
        | "env"
        | "ephemeralContainers"
        | "imagePullSecrets"
        | "initContainers"
        | "resourceClaims"
        | "schedulingGates"
        | "volumes" => Some("name"),
        "hostAliases" => Some("ip"),
        "ports" => Some("containerPort"),
        "topologySpreadConstraints" => Some("topologyKey"),
        "volumeDevices" => Some("devicePath"),
        "volumeMounts" => Some("mountPath"),
        _ => None,
    }
}

#[derive(PartialEq)]
enum Directive {
    Delete,
    Replace,
}

fn directive(patch: &Value) -> Result<Option<Directive>, String> {
    match patch.as_str() {
        _ if patch.is_null() => Ok(None),
        Some("delete") => Ok(Some(Directive::Delete)),
        Some("replace") => Ok(Some(Directive::Replace)),
        _ => Err(format!(
            "{DIRECTIVE} cannot be {patch}; use delete or replace"
        )),
    }
}

fn merge_fields(target: &mut Fields, patch: &Fields) -> Result<(), String> {
    if let Some(directive) = directive(patch.get(DIRECTIVE).unwrap_or(&Value::Null))? {
        target.clear();
        if directive == Directive::Delete {
            return Ok(());
        }
    }
    if let Some(Value::Array(kept)) = patch.get("$retainKeys") {
        target.retain(|key, _| kept.iter().any(|it| it == key));
    }
    for (name, value) in patch.iter().filter(|(name, _)| !name.starts_with('$')) {
        match (target.get_mut(name), value, merge_key(name)) {
            (Some(Value::Object(old)), Value::Object(new), _) => merge_fields(old, new)?,
            (Some(Value::Array(old)), Value::Array(new), Some(key)) if !old.is_empty() => {
                merge_items(old, new, name, key)?;
            }
            _ => match plain(value) {
                Some(value) => drop(target.insert(name.clone(), value)),
                None => drop(target.remove(name)),
            },
        }
    }
    Ok(())
}

fn merge_items(
    target: &mut Vec<Value>,
    patch: &[Value],
    list: &str,
    key: &str,
) -> Result<(), String> {
    if patch.iter().any(|it| it[DIRECTIVE] == "replace") {
        *target = patch.iter().filter_map(plain).collect();
        return Ok(());
    }
    let (directives, items): (Vec<_>, Vec<_>) =
        patch.iter().partition(|it| !it[DIRECTIVE].is_null());
    for item in directives.into_iter().chain(items) {
        let Some(id) = item.get(key) else {
            return Err(format!(
                "an item of {list} has no {key}; add it, to say which one is meant"
            ));
        };
        if directive(&item[DIRECTIVE])?.is_some() {
            target.retain(|it| it[key] != *id);
        } else if let Some(old) = target.iter_mut().find(|it| it[key] == *id) {
            apply(old, item)?;
        } else {
            target.extend(plain(item));
        }
    }
    Ok(())
}

/// What a part of a patch comes to where there is nothing to merge it with.
fn plain(value: &Value) -> Option<Value> {
    match value {
        Value::Null => None,
        Value::Object(fields) if fields.contains_key(DIRECTIVE) => None,
        Value::Object(fields) => {
            let kept = |(key, value): (&String, _)| Some((key.clone(), plain(value)?));
            Some(Value::Object(fields.iter().filter_map(kept).collect()))
        }
        Value::Array(items) => Some(items.iter().filter_map(plain).collect()),
        _ => Some(value.clone()),
    }
}

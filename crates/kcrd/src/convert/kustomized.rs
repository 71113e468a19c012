//! Whether kustomize would do to a converted object what it did to the old one.

use std::sync::Arc;

use serde_json::{Value, json};

use super::object::Converter;
use super::reference::{Reference, text, type_of};
use super::tree::Item;
use crate::paths::shown;
use crate::repository::{Kustomization, items, merge};

const TEACH: &str = "add the component that `kcrd schema` writes to that kustomization";

/// Why the patches and the replacements of `reference` would not give the same object, if so.
pub(super) fn drift(
    reference: &Reference,
    item: &Item<'_>,
    converter: &Converter,
) -> Option<String> {
    let (old, new) = (&item.document.value, item.new.as_ref()?);
    // `None` if the patched object cannot be converted.
    let commutes = |patch: &Value| {
        let [old, new] = [old, new].map(|it| patched(it, patch));
        if old.is_null() {
            return Some(true);
        }
        let converted = converter.convert_value(&old).0?.as_written;
        Some(converted == new)
    };
    let has_moved = |steps: &[String]| has(old, steps) && !has(new, steps);
    let operation_drifts = |operation: &Value| {
        let [path, from] = ["path", "from"].map(|it| pointer_steps(text(&operation[it])));
        let writes = matches!(text(&operation["op"]), "add" | "replace" | "remove");
        has_moved(&path)
            || has_moved(&from)
            || writes && commutes(&as_merge(&path, operation["value"].clone())) != Some(true)
    };
    let patch_drifts = |patch: &Value| match patch {
        Value::Array(operations) => operations.iter().any(operation_drifts),
        Value::Object(_) => commutes(patch) != Some(true),
        _ => false,
    };
    let path_drifts = |path: &String| {
        let steps = Vec::from_iter(path.split('.').map(String::from));
        has_moved(&steps)
            || !has(old, &steps) && commutes(&as_merge(&steps, "a".into())) == Some(false)
    };
    let (api_version, kind) = (text(&new["apiVersion"]), text(&new["kind"]));
    if reference.patches.iter().any(patch_drifts) || reference.field_paths.iter().any(path_drifts) {
        return Some(format!(
            "this uses a field that is not the same in {api_version} {kind}; \
             rewrite it for that type, and name that type and version in it"
        ));
    }
    let mut patches = reference.patches.iter();
    let merges_a_list = patches.any(|it| it.is_object() && has_list_of_maps(it));
    let knows_keys = |top: &Arc<Kustomization>| is_taught(item, top, "openapi");
    let mut acting = item.file.acting.iter().filter(|it| !it.is_component());
    let is_known = !item.file.acting.is_empty() && acting.all(knows_keys);
    (merges_a_list && changes_group(item) && !is_known).then(|| {
        format!("kustomize would replace the lists of a {kind} with this patch's, and no longer merge them; {TEACH}")
    })
}

/// The first setting of a kustomization that reaches into Kubernetes' own workloads alone.
pub(super) fn lost_setting(item: &Item<'_>) -> Option<String> {
    let overlays = item.file.overlays.as_ref();
    let overlays = overlays.filter(|_| changes_group(item))?;
    let (old, acting) = (&item.document.value, &item.file.acting);
    let (name, written) = (text(&old["metadata"]["name"]), old.to_string());
    let tops = acting.iter().filter(|it| !it.is_component());
    let mut tops = tops.filter(|it| !is_taught(item, it, "configurations"));
    tops.find_map(|top| {
        overlays.members(top).iter().find_map(|member| {
            let acts = acting.iter().any(|it| Arc::ptr_eq(it, member));
            let matters = |(key, value): &(&String, &Value)| {
                let mut entries = items(value).iter();
                match key.as_str() {
                    "configMapGenerator" | "secretGenerator" => {
                        entries.any(|it| written.contains(&it["name"].to_string()))
                    }
                    "commonLabels" | "commonAnnotations" | "namePrefix" | "nameSuffix" => acts,
                    "labels" => {
                        acts && entries.any(|it| {
                            it["includeSelectors"] == true || it["includeTemplates"] == true
                        })
                    }
                    "replicas" => acts && entries.any(|it| text(&it["name"]).contains(name)),
                    _ => false,
                }
            };
            let (key, _) = member.value.as_ref()?.as_object()?.iter().find(matters)?;
            let (file, kind) = (shown(&member.file), text(&item.value()["kind"]));
            Some(format!(
                "kustomize would not apply `{key}` of {file} to a {kind} of Kruise; {TEACH}"
            ))
        })
    })
}

pub(super) fn changes_group(item: &Item<'_>) -> bool {
    let [old, new] = [&item.document.value, item.value()].map(type_of);
    old.first() != new.first()
}

/// Whether a file under `key`, in `top` or a part of it, describes the item's new group.
fn is_taught(item: &Item<'_>, top: &Arc<Kustomization>, key: &str) -> bool {
    let [group, ..] = type_of(item.value());
    let members = item.file.overlays.iter().flat_map(|it| it.members(top));
    members.into_iter().any(|member| {
        let files = member.value.iter().flat_map(|it| items(&it[key]));
        let files = files.map(|it| member.folder.join(text(it.get("path").unwrap_or(it))));
        let mut texts = files
            .filter(|it| it.is_file())
            .flat_map(std::fs::read_to_string);
        texts.any(|it| it.contains(group))
    })
}

/// The patch's own type and name only say which object is meant.
fn patched(object: &Value, patch: &Value) -> Value {
    let mut patched = object.clone();
    merge(&mut patched, patch);
    if let Value::Object(fields) = &mut patched {
        fields.extend(["apiVersion", "kind"].map(|key| (key.to_owned(), object[key].clone())));
    }
    patched
}

fn pointer_steps(pointer: &str) -> Vec<String> {
    let steps = pointer.split('/').skip(1);
    Vec::from_iter(steps.map(|it| it.replace("~1", "/").replace("~0", "~")))
}

/// A merge patch that writes `value` at the path, whatever an earlier patch has put on the way.
fn as_merge(steps: &[String], value: Value) -> Value {
    steps.iter().rfold(value, |inner, step| {
        let is_item = matches!(step.as_str(), "-" | "*") || step.contains('=');
        match is_item || step.parse::<usize>().is_ok() {
            true if inner.is_null() => json!([]),
            true => json!([inner]),
            false => json!({ step: inner }),
        }
    })
}

/// Whether the path exists, through any item of each list.
fn has(value: &Value, steps: &[String]) -> bool {
    match (value, steps) {
        (_, []) => true,
        (Value::Array(items), [_, rest @ ..]) => items.iter().any(|it| has(it, rest)),
        (_, [key, rest @ ..]) => value.get(key).is_some_and(|it| has(it, rest)),
    }
}

fn has_list_of_maps(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(Value::is_object),
        Value::Object(fields) => fields.values().any(has_list_of_maps),
        _ => false,
    }
}

//! A sketch of what one kustomization does to an object.
//!
//! It is no imitation of kustomize: it only ever withdraws an error, and never raises one.

use std::path::Path;

use crd_conform::manifest::Source;
use k8s_rules::{FieldPath, Segment};
use serde_json::{Value, json};

use super::documents::{child, items, read_values, values};
use super::patch::{Patch, merge, selects};
use crate::paths::real;

/// An object, roughly as one overlay would give it.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Completed {
    /// `null` if it never reaches a cluster.
    pub object: Value,
    /// The `fieldPaths` that get their value from another object.
    replaced: Vec<String>,
    /// As in `$(SERVICE_NAME)`.
    variables: Vec<String>,
    /// Whether kustomize was told where other kinds than Kubernetes' have their labels.
    knows_more_kinds: bool,
}

impl Completed {
    pub(super) fn new(object: Value) -> Self {
        Self {
            object,
            ..Self::default()
        }
    }

    /// Whether the value at `field` comes from elsewhere, and so is not known.
    pub(crate) fn is_unknown(&self, field: &[Segment]) -> bool {
        let value = field.iter().try_fold(&self.object, child);
        let text = value.and_then(Value::as_str).unwrap_or_default();
        let names = Vec::from_iter(field.iter().filter_map(Segment::name)).join(".");
        let is_replaced = |path: &String| {
            let is_item = |it: &str| it.contains('=') || it == "*" || it.parse::<usize>().is_ok();
            let steps = path.split('.').filter(|it| !is_item(it));
            let path = Vec::from_iter(steps.map(|it| it.trim_matches(['[', ']']))).join(".");
            // A label's finding is on the map that holds it.
            let rest = path.strip_prefix(&names);
            rest.is_some_and(|it| it.is_empty() || it.starts_with('.') && names.ends_with("abels"))
        };
        self.variables.iter().any(|it| text.contains(it)) || self.replaced.iter().any(is_replaced)
    }
}

#[derive(Default)]
pub(crate) struct Edits {
    pub patches: Vec<Patch>,
    /// The kustomization, and each of its built-in transformers in the same words.
    settings: Vec<Value>,
    /// The `targets` of its replacements.
    replaced: Vec<Value>,
}

impl Edits {
    /// `own` is what the kustomization in `file` says.
    pub(super) fn of(own: Value, file: &Path, folder: &Path) -> Self {
        let mut edits = Self::default();
        let transformers = items(&own["transformers"]).iter().filter_map(Value::as_str);
        let transformers: Vec<_> = transformers.map(|it| real(&folder.join(it))).collect();
        edits.add(own, file, folder);
        for file in transformers {
            for transformer in read_values(&file) {
                edits.add(as_kustomization(transformer), &file, folder);
            }
        }
        edits
    }

    fn add(&mut self, settings: Value, file: &Path, folder: &Path) {
        for list in ["patchesStrategicMerge", "patches", "patchesJson6902"] {
            for (index, item) in items(&settings[list]).iter().enumerate() {
                let mut field = vec![Segment::Field(list.into()), Segment::Index(index)];
                field.extend(item.is_object().then(|| Segment::Field("patch".into())));
                self.add_patches(item, (file, field.into_iter().collect()), folder);
            }
        }
        for item in items(&settings["replacements"]) {
            let filed = item["path"]
                .as_str()
                .map(|it| read_values(&folder.join(it)));
            let replacements = filed.iter().flatten().flat_map(items).chain([item]);
            let targets = replacements.flat_map(|it| items(&it["targets"]));
            self.replaced.extend(targets.cloned());
        }
        self.settings.push(settings);
    }

    fn add_patches(&mut self, item: &Value, (file, field): (&Path, FieldPath), folder: &Path) {
        let path = item.as_str().or(item["path"].as_str());
        let path = path.map(|it| real(&folder.join(it)));
        let (bodies, file, inline) = match path.filter(|it| it.is_file()) {
            Some(path) => (read_values(&path), path, None),
            None => {
                let text = item.as_str().or(item["patch"].as_str()).unwrap_or_default();
                (values(&Source::new("", text)), file.to_owned(), Some(field))
            }
        };
        let patch = |(position, body)| Patch {
            file: file.clone(),
            inline: inline.clone(),
            position,
            body,
            target: item["target"].clone(),
        };
        self.patches
            .extend(bodies.into_iter().enumerate().map(patch));
    }

    /// `names` are those that the object has had.
    pub(super) fn apply(&self, completed: &mut Completed, names: &mut Vec<String>) {
        let kind = completed.object["kind"].clone();
        let is_name = |name: &str| names.iter().any(|it| it == name);
        for patch in self.patches.iter().filter(|it| it.is_for(&kind, is_name)) {
            if completed.object.is_object() {
                patch.apply(&mut completed.object);
            }
        }
        let replaced = self.replaced.iter();
        let replaced = replaced.filter(|it| selects(&it["select"], &kind, is_name));
        let fields = replaced.flat_map(|it| items(&it["fieldPaths"]));
        (completed.replaced).extend(fields.filter_map(Value::as_str).map(String::from));
        for settings in &self.settings {
            let variables = items(&settings["vars"]).iter();
            let variables = variables.filter_map(|it| Some(format!("$({})", it["name"].as_str()?)));
            completed.variables.extend(variables);
            completed.knows_more_kinds |= settings.get("configurations").is_some();
            if completed.object["metadata"].is_object() {
                set_labels(settings, completed);
                set_replicas(settings, &mut completed.object, is_name);
                set_namespace(settings, &mut completed.object);
                rename(settings, &mut completed.object);
            }
        }
        let name = completed.object["metadata"]["name"].as_str();
        names.extend(name.map(String::from));
    }
}

fn as_kustomization(transformer: Value) -> Value {
    match transformer["kind"].as_str().unwrap_or_default() {
        "PatchTransformer" | "PatchJson6902Transformer" => json!({"patches": [transformer]}),
        "PatchStrategicMergeTransformer" => json!({"patchesStrategicMerge": transformer["paths"]}),
        "NamespaceTransformer" => json!({"namespace": transformer["metadata"]["namespace"]}),
        "LabelTransformer" => json!({"commonLabels": transformer["labels"], "configurations": []}),
        "ReplacementTransformer" => json!({"replacements": transformer["replacements"]}),
        _ => json!({"namePrefix": transformer["prefix"], "nameSuffix": transformer["suffix"]}),
    }
}

fn set_labels(settings: &Value, completed: &mut Completed) {
    let common = json!({"pairs": settings["commonLabels"], "includeSelectors": true});
    let object = &mut completed.object;
    let version = object["apiVersion"].as_str().unwrap_or_default();
    let is_known = completed.knows_more_kinds || !version.contains('.');
    for entry in items(&settings["labels"]).iter().chain([&common]) {
        let pairs = &entry["pairs"];
        let is_on = |key: &str| entry[key] == true && is_known || entry.get("fields").is_some();
        if !pairs.is_object() {
            continue;
        }
        merge(object, &json!({"metadata": {"labels": pairs}}));
        if !object["spec"]["template"].is_object() {
            continue;
        }
        if is_on("includeSelectors") || is_on("includeTemplates") {
            let template = json!({"metadata": {"labels": pairs}});
            merge(object, &json!({"spec": {"template": template}}));
        }
        let selector = match object["kind"].as_str() {
            Some("Job" | "BroadcastJob") => continue,
            Some("ReplicationController") => pairs.clone(),
            _ => json!({"matchLabels": pairs}),
        };
        if is_on("includeSelectors") {
            merge(object, &json!({"spec": {"selector": selector}}));
        }
    }
}

fn set_replicas(settings: &Value, object: &mut Value, is_name: impl Fn(&str) -> bool) {
    for entry in items(&settings["replicas"]) {
        if entry["name"].as_str().is_some_and(&is_name) && object["spec"]["template"].is_object() {
            merge(object, &json!({"spec": {"replicas": entry["count"]}}));
        }
    }
}

fn set_namespace(settings: &Value, object: &mut Value) {
    let namespace = &settings["namespace"];
    if !namespace.is_string() {
        return;
    }
    let set = |holder: Option<&mut Value>, key: &str| {
        if let Some(Value::Object(fields)) = holder {
            fields.insert(key.into(), namespace.clone());
        }
    };
    if object["kind"] == "Namespace" {
        set(object.get_mut("metadata"), "name");
    } else if object["metadata"].get("namespace").is_some() {
        set(object.get_mut("metadata"), "namespace");
    }
    let service = "/spec/conversion/webhook/clientConfig/service";
    set(object.pointer_mut(service), "namespace");
    for list in ["subjects", "webhooks"] {
        let list = object.get_mut(list).and_then(Value::as_array_mut);
        for item in list.into_iter().flatten() {
            set(item.pointer_mut("/clientConfig/service"), "namespace");
            let is_account = item["kind"] == "ServiceAccount";
            set(is_account.then_some(item), "namespace");
        }
    }
}

fn rename(settings: &Value, object: &mut Value) {
    let [prefix, suffix] =
        ["namePrefix", "nameSuffix"].map(|it| settings[it].as_str().unwrap_or_default());
    let keeps_its_name = matches!(
        object["kind"].as_str(),
        Some("APIService" | "CustomResourceDefinition" | "Namespace")
    );
    if let Some(Value::String(name)) = object.pointer_mut("/metadata/name")
        && !keeps_its_name
    {
        *name = format!("{prefix}{name}{suffix}");
    }
}

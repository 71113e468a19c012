//! The OpenAPI file from which kustomize learns how a patch merges a list, and which kinds have
//! no namespace.

use serde_json::{Map, Value, json};

use super::described::Described;
use crate::native::{Descriptions, NATIVES};

/// The lists that merge, each with the fields that tell its items apart.
///
/// Kubernetes' are those that kustomize knows by itself. The last four are the ones that Kruise's
/// Go types mark so.
const KEYS: &[(&str, &[&str])] = &[
    ("containers", &["name"]),
    ("env", &["name"]),
    ("ephemeralContainers", &["name"]),
    ("finalizers", &[]),
    ("hostAliases", &["ip"]),
    ("imagePullSecrets", &["name"]),
    ("initContainers", &["name"]),
    ("ownerReferences", &["uid"]),
    ("ports", &["containerPort", "protocol"]),
    ("ports", &["port", "protocol"]),
    (
        "topologySpreadConstraints",
        &["topologyKey", "whenUnsatisfiable"],
    ),
    ("volumeDevices", &["devicePath"]),
    ("volumeMounts", &["mountPath"]),
    ("volumes", &["name"]),
    ("list", &["name"]),
    ("markerPolicy", &["state"]),
    ("probes", &["name"]),
    ("subsets", &["name"]),
];

/// The same at the top of an object, where `ports` and `imagePullSecrets` do not merge.
const TOP_KEYS: &[(&str, &[&str])] = &[("secrets", &["name"]), ("webhooks", &["name"])];

/// The file takes the place of kustomize's own, so it has Kubernetes' kinds too. Without them a
/// patch would replace a Deployment's containers.
pub(super) fn of(kinds: &[Described]) -> Value {
    let (mut definitions, mut paths) = (Map::new(), Map::new());
    let mut define = |api_version: &str, kind: &str, schema: &Value| {
        let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
        let name = json!({"group": group, "version": version, "kind": kind});
        let mut definition = object(schema, TOP_KEYS).unwrap_or_else(|| json!({}));
        definition["x-kubernetes-group-version-kind"] = json!([name]);
        let key = format!("{}.{kind}", api_version.replace('/', "."));
        definitions.insert(key, definition);
        name
    };
    for native in NATIVES.iter() {
        let schema = native.open_api(Descriptions::Without);
        define(native.api_version, native.kind, &schema["x-holds"]);
    }
    for Described { kind, schemas } in kinds {
        for (api_version, schema) in schemas {
            let name = define(api_version, kind.name(), schema);
            if !kind.is_namespaced() {
                let list = json!({"get": {"x-kubernetes-group-version-kind": name}});
                paths.insert(format!("/apis/{api_version}/{}", kind.plural()), list);
            }
        }
    }
    json!({"swagger": "2.0", "paths": paths, "definitions": definitions})
}

/// Only the fields that lead to a list that merges, if there are any.
fn object(schema: &Value, keys: &[(&str, &[&str])]) -> Option<Value> {
    let fields = schema["properties"].as_object()?.iter();
    let fields = fields.filter_map(|(name, field)| {
        let kept = match field.get("items") {
            _ if name == "status" => None,
            Some(item) => list(name, item, keys),
            None => object(field, KEYS),
        };
        Some((name.clone(), kept?))
    });
    let fields: Map<String, Value> = fields.collect();
    (!fields.is_empty()).then(|| json!({"type": "object", "properties": fields}))
}

fn list(name: &str, item: &Value, keys: &[(&str, &[&str])]) -> Option<Value> {
    let has = |key: &&str| item["properties"].get(key).is_some();
    let fits = |(list, keys): &&(&str, &[&str])| *list == name && keys.iter().all(has);
    let (_, keys) = keys.iter().find(fits)?;
    let mut list = json!({
        "type": "array",
        "items": object(item, KEYS).unwrap_or_else(|| json!({})),
        "x-kubernetes-patch-strategy": "merge",
    });
    if let Some(first) = keys.first() {
        list["x-kubernetes-patch-merge-key"] = json!(first);
    }
    if keys.len() > 1 {
        list["x-kubernetes-list-map-keys"] = json!(keys);
    }
    Some(list)
}

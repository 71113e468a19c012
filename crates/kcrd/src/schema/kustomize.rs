//! A kustomize component, with which kustomize treats our kinds as it does a Deployment.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use kcrd_admission::Kind;
use serde_json::Value;

use super::{field_specs, merge_keys};

const KUSTOMIZATION: &str = "\
# Written by `kcrd schema`. Name this folder under `components:` in your base.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
openapi:
  path: openapi.json
configurations:
- fields.yaml
";

/// A kind, with the schema of each of its versions by `apiVersion`.
pub(super) struct Described {
    pub kind: &'static Kind,
    pub schemas: BTreeMap<&'static str, Value>,
}

impl Described {
    /// Each field of its spec in any version, as kustomize writes a path: `spec/volumes/name`.
    pub(super) fn paths(&self) -> BTreeSet<String> {
        fn collect(path: String, schema: &Value, paths: &mut BTreeSet<String>) {
            let fields = schema.get("items").unwrap_or(schema)["properties"].as_object();
            for (name, field) in fields.into_iter().flatten() {
                collect(format!("{path}/{name}"), field, paths);
            }
            paths.insert(path);
        }
        let mut paths = BTreeSet::new();
        for schema in self.schemas.values() {
            collect("spec".into(), &schema["properties"]["spec"], &mut paths);
        }
        paths
    }
}

/// The name and the text of each file of the component.
pub(super) fn files(kinds: &[Described]) -> Result<[(&'static str, String); 3]> {
    let fields = serde_saphyr::to_string(&field_specs::of(kinds))?;
    Ok([
        ("kustomization.yaml", KUSTOMIZATION.to_owned()),
        ("openapi.json", format!("{:#}\n", merge_keys::of(kinds))),
        ("fields.yaml", fields),
    ])
}

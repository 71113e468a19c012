//! Which release a cluster's CRD comes from.

use std::collections::BTreeSet;

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::{
    JSONSchemaProps, JSONSchemaPropsOrArray, JSONSchemaPropsOrBool,
};

use super::Crd;

/// Each field of each version, with the CRD's name. What an installer changes, such as annotations,
/// the conversion webhook and descriptions, is left out.
pub(super) fn fields(crd: &Crd) -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    let (group, kind) = (&crd.spec.group, &crd.spec.names.kind);
    for version in &crd.spec.versions {
        if let Some(schema) = version
            .schema
            .as_ref()
            .and_then(|it| it.open_api_v3_schema.as_ref())
        {
            collect(
                schema,
                format!("{group}/{}/{kind}", version.name),
                &mut paths,
            );
        }
    }
    paths
}

fn collect(schema: &JSONSchemaProps, path: String, paths: &mut BTreeSet<String>) {
    for (name, field) in schema.properties.iter().flatten() {
        collect(field, format!("{path}.{name}"), paths);
    }
    if let Some(JSONSchemaPropsOrArray::Schema(item)) = &schema.items {
        collect(item, format!("{path}[]"), paths);
    }
    if let Some(JSONSchemaPropsOrBool::Schema(value)) = &schema.additional_properties {
        collect(value, format!("{path}.*"), paths);
    }
    paths.insert(path);
}

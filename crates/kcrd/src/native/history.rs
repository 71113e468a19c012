//! The fields that some versions of Kubernetes lack, from 1.29 on.

use std::ops::RangeInclusive;

use k8s_rules::{FieldPath, Path};
use serde_json::{Map, Value, json};

/// The keyword that marks such a field in a schema, with its first and its last minor version.
const VERSIONS: &str = "x-versions";

/// The first minor version that has them, a type, and its fields.
#[rustfmt::skip]
const ADDED: &[(u16, &str, &str)] = &[
    (30, "ContainerStatus", "volumeMounts"),
    (30, "JobSpec", "managedBy successPolicy"),
    (30, "PodSecurityContext", "appArmorProfile"),
    (30, "SecurityContext", "appArmorProfile"),
    (30, "ServiceSpec", "trafficDistribution"),
    (30, "VolumeMount", "recursiveReadOnly"),
    (31, "ContainerStatus", "allocatedResourcesStatus user"),
    (31, "LeaseSpec", "preferredHolder strategy"),
    (31, "PodResourceClaim", "resourceClaimName resourceClaimTemplateName"),
    (31, "PodSecurityContext", "supplementalGroupsPolicy"),
    (31, "ResourceClaim", "request"),
    (31, "Volume", "image"),
    (32, "PodSecurityContext", "seLinuxChangePolicy"),
    (32, "PodSpec", "resources"),
    (33, "ContainerStatus", "stopSignal"),
    (33, "DeploymentStatus", "terminatingReplicas"),
    (33, "EndpointHints", "forNodes"),
    (33, "HPAScalingRules", "tolerance"),
    (33, "Lifecycle", "stopSignal"),
    (33, "PodCondition", "observedGeneration"),
    (33, "PodStatus", "observedGeneration"),
    (33, "ReplicaSetStatus", "terminatingReplicas"),
    (34, "Container", "restartPolicyRules"),
    (34, "EnvVarSource", "fileKeyRef"),
    (34, "EphemeralContainer", "restartPolicyRules"),
    (34, "PodSpec", "hostnameOverride"),
    (34, "PodStatus", "extendedResourceClaimStatus"),
    (34, "VolumeProjection", "podCertificate"),
    (35, "PodCertificateProjection", "userAnnotations"),
    (35, "PodStatus", "allocatedResources resources"),
    (36, "PodSpec", "schedulingGroup"),
    (36, "PodStatus", "nodeAllocatableResourceClaimStatuses"),
    (36, "ResourceHealth", "message"),
    (36, "VolumeMountStatus", "volumeStatus"),
    (37, "ClusterTrustBundleProjection", "user"),
    (37, "ConfigMapVolumeSource", "defaultUser"),
    (37, "DownwardAPIVolumeFile", "user"),
    (37, "DownwardAPIVolumeSource", "defaultUser"),
    (37, "EmptyDirVolumeSource", "mode"),
    (37, "GRPCAction", "mode"),
    (37, "HTTPGetAction", "protocol"),
    (37, "HorizontalPodAutoscalerCondition", "observedGeneration"),
    (37, "JobSpec", "scheduling"),
    (37, "KeyToPath", "user"),
    (37, "NodeAllocatableResourceClaimStatus", "mapping overhead"),
    (37, "PersistentVolumeClaimStatus", "healthStatus"),
    (37, "PodCertificateProjection", "user"),
    (37, "PodSpec", "evictionResponders"),
    (37, "PodStatus", "volumeHealth"),
    (37, "ProjectedVolumeSource", "defaultUser"),
    (37, "SecretVolumeSource", "defaultUser"),
    (37, "ServiceAccountTokenProjection", "user"),
    (37, "VolumeMount", "bindMountOptions"),
];

/// The first and the last minor version that have it, a type, its field, and the strings that this
/// holds. One with none holds anything.
#[rustfmt::skip]
const REMOVED: &[(u16, u16, &str, &str, &[&str])] = &[
    (0, 30, "PodResourceClaim", "source", &["resourceClaimName", "resourceClaimTemplateName"]),
    (35, 35, "PodSpec", "workloadRef", &["name", "podGroup", "podGroupReplicaKey"]),
    (36, 36, "NodeAllocatableResourceClaimStatus", "resources", &[]),
];

/// Marks the fields of the type `name` that some versions lack, and adds those that are gone.
pub(super) fn mark(name: &str, schema: &mut Value) {
    let Some(Value::Object(properties)) = schema.get_mut("properties") else {
        return;
    };
    for (first, _, fields) in ADDED.iter().filter(|row| row.1 == name) {
        for field in fields.split(' ') {
            if let Some(Value::Object(field)) = properties.get_mut(field) {
                field.insert(VERSIONS.into(), json!([first, u16::MAX]));
            }
        }
    }
    for (first, last, _, field, strings) in REMOVED.iter().filter(|row| row.2 == name) {
        let string = |name: &&str| (name.to_string(), json!({"type": "string"}));
        let inner: Map<_, _> = strings.iter().map(string).collect();
        let schema = json!({"type": "object", "properties": inner, VERSIONS: [first, last]});
        properties.insert(field.to_string(), schema);
    }
}

/// The marked fields of a schema, and those that lead to them. Lists are passed through.
#[derive(Default)]
pub(super) struct History {
    minors: Option<RangeInclusive<u16>>,
    fields: Vec<(String, Self)>,
}

/// A field of an object that only some versions of Kubernetes have.
pub(crate) struct Dated {
    pub field: FieldPath,
    pub minors: RangeInclusive<u16>,
}

impl History {
    pub(super) fn of(schema: &Value) -> Self {
        let minor = |index: usize| u16::try_from(schema[VERSIONS][index].as_u64()?).ok();
        let properties = schema.get("items").unwrap_or(schema)["properties"].as_object();
        let fields = properties.into_iter().flatten();
        let fields = fields.map(|(name, it)| (name.clone(), Self::of(it)));
        Self {
            minors: minor(0).zip(minor(1)).map(|(first, last)| first..=last),
            fields: fields
                .filter(|(_, it)| it.minors.is_some() || !it.fields.is_empty())
                .collect(),
        }
    }

    /// Lists the marked fields in `value`, and takes out those that the version `minor` lacks.
    pub(super) fn sift(
        &self,
        value: &mut Value,
        at: Path<'_>,
        minor: Option<u16>,
        found: &mut Vec<Dated>,
    ) {
        if let Value::Array(items) = value {
            for (index, item) in items.iter_mut().enumerate() {
                self.sift(item, at.index(index), minor, found);
            }
        }
        let Value::Object(fields) = value else {
            return;
        };
        for (name, history) in &self.fields {
            let Some(value) = fields.get_mut(name) else {
                continue;
            };
            let at = at.field(name);
            if let Some(minors) = history.minors.clone() {
                let is_lacking = minor.is_some_and(|it| !minors.contains(&it));
                let field = at.into();
                found.push(Dated { field, minors });
                if is_lacking {
                    fields.remove(name);
                    continue;
                }
            }
            history.sift(value, at, minor, found);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use k8s_rules::Kubernetes;
    use serde_json::Value;
    use testkit::{kubectl_ok, server_version};

    use super::VERSIONS;
    use crate::native::{Descriptions, NATIVES};

    /// The path of each field of a schema, ours or the server's, that the version `minor` has.
    fn fields(schema: &Value, definitions: &Value, minor: u16) -> BTreeSet<String> {
        if let Some(name) = schema["$ref"].as_str().and_then(|it| it.rsplit('/').next()) {
            return fields(&definitions[name], definitions, minor);
        } else if let Some(item) = schema.get("items") {
            return fields(item, definitions, minor);
        }
        let mut found = BTreeSet::new();
        for (name, field) in schema["properties"].as_object().into_iter().flatten() {
            let span: Option<[u16; 2]> = serde_json::from_value(field[VERSIONS].clone()).unwrap();
            if span.is_none_or(|[first, last]| (first..=last).contains(&minor)) {
                let inner = fields(field, definitions, minor).into_iter();
                found.extend(inner.map(|it| format!("{name}.{it}")).chain([name.clone()]));
            }
        }
        found
    }

    #[test]
    #[ignore = "needs an API server, of any version from 1.29"]
    fn live_server_of_any_version_has_the_same_fields() {
        let version: Kubernetes = server_version().parse().unwrap();
        let published = kubectl_ok(&["get", "--raw", "/openapi/v2"], "");
        let definitions = serde_json::from_str::<Value>(&published).unwrap()["definitions"].take();
        for native in NATIVES.iter() {
            let is_it = |definition: &&Value| {
                let names = &definition["x-kubernetes-group-version-kind"][0];
                let own = native.api_version.rsplit('/').next();
                names["kind"] == native.kind
                    && names["group"] == native.group
                    && names["version"].as_str() == own
            };
            let theirs = definitions.as_object().unwrap().values().find(is_it);
            assert_eq!(theirs.is_some(), native.since <= version, "{}", native.kind);
            if let Some(theirs) = theirs {
                let ours = &native.open_api(Descriptions::Without)["x-holds"];
                let [ours, theirs] =
                    [ours, theirs].map(|it| fields(it, &definitions, version.minor()));
                let differing = Vec::from_iter(ours.symmetric_difference(&theirs));
                assert!(
                    ours.len() > 3 && differing.is_empty(),
                    "{}: {differing:#?}",
                    native.kind
                );
            }
        }
    }
}

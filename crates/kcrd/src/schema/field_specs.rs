//! The transformer configuration from which kustomize learns where our kinds hold labels, replicas,
//! images and the names of other objects.

use std::collections::{BTreeMap, BTreeSet};

use kcrd_admission::Kind;
use serde::Serialize;

use super::described::Described;
use crate::native::NATIVES;

/// A kind, and how the paths end that hold the name of one of its objects.
const REFERENCES: &[(&str, &[&str])] = &[
    (
        "ConfigMap",
        &[
            "/configMap/name",
            "/configMapKeyRef/name",
            "/configMapRef/name",
        ],
    ),
    (
        "Secret",
        &[
            "/envFrom/secretRef/name",
            "/imagePullSecrets/name",
            "/pullSecrets",
            "/secret/name",
            "/secret/secretName",
            "/secretKeyRef/name",
        ],
    ),
    ("HTTPRoute", &["/gateway/httpRouteName"]),
    ("Ingress", &["/ingress/name"]),
    (
        "PersistentVolumeClaim",
        &["/persistentVolumeClaim/claimName"],
    ),
    ("PriorityClass", &["/priorityClassName"]),
    (
        "Service",
        &[
            "/objectRef/service",
            "/serviceName",
            "/trafficRoutings/service",
        ],
    ),
    ("ServiceAccount", &["/serviceAccountName"]),
    (
        "StorageClass",
        &["/volumeClaimTemplates/spec/storageClassName"],
    ),
    ("TrafficRouting", &["/trafficRoutingRef"]),
];

/// How the paths end that hold a workload's name, and Kubernetes' workloads that have no namesake
/// among ours.
const WORKLOAD_REFERENCES: &[&str] = &["/targetRef/name", "/workloadRef/name"];
const NATIVE_WORKLOADS: [&str; 3] = ["Deployment", "Job", "ReplicaSet"];

/// The images that kustomize does not find. It sees `containers` and `initContainers` at any depth.
const IMAGES: &[&str] = &[
    "spec/image",
    "spec/template/ephemeralContainers/image",
    "spec/template/primaryContainers/image",
];

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Configuration {
    common_labels: BTreeSet<FieldSpec>,
    template_labels: BTreeSet<FieldSpec>,
    common_annotations: BTreeSet<FieldSpec>,
    replicas: BTreeSet<FieldSpec>,
    images: BTreeSet<FieldSpec>,
    name_reference: Vec<Referred>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Referred {
    kind: &'static str,
    field_specs: BTreeSet<FieldSpec>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct FieldSpec {
    group: &'static str,
    kind: &'static str,
    path: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    create: bool,
}

impl FieldSpec {
    /// A field that is changed only where an object has it.
    fn existing(kind: &Kind, path: &str) -> Self {
        Self {
            group: kind.group(),
            kind: kind.name(),
            path: path.to_owned(),
            create: false,
        }
    }

    /// A field that is made if it is missing.
    ///
    /// `[]` after a step keeps kustomize from making that step, such as each template that a
    /// UnitedDeployment does not use. It also keeps the path unlike kustomize's own for a DaemonSet,
    /// which kustomize would drop as a repeat, and then miss Kubernetes' DaemonSets.
    fn created(kind: &Kind, path: &str) -> Self {
        let path = path.replacen("spec/", "spec[]/", 1);
        let path = path.replace("Template/", "Template[]/");
        Self {
            create: true,
            ..Self::existing(kind, &path.replace("Templates/", "Templates[]/"))
        }
    }
}

pub(super) fn of(kinds: &[Described]) -> Configuration {
    let kinds = Vec::from_iter(kinds.iter().map(|it| (it.kind, it.paths())));
    let mut configuration = Configuration::default();
    let mut referrers = BTreeMap::<&str, BTreeSet<FieldSpec>>::new();
    let mut referred = REFERENCES.to_vec();
    referred.extend(NATIVE_WORKLOADS.map(|it| (it, WORKLOAD_REFERENCES)));
    for (kind, paths) in &kinds {
        if configuration.add_pods(kind, paths) {
            referred.push((kind.name(), WORKLOAD_REFERENCES));
            let autoscaler = FieldSpec {
                group: "autoscaling",
                kind: "HorizontalPodAutoscaler",
                ..FieldSpec::existing(kind, "spec/scaleTargetRef/name")
            };
            if paths.contains("spec/replicas") && !has_namesake(kind) {
                referrers.entry(kind.name()).or_default().insert(autoscaler);
            }
        }
        let images = IMAGES.iter().filter(|it| paths.contains(**it));
        let images = images.map(|it| FieldSpec::existing(kind, it));
        configuration.images.extend(images);
    }
    for (kind, paths) in &kinds {
        for (name, endings) in &referred {
            let refers = |path: &&String| {
                endings.iter().any(|it| path.ends_with(it))
                    && !path.contains("spec/ephemeralContainers/")
                    && (*name == "Service" || !has_namesake(kind))
            };
            for path in paths.iter().filter(refers) {
                let spec = FieldSpec::existing(kind, path);
                referrers.entry(name).or_default().insert(spec);
            }
        }
    }
    let referred = |(kind, field_specs)| Referred { kind, field_specs };
    configuration.name_reference = referrers.into_iter().map(referred).collect();
    configuration
}

/// kustomize follows the names in a DaemonSet or a StatefulSet of any group, but for its Service.
fn has_namesake(kind: &Kind) -> bool {
    NATIVES.iter().any(|it| it.kind == kind.name())
}

impl Configuration {
    /// Adds the labels, the annotations and the replicas of a kind, and says whether it makes pods.
    fn add_pods(&mut self, kind: &Kind, paths: &BTreeSet<String>) -> bool {
        let created = |path: &str| paths.contains(path).then(|| FieldSpec::created(kind, path));
        let existing = |path: &str| paths.get(path).map(|it| FieldSpec::existing(kind, it));
        let ending = "spec/template/spec/containers";
        // Empty for the object itself, else as in `spec/template/cloneSetTemplate/`.
        let makers = Vec::from_iter(paths.iter().filter_map(|it| it.strip_suffix(ending)));
        for maker in &makers {
            for part in ["", "spec/template/", "spec/volumeClaimTemplates/"] {
                let labels = created(&format!("{maker}{part}metadata/labels"));
                self.common_labels.extend(labels.clone());
                self.template_labels.extend(labels);
            }
            for part in ["", "spec/template/"] {
                let annotations = created(&format!("{maker}{part}metadata/annotations"));
                self.common_annotations.extend(annotations);
            }
            let pod = format!("{maker}spec/template/spec/");
            let selectors = paths.iter().filter(|it| {
                let inner = it.strip_prefix(&pod).unwrap_or_default();
                inner.ends_with("/labelSelector/matchLabels") && !inner.starts_with("volumes/")
            });
            let selectors = selectors.filter_map(|it| existing(it));
            self.common_labels.extend(selectors);
            let inner = existing(&format!("{maker}spec/selector/matchLabels"));
            self.common_labels
                .extend(inner.filter(|_| !maker.is_empty()));
        }
        if !makers.is_empty() {
            let selector = created("spec/selector/matchLabels");
            self.common_labels.extend(selector);
            self.replicas.extend(created("spec/replicas"));
        } else if kind.name() == "PodUnavailableBudget" {
            // As for a PodDisruptionBudget.
            let selector = existing("spec/selector/matchLabels");
            self.common_labels.extend(selector);
        }
        !makers.is_empty()
    }
}

//! How each operator reads, defaults and judges pods: with the Kubernetes that it was built on.

use k8s_openapi::api::core::v1::{Container, PodTemplateSpec};
pub use k8s_rules::Kubernetes;
pub use k8s_rules::pod::{Part, PodDefaults, PodRules, check_pod, default_pod};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{OperatorConfig, Release};

/// The version of Kubernetes' code that a release is built on.
pub fn kubernetes(release: Release) -> Kubernetes {
    Kubernetes::v1(release.row().kubernetes)
}

/// Kubernetes' rules, with the options that a release calls them with.
pub fn rules(release: Release) -> PodRules {
    let mut rules = PodRules::library(kubernetes(release));
    rules.tolerates_deletion_cost = true;
    rules.tolerates_partial_huge_pages = true;
    rules.tolerates_selectors = true;
    rules.is_pod = release.row().judges_templates_as_pods;
    rules
}

/// The defaults that a release gives a pod template. Kruise has its own variant of Kubernetes'.
pub fn defaults(release: Release) -> PodDefaults {
    let mut defaults = PodDefaults::server(kubernetes(release));
    defaults.always_pulls = release.row().has_own_pod_defaults;
    defaults.covers_later_additions = !release.row().has_own_pod_defaults;
    defaults.covers_storage_drivers = release.row().defaults_storage_drivers;
    defaults
}

/// Applies a release's [`defaults`] to a pod spec, and those that its feature gates add.
pub fn default_spec(spec: &mut Value, release: Release, config: &OperatorConfig) {
    let mut defaults = defaults(release);
    defaults.covers_host_ports |=
        config.default_host_ports_gate && config.is_at_least(Release::KruiseNext);
    defaults.spec(spec);
}

/// Drops the fields that Kruise's release lacks, and applies its defaults.
pub fn default_template(template: &mut PodTemplateSpec, config: &OperatorConfig) {
    let (spec, release) = (
        template.spec.get_or_insert_default(),
        config.kruise_release(),
    );
    apply(spec, Part::Spec, release, |_, it| {
        default_spec(it, release, config)
    });
}

/// Like [`default_template`], for one container. Its pull policy follows its tag.
pub fn default_container(container: &mut Container, release: Release) {
    apply(container, Part::Container, release, PodDefaults::container);
}

/// Like [`default_template`], for claims.
pub fn default_claims(claims: &mut [impl Serialize + DeserializeOwned], release: Release) {
    for claim in claims {
        apply(claim, Part::Claim, release, PodDefaults::claim);
    }
}

/// A part, or a list of parts, as JSON without the fields that the release lacks.
pub fn decoded(value: &(impl Serialize + ?Sized), part: Part, release: Release) -> Value {
    let mut json = serde_json::to_value(value).unwrap_or_default();
    rules(release).decode(&mut json, part);
    json
}

/// Rewrites a value of the Kubernetes type of this name as the release would write it back.
pub fn reencode(name: &str, value: &mut Value, release: Release) {
    let rules = rules(release);
    // A type that is no part of its own is rewritten as a field of one.
    let mut inside = |part, field: &str| {
        let mut holder = Value::from_iter([(field, value.take())]);
        rules.reencode(&mut holder, part);
        *value = holder[field].take();
    };
    let part = match name {
        "HTTPGetAction" => return inside(Part::Handler, "httpGet"),
        "TCPSocketAction" => return inside(Part::Handler, "tcpSocket"),
        "NodeAffinity" => return inside(Part::Affinity, "nodeAffinity"),
        "PodAffinity" | "PodAntiAffinity" => return inside(Part::Affinity, "podAffinity"),
        "Affinity" => Part::Affinity,
        "Container" | "EphemeralContainer" => Part::Container,
        "DeploymentSpec" => Part::DeploymentSpec,
        "EnvVar" => Part::EnvVar,
        "JobSpec" => Part::JobSpec,
        "JobTemplateSpec" => Part::JobTemplate,
        "LabelSelector" => Part::Selector,
        "NodeSelectorTerm" => Part::NodeSelectorTerm,
        "ObjectFieldSelector" => Part::FieldSelector,
        "ObjectMeta" => Part::Metadata,
        "PersistentVolumeClaim" => Part::Claim,
        "PodSpec" => Part::Spec,
        "PodTemplateSpec" => Part::Template,
        "PreferredSchedulingTerm" => Part::PreferredTerm,
        "ResourceRequirements" => Part::Resources,
        "StatefulSetSpec" => Part::StatefulSetSpec,
        "Toleration" => Part::Toleration,
        "Volume" => Part::Volume,
        "VolumeMount" => Part::Mount,
        "ExecAction" | "LocalObjectReference" | "ObjectReference" => Part::Plain,
        _ => return,
    };
    rules.reencode(value, part);
}

fn apply<T: Serialize + DeserializeOwned>(
    value: &mut T,
    part: Part,
    release: Release,
    default: impl Fn(&PodDefaults, &mut Value),
) {
    let mut json = decoded(value, part, release);
    default(&defaults(release), &mut json);
    if let Ok(defaulted) = serde_json::from_value(json) {
        *value = defaulted;
    }
}

//! Pod specs and pod templates.

use std::collections::HashSet;

use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodSpec, PodTemplateSpec, Volume};

use super::container::container;
use super::{Name, annotations, items, labels, name, one_of, tolerations};
use crate::validation::{Check, Path, Rule, SPEC};

/// The template's labels and annotations are valid.
pub fn template_metadata(
    template: &PodTemplateSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if let Some(meta) = &template.metadata {
        labels(
            meta.labels.as_ref(),
            rule,
            at.field("metadata.labels"),
            check,
        );
        annotations(
            meta.annotations.as_ref(),
            rule,
            at.field("metadata.annotations"),
            check,
        );
    }
}

/// The template's metadata and pod spec are valid.
pub fn pod_template(template: &PodTemplateSpec, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    template_with_volumes(template, HashSet::new(), rule, at, check);
}

/// Like [`pod_template`] at `spec.template`, where each of `spec.volumeClaimTemplates` is a volume.
pub fn pod_template_with_claims(
    template: &PodTemplateSpec,
    claims: &[PersistentVolumeClaim],
    rule: Rule,
    check: &mut Check<'_>,
) {
    let mut names = HashSet::new();
    for (index, claim) in claims.iter().enumerate() {
        let at = SPEC.item("volumeClaimTemplates", index);
        let text = claim.metadata.name.as_deref().unwrap_or_default();
        volume_name_is_new(text, &mut names, rule, at.field("metadata.name"), check);
    }
    template_with_volumes(template, names, rule, SPEC.field("template"), check);
}

fn template_with_volumes(
    template: &PodTemplateSpec,
    names: HashSet<&str>,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    template_metadata(template, rule, at, check);
    match &template.spec {
        Some(spec) => spec_with_volumes(spec, names, rule, at.field("spec"), check),
        None => check.fail(rule, at.field("spec.containers"), NO_CONTAINER),
    }
}

/// The pod spec is valid.
pub fn pod_spec(spec: &PodSpec, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    spec_with_volumes(spec, HashSet::new(), rule, at, check);
}

const NO_CONTAINER: &str = "the pod has no container; add one";

fn spec_with_volumes<'a>(
    spec: &'a PodSpec,
    mut volume_names: HashSet<&'a str>,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let list = spec.volumes.as_deref().unwrap_or_default();
    volumes_beside(list, &mut volume_names, rule, at.field("volumes"), check);
    if spec.containers.is_empty() {
        check.fail(rule, at.field("containers"), NO_CONTAINER);
    }
    let own = spec
        .containers
        .iter()
        .enumerate()
        .map(|(index, it)| (at.item("containers", index), it));
    let init =
        items(&spec.init_containers).map(|(index, it)| (at.item("initContainers", index), it));
    let mut names = HashSet::new();
    for (at, each) in own.chain(init) {
        container(each, &volume_names, rule, at, check);
        if !each.name.is_empty() && !names.insert(&each.name) {
            check.fail(
                rule,
                at.field("name"),
                format!("another container is named {:?}; rename one", each.name),
            );
        }
    }
    if spec
        .ephemeral_containers
        .as_ref()
        .is_some_and(|it| !it.is_empty())
    {
        check.fail(
            rule,
            at.field("ephemeralContainers"),
            "only a running pod can get these; remove them",
        );
    }
    one_of(
        spec.restart_policy.as_deref(),
        &["Always", "OnFailure", "Never"],
        rule,
        at.field("restartPolicy"),
        check,
    );
    let policies = ["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"];
    one_of(
        spec.dns_policy.as_deref(),
        &policies,
        rule,
        at.field("dnsPolicy"),
        check,
    );
    labels(
        spec.node_selector.as_ref(),
        rule,
        at.field("nodeSelector"),
        check,
    );
    tolerations(
        spec.tolerations.as_deref().unwrap_or_default(),
        rule,
        at.field("tolerations"),
        check,
    );
}

/// Each volume has a valid name of its own, and at most one source: with none it is an `emptyDir`.
pub fn volumes(volumes: &[Volume], rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    volumes_beside(volumes, &mut HashSet::new(), rule, at, check);
}

fn volumes_beside<'a>(
    volumes: &'a [Volume],
    names: &mut HashSet<&'a str>,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    for (index, volume) in volumes.iter().enumerate() {
        let at = at.index(index);
        volume_name_is_new(&volume.name, names, rule, at.field("name"), check);
        // Every field but the name is a source, whichever Kubernetes version the type is from.
        let json = serde_json::to_value(volume).unwrap_or_default();
        if json.as_object().is_some_and(|fields| fields.len() > 2) {
            check.fail(rule, at, "the volume has several sources; keep one");
        }
    }
}

fn volume_name_is_new<'a>(
    text: &'a str,
    names: &mut HashSet<&'a str>,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    name(text, Name::DnsLabel, rule, at, check);
    if !text.is_empty() && !names.insert(text) {
        check.fail(
            rule,
            at,
            format!("another volume or claim is named {text:?}; rename one"),
        );
    }
}

use k8s_openapi::api::core::v1::VolumeMount;
use kcrd_admission::checks::{self, items};
use kcrd_admission::{Check, METADATA, Rules, SPEC, rules};
use kcrd_core::internal::pods::Part;
use kcrd_core::internal::{Path, is_unset};
use serde::de::IgnoredAny;

use super::v1alpha1::{
    MetadataPatchPolicy, PodDecoration, PodDecorationPodTemplate, PodDecorationPodTemplateMeta,
    PodDecorationSpec, PrimaryContainerInjectTargetPolicy, PrimaryContainerPatch,
};
use crate::newer_fields::are_kept;

rules! {
    /// A patch of primary containers with the policy `ByName` has a `name`.
    Object PRIMARY_NAME = "poddecoration.primary-name";
    /// Each mount for a primary container has a `name` and a `mountPath`.
    Object MOUNT_REQUIRED = "poddecoration.mount-required";
    /// Such a mount's `subPath` and `subPathExpr` are relative, and have no `..` segment.
    Object MOUNT_SUBPATH = "poddecoration.mount-subpath";
    /// Such a mount does not have both `subPath` and `subPathExpr`.
    Object MOUNT_SUBPATH_EXCLUSIVE = "poddecoration.mount-subpath-exclusive";
    /// Each variable for a primary container has a valid name, and a value or one complete source.
    /// A `fieldRef` needs its `apiVersion` here.
    Object ENV = "poddecoration.env";
    /// Metadata with the policy `MergePatchJson` has no labels.
    Object MERGE_JSON_LABELS = "poddecoration.merge-json-labels";
    /// Annotation keys are qualified names, and each group of annotations fits in 256 KiB.
    Object ANNOTATIONS = "poddecoration.annotations";
    /// Each volume is valid for Kubernetes 1.22.
    Object VOLUMES = "poddecoration.volumes";
    /// Each toleration is valid.
    Object TOLERATIONS = "poddecoration.tolerations";
    /// A patch of primary containers that has a `name` also has the policy `ByName`. Without a
    /// policy, it changes every container.
    Warning PRIMARY_NAME_IGNORED = "poddecoration.primary-name-ignored";
    /// The keys, values and operators of both selectors are valid.
    Warning SELECTOR_VALID = "poddecoration.selector-valid";
    /// A partition does not stand beside `rollingUpdate.selector`, which wins over it.
    Warning PARTITION_IGNORED = "poddecoration.partition-ignored";
    /// The template has no field that came after Kubernetes 1.22, such as an init container's
    /// `restartPolicy`. Kuperator drops those.
    Warning TEMPLATE_FIELD_DROPPED = "poddecoration.template-field-dropped";
    /// `spec.selector` is present. Without one no pod is decorated, and the rollout never completes.
    Warning SELECTOR_MISSING = "poddecoration.selector-missing";
    /// The name has at most 60 characters. It is part of a label's key on each pod, and with a longer
    /// one no pod can be created.
    Warning NAME_FITS_LABEL = "poddecoration.name-fits-label";
    /// The template has no `runtimeClassName`, which Kuperator never applies.
    Warning RUNTIME_CLASS_IGNORED = "poddecoration.runtime-class-ignored";
    /// No two tolerations have the same key. Only the last reaches the pod.
    Warning TOLERATION_KEY_UNIQUE = "poddecoration.toleration-key-unique";
    /// No two init containers have the same name. Only the first reaches the pod.
    Warning INIT_CONTAINER_UNIQUE = "poddecoration.init-container-unique";
    /// The labels for the pod are valid. Kuperator does not check them, and then cannot create the pods.
    Warning LABELS_VALID = "poddecoration.labels-valid";
    /// The values of a `MergePatchJson` item are JSON. Otherwise no pod that has the annotation already
    /// can be created.
    Warning PATCH_IS_JSON = "poddecoration.patch-is-json";
}

const TEMPLATE: Path<'static> = Path::root("spec.template");

impl Rules for PodDecoration {
    fn on_create(&self, check: &mut Check<'_>) {
        selectors_can_work(&self.spec, check);
        name_fits_label(self, check);
        let Some(template) = &self.spec.template else {
            return;
        };
        fields_are_kept(template, check);
        additions_reach_pods(template, check);
        for (index, metadata) in items(&template.metadata) {
            metadata_is_valid(metadata, TEMPLATE.item("metadata", index), check);
        }
        for (index, patch) in items(&template.primary_containers) {
            let at = TEMPLATE.item("primaryContainers", index);
            name_fits_policy(patch, at.field("name"), check);
            // Kuperator applies no pod defaults to these variables first.
            checks::env(
                patch.env.as_deref().unwrap_or_default(),
                ENV,
                at.field("env"),
                check,
            );
            for (index, mount) in items(&patch.volume_mounts) {
                mount_is_complete(mount, at.item("volumeMounts", index), check);
                mount_stays_in_volume(mount, at.item("volumeMounts", index), check);
            }
        }
        let volumes = template.volumes.as_deref().unwrap_or_default();
        checks::volumes(volumes, VOLUMES, TEMPLATE.field("volumes"), check);
        let tolerations = template.tolerations.as_deref().unwrap_or_default();
        let at = TEMPLATE.field("tolerations");
        checks::tolerations(tolerations, TOLERATIONS, at, check);
        let mut additions = serde_json::to_value(template).unwrap_or_default();
        // The API server sees neither the class nor an init container's namesake.
        if let Some(class) = additions.get_mut("runtimeClassName") {
            class.take();
        }
        if checks::repeats(template.init_containers.iter().flatten().map(|it| &it.name))
            .next()
            .is_some()
        {
            additions["initContainers"].take();
        }
        checks::server_takes_additions(additions, TEMPLATE, check);
    }
}

fn name_fits_label(decoration: &PodDecoration, check: &mut Check<'_>) {
    if let Some(length @ 61..) = decoration.metadata.name.as_ref().map(String::len) {
        let message = format!(
            "with {length} characters, the name makes an invalid label key, so no selected pod can be created; use at most 60"
        );
        check.fail(NAME_FITS_LABEL, METADATA.field("name"), message);
    }
}

fn additions_reach_pods(template: &PodDecorationPodTemplate, check: &mut Check<'_>) {
    if !is_unset(&template.runtime_class_name) {
        let message = "Kuperator never applies it, so the pods run without this class; set it in the CollaSet's template";
        let at = TEMPLATE.field("runtimeClassName");
        check.fail(RUNTIME_CLASS_IGNORED, at, message);
    }
    let tolerations = template.tolerations.iter().flatten();
    let keys = Vec::from_iter(tolerations.map(|it| it.key.clone().unwrap_or_default()));
    for (index, key) in checks::repeats(&keys) {
        let at = TEMPLATE.item("tolerations", index);
        let message = format!(
            "Kuperator keeps only the last toleration of the key {key:?}; write one that covers both, with the operator Exists or without an effect"
        );
        check.fail(TOLERATION_KEY_UNIQUE, at.field("key"), message);
    }
    for (index, name) in
        checks::repeats(template.init_containers.iter().flatten().map(|it| &it.name))
    {
        let at = TEMPLATE.item("initContainers", index);
        let message =
            format!("Kuperator adds only the first init container named {name:?}; rename one");
        check.fail(INIT_CONTAINER_UNIQUE, at.field("name"), message);
    }
}

fn selectors_can_work(spec: &PodDecorationSpec, check: &mut Check<'_>) {
    if let Some(selector) = &spec.selector {
        checks::selector(selector, SELECTOR_VALID, SPEC.field("selector"), check);
    } else {
        let message = "without a selector no pod is decorated, although all count as matched; add one, or {} for all pods of the namespace";
        check.fail(SELECTOR_MISSING, SPEC.field("selector"), message);
    }
    if let Some(rolling) = spec
        .update_strategy
        .as_ref()
        .and_then(|it| it.rolling_update.as_ref())
        && let Some(selector) = &rolling.selector
    {
        let at = SPEC.field("updateStrategy.rollingUpdate");
        checks::selector(selector, SELECTOR_VALID, at.field("selector"), check);
        if rolling.partition > Some(0) {
            let message =
                "the selector wins, so the partition holds no pod back; remove one of the two";
            check.fail(PARTITION_IGNORED, at.field("partition"), message);
        }
    }
}

fn metadata_is_valid(metadata: &PodDecorationPodTemplateMeta, at: Path<'_>, check: &mut Check<'_>) {
    let has_labels = metadata.labels.as_ref().is_some_and(|it| !it.is_empty());
    if has_labels && metadata.patch_policy == MetadataPatchPolicy::MergePatchJson {
        let message = "MergePatchJson is for annotations only; move the labels to an item with Retain or Overwrite";
        check.fail(MERGE_JSON_LABELS, at.field("labels"), message);
    }
    checks::labels(
        metadata.labels.as_ref(),
        LABELS_VALID,
        at.field("labels"),
        check,
    );
    let merged = metadata.annotations.iter().flatten();
    for (key, value) in
        merged.filter(|_| metadata.patch_policy == MetadataPatchPolicy::MergePatchJson)
    {
        if serde_json::from_str::<IgnoredAny>(value).is_err() {
            let message = "it is not JSON, so no pod that has this annotation can be created; correct it, or use Overwrite";
            check.fail(PATCH_IS_JSON, at.field("annotations").key(key), message);
        }
    }
    let at = at.field("annotations");
    checks::annotations(metadata.annotations.as_ref(), ANNOTATIONS, at, check);
}

fn name_fits_policy(patch: &PrimaryContainerPatch, at: Path<'_>, check: &mut Check<'_>) {
    let by_name = patch.target_policy == Some(PrimaryContainerInjectTargetPolicy::ByName);
    if by_name && patch.name.is_none() {
        let message = "the policy ByName needs it; name the container to change";
        check.fail(PRIMARY_NAME, at, message);
    } else if !by_name && !is_unset(&patch.name) {
        let message = "the name does not choose the container unless targetPolicy is ByName; set that, or remove the name";
        check.fail(PRIMARY_NAME_IGNORED, at, message);
    }
}

fn fields_are_kept(template: &PodDecorationPodTemplate, check: &mut Check<'_>) {
    let rule = TEMPLATE_FIELD_DROPPED;
    let at = TEMPLATE.field("initContainers");
    are_kept(&template.init_containers, Part::Container, rule, at, check);
    for (index, sidecar) in items(&template.containers) {
        let at = TEMPLATE.item("containers", index);
        are_kept(&sidecar.container, Part::Container, rule, at, check);
    }
    for (index, patch) in items(&template.primary_containers) {
        let at = TEMPLATE.item("primaryContainers", index);
        are_kept(&patch.env, Part::EnvVar, rule, at.field("env"), check);
        let at = at.field("volumeMounts");
        are_kept(&patch.volume_mounts, Part::Mount, rule, at, check);
    }
    are_kept(
        &template.volumes,
        Part::Volume,
        rule,
        TEMPLATE.field("volumes"),
        check,
    );
    if let Some(affinity) = &template.affinity {
        let at = TEMPLATE.field("affinity.overrideAffinity");
        are_kept(&affinity.override_affinity, Part::Affinity, rule, at, check);
    }
}

fn mount_is_complete(mount: &VolumeMount, at: Path<'_>, check: &mut Check<'_>) {
    if mount.name.is_empty() {
        let message = "it is missing or empty; name the volume to mount";
        check.fail(MOUNT_REQUIRED, at.field("name"), message);
    }
    if mount.mount_path.is_empty() {
        let message = "it is missing or empty; give a path in the container";
        check.fail(MOUNT_REQUIRED, at.field("mountPath"), message);
    }
}

fn mount_stays_in_volume(mount: &VolumeMount, at: Path<'_>, check: &mut Check<'_>) {
    for (field, path) in [
        ("subPath", &mount.sub_path),
        ("subPathExpr", &mount.sub_path_expr),
    ] {
        let path = path.as_deref().unwrap_or_default();
        if path.starts_with('/') || path.split('/').any(|it| it == "..") {
            let message = format!("{path:?} leaves the volume; use a relative path without \"..\"");
            check.fail(MOUNT_SUBPATH, at.field(field), message);
        }
    }
    if !is_unset(&mount.sub_path) && !is_unset(&mount.sub_path_expr) {
        let message = "it cannot go with subPath; keep one of the two";
        check.fail(MOUNT_SUBPATH_EXCLUSIVE, at.field("subPathExpr"), message);
    }
}

use k8s_openapi::api::core::v1::VolumeMount;
use kcrd_core::internal::checks::{self, items};
use kcrd_core::internal::pods::Part;
use kcrd_core::internal::{Check, Path, Rules, SPEC, is_unset, rules};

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
}

const TEMPLATE: Path<'static> = Path::root("spec.template");

impl Rules for PodDecoration {
    fn on_create(&self, check: &mut Check<'_>) {
        selectors_can_work(&self.spec, check);
        let Some(template) = &self.spec.template else {
            return;
        };
        fields_are_kept(template, check);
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
        checks::tolerations(
            tolerations,
            TOLERATIONS,
            TEMPLATE.field("tolerations"),
            check,
        );
        let additions = serde_json::to_value(template).unwrap_or_default();
        checks::server_takes_additions(additions, TEMPLATE, check);
    }
}

fn selectors_can_work(spec: &PodDecorationSpec, check: &mut Check<'_>) {
    if let Some(selector) = &spec.selector {
        checks::selector(selector, SELECTOR_VALID, SPEC.field("selector"), check);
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
    checks::annotations(
        metadata.annotations.as_ref(),
        ANNOTATIONS,
        at.field("annotations"),
        check,
    );
}

fn name_fits_policy(patch: &PrimaryContainerPatch, at: Path<'_>, check: &mut Check<'_>) {
    let by_name = patch.target_policy == Some(PrimaryContainerInjectTargetPolicy::ByName);
    if by_name && patch.name.is_none() {
        check.fail(
            PRIMARY_NAME,
            at,
            "the policy ByName needs it; name the container to change",
        );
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
        are_kept(
            &patch.volume_mounts,
            Part::Mount,
            rule,
            at.field("volumeMounts"),
            check,
        );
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
        check.fail(
            MOUNT_REQUIRED,
            at.field("name"),
            "it is missing or empty; name the volume to mount",
        );
    }
    if mount.mount_path.is_empty() {
        check.fail(
            MOUNT_REQUIRED,
            at.field("mountPath"),
            "it is missing or empty; give a path in the container",
        );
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

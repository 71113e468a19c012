//! Kruise's own labels, annotations and variables, which do nothing in the wrong place.

use std::collections::BTreeMap;

use k8s_openapi::api::core::v1::PodTemplateSpec;
use kcrd_admission::checks::items;
use kcrd_admission::{Check, METADATA, Rule};
use kcrd_core::internal::Path;
use kube_core::ObjectMeta;

use crate::keys::*;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Label,
    Annotation,
    PodLabel,
    PodAnnotation,
}

/// The keys that people write, and where Kruise reads each.
const KEYS: [(&str, Place); 13] = [
    (CONTAINER_LAUNCH_PRIORITY_ANNOTATION, Place::PodAnnotation),
    (USING_ENHANCED_LIVENESS_ANNOTATION, Place::PodAnnotation),
    ("pub.kruise.io/no-protect", Place::PodAnnotation),
    (IMAGE_PRE_DOWNLOAD_PARALLELISM_ANNOTATION, Place::Annotation),
    (
        IMAGE_PRE_DOWNLOAD_TIMEOUT_SECONDS_ANNOTATION,
        Place::Annotation,
    ),
    (
        IMAGE_PRE_DOWNLOAD_MIN_UPDATED_READY_PODS_ANNOTATION,
        Place::Annotation,
    ),
    (
        DAEMON_SET_PROGRESSIVE_CREATE_POD_ANNOTATION,
        Place::Annotation,
    ),
    (
        PERSISTENT_POD_STATE_AUTO_GENERATE_ANNOTATION,
        Place::Annotation,
    ),
    (
        PERSISTENT_POD_STATE_REQUIRED_TOPOLOGY_ANNOTATION,
        Place::Annotation,
    ),
    (
        PERSISTENT_POD_STATE_PREFERRED_TOPOLOGY_ANNOTATION,
        Place::Annotation,
    ),
    (
        PERSISTENT_POD_STATE_POD_ANNOTATIONS_ANNOTATION,
        Place::Annotation,
    ),
    (DELETION_PROTECTION_LABEL, Place::Label),
    (
        CLONE_SET_SCALING_EXCLUDE_PREPARING_DELETE_LABEL,
        Place::Label,
    ),
];

/// Each key of a workload and of its pod template, which is `at` this path, takes effect.
pub(crate) fn take_effect(
    workload: &ObjectMeta,
    template: &PodTemplateSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    are_in_place(&KEYS, workload, template, rule, at, check);
}

/// Like [`take_effect`], for the pod's own keys alone.
pub(crate) fn of_pod_take_effect(
    template: &PodTemplateSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let keys = Vec::from_iter(
        KEYS.into_iter()
            .filter(|(_, place)| *place == Place::PodAnnotation),
    );
    are_in_place(&keys, &ObjectMeta::default(), template, rule, at, check);
}

fn are_in_place(
    keys: &[(&str, Place)],
    object: &ObjectMeta,
    template: &PodTemplateSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let pod = template.metadata.as_ref();
    let places = [
        (
            Place::Label,
            object.labels.as_ref(),
            METADATA.field("labels"),
        ),
        (
            Place::Annotation,
            object.annotations.as_ref(),
            METADATA.field("annotations"),
        ),
        (
            Place::PodLabel,
            pod.and_then(|it| it.labels.as_ref()),
            at.field("metadata.labels"),
        ),
        (
            Place::PodAnnotation,
            pod.and_then(|it| it.annotations.as_ref()),
            at.field("metadata.annotations"),
        ),
    ];
    let holds =
        |map: Option<&BTreeMap<String, String>>, key| map.is_some_and(|it| it.contains_key(key));
    for &(key, right) in keys {
        let home = places.iter().find(|(place, ..)| *place == right);
        let Some((.., home)) = home.filter(|(_, map, _)| !holds(*map, key)) else {
            continue;
        };
        for (.., at) in places.iter().filter(|(_, map, _)| holds(*map, key)) {
            let message = format!(
                "Kruise does not read this key here, so it does nothing; move it to {home}"
            );
            check.fail(rule, at.key(key), message);
        }
    }
    launch_order_is_read(template, rule, at, check);
}

fn launch_order_is_read(
    template: &PodTemplateSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let key = CONTAINER_LAUNCH_PRIORITY_ANNOTATION;
    let order = template
        .metadata
        .as_ref()
        .and_then(|it| it.annotations.as_ref()?.get(key));
    match order.map(String::as_str) {
        Some("Ordered") => return,
        Some("") | None => {}
        Some(_) => {
            let message = "Kruise knows only the value Ordered, so this does nothing";
            check.fail(rule, at.field("metadata.annotations").key(key), message);
        }
    }
    let containers = template.spec.as_ref().map_or(&[][..], |it| &it.containers);
    for (index, container) in containers
        .iter()
        .enumerate()
        .filter(|_| containers.len() > 1)
    {
        for (place, variable) in items(&container.env) {
            let value = variable.value.as_deref().unwrap_or_default();
            if variable.name == CONTAINER_LAUNCH_PRIORITY_ENV && value.parse::<i64>().is_err() {
                let message =
                    "Kruise refuses each pod unless this variable's own value is an integer";
                check.fail(
                    rule,
                    at.item("spec.containers", index).item("env", place),
                    message,
                );
            }
        }
    }
}

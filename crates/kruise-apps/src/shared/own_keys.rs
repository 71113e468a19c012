//! Kruise's own labels, annotations and variables, which do nothing in the wrong place.

use k8s_openapi::api::core::v1::PodTemplateSpec;
use kcrd_admission::checks::items;
use kcrd_admission::{Check, METADATA, Rule};
use kcrd_core::internal::{FieldPath, Path};
use kube_core::ObjectMeta;

use crate::keys::*;

/// Where Kruise reads a key.
enum Home {
    /// Among the annotations of any pod.
    Pod,
    /// Among the labels of a workload of one of these kinds.
    Labels(&'static [&'static str]),
    /// Among the annotations of a workload of one of these kinds.
    Annotations(&'static [&'static str]),
}

/// The keys that people write.
const KEYS: [(Home, &[&str]); 6] = [
    (
        Home::Pod,
        &[
            CONTAINER_LAUNCH_PRIORITY_ANNOTATION,
            USING_ENHANCED_LIVENESS_ANNOTATION,
            "pub.kruise.io/no-protect",
        ],
    ),
    (
        Home::Annotations(&["CloneSet", "DaemonSet", "StatefulSet"]),
        &[
            IMAGE_PRE_DOWNLOAD_PARALLELISM_ANNOTATION,
            IMAGE_PRE_DOWNLOAD_TIMEOUT_SECONDS_ANNOTATION,
            IMAGE_PRE_DOWNLOAD_MIN_UPDATED_READY_PODS_ANNOTATION,
        ],
    ),
    (
        Home::Annotations(&["DaemonSet"]),
        &[DAEMON_SET_PROGRESSIVE_CREATE_POD_ANNOTATION],
    ),
    (
        Home::Annotations(&["StatefulSet", "apps/v1/StatefulSet"]),
        &[
            PERSISTENT_POD_STATE_AUTO_GENERATE_ANNOTATION,
            PERSISTENT_POD_STATE_REQUIRED_TOPOLOGY_ANNOTATION,
            PERSISTENT_POD_STATE_PREFERRED_TOPOLOGY_ANNOTATION,
            PERSISTENT_POD_STATE_POD_ANNOTATIONS_ANNOTATION,
        ],
    ),
    (Home::Labels(PROTECTED), &[DELETION_PROTECTION_LABEL]),
    (
        Home::Labels(&["CloneSet"]),
        &[CLONE_SET_SCALING_EXCLUDE_PREPARING_DELETE_LABEL],
    ),
];

const PROTECTED: &[&str] = &[
    "CloneSet",
    "StatefulSet",
    "UnitedDeployment",
    "apps/v1/Deployment",
    "apps/v1/ReplicaSet",
    "apps/v1/StatefulSet",
];

/// Reports the [`ignored_keys`].
pub(crate) fn take_effect(
    (kind, workload): (&str, &ObjectMeta),
    template: &PodTemplateSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    for (at, message) in ignored_keys(kind, workload, template, at) {
        check.fail(rule, at.as_path(), message);
    }
}

/// Each key that does nothing where it is, on a workload or on its pod template `at` this path, with
/// the reason. `kind` is one of Kruise's, or has its `apiVersion` and a slash before it.
pub fn ignored_keys(
    kind: &str,
    workload: &ObjectMeta,
    template: &PodTemplateSpec,
    at: Path<'_>,
) -> Vec<(FieldPath, String)> {
    let blank = ObjectMeta::default();
    let pod = template.metadata.as_ref().unwrap_or(&blank);
    let places @ [labels, annotations, _, pod_annotations] = [
        (&workload.labels, METADATA.field("labels")),
        (&workload.annotations, METADATA.field("annotations")),
        (&pod.labels, at.field("metadata.labels")),
        (&pod.annotations, at.field("metadata.annotations")),
    ];
    let mut found = unread_launch_order(template, at);
    for (home, keys) in KEYS {
        let (right, home) = match home {
            Home::Pod => pod_annotations,
            Home::Labels(kinds) if kinds.contains(&kind) => labels,
            Home::Annotations(kinds) if kinds.contains(&kind) => annotations,
            _ => continue,
        };
        for &key in keys {
            for (map, at) in places {
                if [right, map].map(|it| it.iter().any(|it| it.contains_key(key))) == [false, true]
                {
                    let message = format!(
                        "Kruise does not read this key here, so it does nothing; move it to {home}"
                    );
                    found.push((at.key(key).into(), message));
                }
            }
        }
    }
    found
}

fn unread_launch_order(template: &PodTemplateSpec, at: Path<'_>) -> Vec<(FieldPath, String)> {
    let (mut found, key) = (Vec::new(), CONTAINER_LAUNCH_PRIORITY_ANNOTATION);
    let metadata = template.metadata.as_ref();
    let order = metadata.and_then(|it| it.annotations.as_ref()?.get(key));
    match order.map(String::as_str) {
        Some("Ordered") => return found,
        Some("") | None => {}
        Some(_) => {
            let message = "Kruise knows only the value Ordered, so this does nothing";
            let at = at.field("metadata.annotations");
            found.push((at.key(key).into(), message.into()));
        }
    }
    // A single container has no order.
    let spec = template.spec.iter().filter(|it| it.containers.len() > 1);
    for (index, container) in spec.flat_map(|it| &it.containers).enumerate() {
        for (place, variable) in items(&container.env) {
            let value = variable.value.as_deref().unwrap_or_default();
            if variable.name == CONTAINER_LAUNCH_PRIORITY_ENV && value.parse::<i64>().is_err() {
                let message =
                    "Kruise refuses each pod unless this variable's own value is an integer";
                let at = at.item("spec.containers", index);
                found.push((at.item("env", place).into(), message.into()));
            }
        }
    }
    found
}

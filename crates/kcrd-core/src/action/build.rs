//! What a kind builds its actions from. Paths are dotted JSON names: `spec.template`.

use json_patch::jsonptr::PointerBuf;
use json_patch::{AddOperation, PatchOperation, ReplaceOperation};
use k8s_openapi::api::core::v1::{Container, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kube_core::params::Patch;
use kube_core::{ObjectMeta, Resource};
use serde::Serialize;
use serde_json::{Value, json};

use super::ActionError;
use super::{erasure, held};
use crate::progress::partition::held_back;
use crate::root::{Root, unreadable};
use crate::values::percent;

const RESTARTED_AT: &str = "RESTARTED_AT";

/// [`ActionError::NotApplicable`].
pub fn not_applicable(reason: impl Into<String>) -> ActionError {
    let reason = reason.into();
    ActionError::NotApplicable { reason }
}

/// [`ActionError::InvalidArgument`].
pub fn invalid_argument(reason: impl Into<String>) -> ActionError {
    let reason = reason.into();
    ActionError::InvalidArgument { reason }
}

/// [`ActionError::WouldErase`] unless it is safe to write the object in its version.
pub fn check_write(object: &(impl Resource + Serialize + ?Sized)) -> Result<(), ActionError> {
    erasure::check_write(
        object.meta(),
        &serde_json::to_value(object).unwrap_or_default(),
    )
}

/// [`ActionError::Unreadable`] for a value at, above or below one of the `paths` that an action reads.
/// A path names no index or key of a list or a map.
pub fn require_readable(object: &impl Root, paths: &[impl AsRef<str>]) -> Result<(), ActionError> {
    let found = unreadable(object).into_iter().find(|it| {
        // Between each pair of brackets is an index or a key.
        let names: String = it.path.split(['[', ']']).step_by(2).collect();
        let overlaps = |path: &str| path.split('.').zip(names.split('.')).all(|(a, b)| a == b);
        paths.iter().any(|path| overlaps(path.as_ref()))
    });
    found.map_or(Ok(()), |it| Err(ActionError::Unreadable(it)))
}

/// What [`set_image`] reads of the pod spec at `path`.
pub fn read_by_set_image(path: &str) -> [String; 2] {
    ["containers", "initContainers"].map(|list| format!("{path}.{list}.name"))
}

/// What [`restart`] reads of the pod spec at `path`.
pub fn read_by_restart(path: &str) -> [String; 1] {
    [format!("{path}.containers.env.name")]
}

/// A merge patch of `value` at `path`, for a change that does not depend on what was read.
pub fn merge(path: &str, value: impl Into<Value>) -> Patch<Value> {
    Patch::Merge(nested(path, value.into()))
}

/// A [`merge`] that is a conflict unless the object is still as it was read.
///
/// With a path under `status` it is for `patch_status`. `value` replaces each list that it holds.
pub fn guarded_merge(
    metadata: &ObjectMeta,
    path: &str,
    value: impl Into<Value>,
) -> Result<Patch<Value>, ActionError> {
    let mut patch = nested(path, value.into());
    let guard = json!({ "metadata": { "resourceVersion": resource_version(metadata)? } });
    json_patch::merge(&mut patch, &guard);
    Ok(Patch::Merge(patch))
}

/// Sets `spec.replicas`.
pub fn scale(replicas: i32) -> Result<Patch<Value>, ActionError> {
    if replicas < 0 {
        return Err(invalid_argument(format!(
            "cannot scale to {replicas} replicas; give 0 or more"
        )));
    }
    Ok(merge("spec.replicas", replicas))
}

/// Why a DaemonSet cannot be scaled.
pub fn follows_nodes() -> ActionError {
    not_applicable("a DaemonSet runs one pod on each node; change its template's node selector")
}

/// Sets the partition at `path`, unless a Rollout holds the workload.
pub fn set_partition(
    metadata: &ObjectMeta,
    path: &str,
    partition: &IntOrString,
) -> Result<Patch<Value>, ActionError> {
    require_partition(partition)?;
    if held::is_held(metadata) {
        return Err(ActionError::HeldByRollout);
    }
    guarded_merge(metadata, path, json!(partition))
}

/// How many of `total` pods a partition holds, for a field that takes only a count.
pub fn partition_count(partition: &IntOrString, total: i32) -> Result<i32, ActionError> {
    require_partition(partition)?;
    Ok(match partition {
        IntOrString::Int(count) => *count,
        IntOrString::String(_) => held_back(Some(partition), total),
    })
}

/// Refuses an action on the rolling update of a workload whose strategy is `OnDelete`.
pub fn require_rolling_update(on_delete: bool) -> Result<(), ActionError> {
    if on_delete {
        return Err(not_applicable(
            "under OnDelete there is no update to pause, resume or partition",
        ));
    }
    Ok(())
}

fn require_partition(partition: &IntOrString) -> Result<(), ActionError> {
    let is_valid = match partition {
        IntOrString::Int(count) => *count >= 0,
        IntOrString::String(text) => {
            text.starts_with(|it: char| it.is_ascii_digit())
                && percent::parse(text).is_some_and(|it| it <= 100)
        }
    };
    if is_valid {
        return Ok(());
    }
    Err(invalid_argument(format!(
        "the partition {} is neither a count of 0 or more nor a whole percentage up to \"100%\"",
        percent::quoted(partition)
    )))
}

/// Adds a pod's name to the list at `path`, which now holds `listed`, unless it is there.
pub fn delete_pod(
    metadata: &ObjectMeta,
    path: &str,
    listed: Option<&[String]>,
    name: &str,
) -> Result<Patch<Value>, ActionError> {
    if name.is_empty() {
        return Err(invalid_argument("the pod's name is empty"));
    }
    let mut names = listed.unwrap_or_default().to_vec();
    if !names.iter().any(|it| it == name) {
        names.push(name.to_owned());
    }
    guarded_merge(metadata, path, names)
}

/// Sets labels on a pod, removing those whose value is `None`, and replaces its finalizers if
/// `finalizers` gives any list.
pub fn mark_pod(
    pod: &ObjectMeta,
    labels: impl IntoIterator<Item = (String, Option<String>)>,
    finalizers: Option<Vec<String>>,
) -> Result<Patch<Value>, ActionError> {
    let mut metadata = json!({ "labels": Value::from_iter(labels) });
    if let Some(finalizers) = finalizers {
        let present = pod.finalizers.as_deref().unwrap_or_default();
        if pod.deletion_timestamp.is_some() && finalizers.iter().any(|it| !present.contains(it)) {
            return Err(not_applicable(
                "the pod is being deleted, and takes no new finalizer",
            ));
        }
        metadata["finalizers"] = finalizers.into();
    }
    guarded_merge(pod, "metadata", metadata)
}

/// The pod's finalizers with `names` among them.
pub fn with_finalizers(pod: &ObjectMeta, names: &[String]) -> Vec<String> {
    let mut all = pod.finalizers.clone().unwrap_or_default();
    for name in names {
        if !all.contains(name) {
            all.push(name.clone());
        }
    }
    all
}

/// The pod's finalizers without `names`.
pub fn without_finalizers(pod: &ObjectMeta, names: &[String]) -> Vec<String> {
    let present = pod.finalizers.iter().flatten();
    present.filter(|it| !names.contains(it)).cloned().collect()
}

/// Sets the image of a container or init container in the pod template at `path`.
pub fn set_image<'a>(
    metadata: &ObjectMeta,
    path: &str,
    template: impl Into<Option<&'a PodTemplateSpec>>,
    container: &str,
    image: &str,
) -> Result<Patch<Value>, ActionError> {
    let spec = template.into().and_then(|it| it.spec.as_ref());
    let main = spec.iter().flat_map(|it| &it.containers);
    let init = spec.iter().flat_map(|it| &it.init_containers).flatten();
    let lists = [
        (&*format!("{path}.spec.containers"), main.collect()),
        (&*format!("{path}.spec.initContainers"), init.collect()),
    ];
    set_image_in(metadata, &lists, container, image)
}

/// [`set_image`] for containers outside a pod template. Each list is given whole, with its path.
pub fn set_image_in(
    metadata: &ObjectMeta,
    lists: &[(&str, Vec<&Container>)],
    container: &str,
    image: &str,
) -> Result<Patch<Value>, ActionError> {
    if image.is_empty() || image.contains(char::is_whitespace) {
        return Err(invalid_argument(format!(
            "the image {image:?} is empty or holds white space"
        )));
    }
    for (path, list) in lists {
        if let Some(index) = list.iter().position(|it| it.name == container) {
            return guarded_operations(metadata, [add(&format!("{path}.{index}.image"), image)]);
        }
    }
    let all = lists.iter().flat_map(|(_, list)| list);
    Err(ActionError::UnknownContainer {
        name: container.to_owned(),
        known: all.map(|it| it.name.clone()).collect(),
    })
}

/// Sets `RESTARTED_AT` in each container of the pod template at `path`.
pub fn restart<'a>(
    metadata: &ObjectMeta,
    path: &str,
    template: impl Into<Option<&'a PodTemplateSpec>>,
    at: Timestamp,
) -> Result<Patch<Value>, ActionError> {
    let spec = template.into().and_then(|it| it.spec.as_ref());
    let containers = spec.map(|it| &*it.containers).unwrap_or_default();
    if containers.is_empty() {
        return Err(not_applicable(format!("{path} has no containers")));
    }
    let variable = json!({ "name": RESTARTED_AT, "value": format!("{at:.0}") });
    let operations = containers.iter().enumerate().map(|(index, container)| {
        let list = format!("{path}.spec.containers.{index}.env");
        let Some(env) = &container.env else {
            return add(&list, [variable.clone()]);
        };
        // Of several variables with one name, the container sees the last.
        match env.iter().rposition(|it| it.name == RESTARTED_AT) {
            Some(index) => replace(&format!("{list}.{index}"), variable.clone()),
            None => add(&format!("{list}.-"), variable.clone()),
        }
    });
    guarded_operations(metadata, operations)
}

/// A patch that replaces all of the value at `path`, and is a conflict unless the object is still as
/// it was read.
pub(crate) fn guarded_replace(
    metadata: &ObjectMeta,
    path: &str,
    value: Value,
) -> Result<Patch<Value>, ActionError> {
    guarded_operations(metadata, [add(path, value)])
}

/// A JSON Patch that is a conflict unless the object is still as it was read.
fn guarded_operations(
    metadata: &ObjectMeta,
    operations: impl IntoIterator<Item = PatchOperation>,
) -> Result<Patch<Value>, ActionError> {
    // A failed `test` would be a 422, which callers do not retry; writing the version gives a 409.
    let mut all = vec![replace(
        "metadata.resourceVersion",
        resource_version(metadata)?,
    )];
    all.extend(operations);
    Ok(Patch::Json(json_patch::Patch(all)))
}

fn add(path: &str, value: impl Into<Value>) -> PatchOperation {
    let (path, value) = (PointerBuf::from_tokens(path.split('.')), value.into());
    PatchOperation::Add(AddOperation { path, value })
}

fn replace(path: &str, value: impl Into<Value>) -> PatchOperation {
    let (path, value) = (PointerBuf::from_tokens(path.split('.')), value.into());
    PatchOperation::Replace(ReplaceOperation { path, value })
}

fn nested(path: &str, value: Value) -> Value {
    path.rsplit('.')
        .fold(value, |inner, name| Value::from_iter([(name, inner)]))
}

pub(crate) fn resource_version(metadata: &ObjectMeta) -> Result<&str, ActionError> {
    let version = metadata.resource_version.as_deref();
    version
        .filter(|it| !it.is_empty())
        .ok_or(ActionError::NoResourceVersion)
}

//! What a write through v1alpha1 would erase, for the kinds that some release serves in no other
//! version.

use kube_core::ObjectMeta;
use serde_json::Value;

use super::ActionError;

const ROLLOUT: [&str; 2] = ["rollouts.kruise.io/v1alpha1", "Rollout"];
const NODE_IMAGE: [&str; 2] = ["apps.kruise.io/v1alpha1", "NodeImage"];
const CLONE_SET: [&str; 2] = ["apps.kruise.io/v1alpha1", "CloneSet"];
const BUDGET: [&str; 2] = ["policy.kruise.io/v1alpha1", "PodUnavailableBudget"];

const STEPS: &str = "spec.strategy.canary.steps";
const SHARED_SERVICE: &str = "spec.strategy.canary.disableGenerateCanaryService";
const PULL_SECRETS: &str = "spec.images.*.pullSecrets";
const IGNORED_PODS: &str = "spec.ignoredPodSelector";
const EXCLUDES: &str = "spec.scaleStrategy.excludePreparingDelete";
/// What v1alpha1 has in the place of [`EXCLUDES`].
const EXCLUDES_LABEL: &str = "apps.kruise.io/cloneset-scaling-exclude-preparing-delete";

fn type_of(object: &Value) -> [&str; 2] {
    ["apiVersion", "kind"].map(|it| object[it].as_str().unwrap_or_default())
}

/// Whether the object is in a version through which a write can erase anything on a released operator.
pub(crate) fn can_erase(object: &Value) -> bool {
    [ROLLOUT, NODE_IMAGE].contains(&type_of(object))
}

/// [`ActionError::WouldErase`] unless it is safe to write this object in the version that it is in.
pub(crate) fn check_write(metadata: &ObjectMeta, object: &Value) -> Result<(), ActionError> {
    let type_ @ [version, _] = type_of(object);
    let newer = version.replace("v1alpha1", "v1beta1");
    // No release serves a v1beta1 of these kinds, so a missing record puts nothing at risk.
    let is_recorded = metadata.managed_fields.iter().any(|it| !it.is_empty());
    let fields = match type_ {
        BUDGET if is_recorded => written(metadata, &newer, &[IGNORED_PODS]),
        CLONE_SET if is_recorded && object["metadata"]["labels"][EXCLUDES_LABEL] != "true" => {
            written(metadata, &newer, &[EXCLUDES])
        }
        NODE_IMAGE => written(metadata, &newer, &[PULL_SECRETS]),
        ROLLOUT => {
            let Some(canary) = object.pointer("/spec/strategy/canary") else {
                let reason = "the Rollout has no canary strategy; if it is blue-green, use v1beta1";
                return Err(ActionError::NotApplicable {
                    reason: reason.to_owned(),
                });
            };
            let steps = items(&canary["steps"]).iter();
            let matches = Vec::from_iter(steps.flat_map(|it| items(&it["matches"])));
            if matches.is_empty() {
                written(metadata, &newer, &[SHARED_SERVICE])
            } else if matches.iter().any(|it| items(&it["headers"]).is_empty()) {
                // This is all that v1alpha1 shows of a match by path or by query.
                vec![STEPS.to_owned()]
            } else {
                written(metadata, &newer, &[STEPS, SHARED_SERVICE])
            }
        }
        _ => Vec::new(),
    };
    if fields.is_empty() {
        return Ok(());
    }
    let version = newer;
    Err(ActionError::WouldErase { fields, version })
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Those of `paths` that a manager set through the `apiVersion` `version`.
///
/// A path is dotted, and `*` stands for any key of a map. A list without keys is recorded as a whole,
/// so its path ends at the list. If a cache has thrown the record away, it may be any of them.
fn written(metadata: &ObjectMeta, version: &str, paths: &[&str]) -> Vec<String> {
    let entries = match &metadata.managed_fields {
        Some(entries) => entries.as_slice(),
        None if metadata.uid.is_some() => &[],
        // It did not come from a server.
        None => return Vec::new(),
    };
    let is_at_risk = |path: &&&str| {
        let mut records = entries
            .iter()
            .filter(|it| it.api_version.as_deref() == Some(version))
            .filter_map(|it| it.fields_v1.as_ref());
        entries.is_empty() || records.any(|it| holds(&it.0, path))
    };
    let at_risk = paths.iter().filter(is_at_risk);
    at_risk.map(|&it| it.to_owned()).collect()
}

fn holds(record: &Value, path: &str) -> bool {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    let mut children = record.as_object().into_iter().flatten();
    children.any(|(key, child)| {
        let is_match = key
            .strip_prefix("f:")
            .is_some_and(|it| name == "*" || name == it);
        is_match && (rest.is_empty() || holds(child, rest))
    })
}

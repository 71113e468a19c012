//! What an update of one of Kubernetes' own workloads does to the pods that are running.

use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_rules::pod::{Part, PodDefaults, PodRules};
use k8s_rules::{FieldPath, Kubernetes, Path};
use kcrd_core::impact::build::{Brakes, effect, lost_nodes, scaled_in, summed, surge_blocked};
use kcrd_core::impact::{Effect, Impact};
use kcrd_core::internal::percent::{Rounding, scaled};
use serde::Deserialize;
use serde_json::Value;

/// `None` for any other kind.
pub(super) fn impact(new: &Value, old: &Value) -> Option<Impact> {
    let kind = new["kind"].as_str()?;
    let at = match (new["apiVersion"].as_str()?, kind) {
        ("apps/v1", "Deployment" | "StatefulSet" | "DaemonSet" | "ReplicaSet")
        | ("v1", "ReplicationController") => "spec.template",
        ("batch/v1", "CronJob") => "spec.jobTemplate.spec.template",
        _ => return None,
    };
    let templates = [new, old].map(|object| at.split('.').fold(object, |value, key| &value[key]));
    let changed = first_change(templates, Path::root(at));
    let (new, old) = (&new["spec"], &old["spec"]);
    let (staying, deletion) = match kind {
        "DaemonSet" | "CronJob" => (None, None),
        _ => counted(new, old),
    };
    let mut effects = Vec::from_iter(deletion.map(|it| with_claims(it, new)));
    let is_rolled =
        matches!(kind, "Deployment" | "StatefulSet" | "DaemonSet") && staying != Some(0);
    let Some(changed) = changed else {
        let at = Path::root(if kind == "Deployment" {
            "spec.paused"
        } else {
            "spec.updateStrategy"
        });
        effects.extend(brakes(new).lifted(brakes(old), at).filter(|_| is_rolled));
        return Some(summed(effects));
    };
    let mut update = if !is_rolled {
        let message = "running pods stay as they are, and only new ones get the change";
        effect(Effect::NewPodsOnly, changed, message)
    } else if brakes(new).on_delete {
        effect(
            Effect::NewPodsOnly,
            changed,
            "running pods stay as they are until they are deleted",
        )
    } else {
        let message = match new["strategy"]["type"] == "Recreate" {
            true => "running pods are recreated, all at once",
            false => "running pods are recreated",
        };
        brakes(new).limit(effect(Effect::Recreate, changed, message), staying)
    };
    if kind == "DaemonSet"
        && let [Ok(pod), Ok(old_pod)] = templates.map(PodTemplateSpec::deserialize)
    {
        let surge = IntOrString::deserialize(&new["updateStrategy"]["rollingUpdate"]["maxSurge"]);
        let surges = surge.ok().and_then(|it| scaled(&it, 100, Rounding::Up)) > Some(0);
        if surges && update.effect == Effect::Recreate {
            update = surge_blocked(&pod, &old_pod).unwrap_or(update);
        }
        effects.extend(lost_nodes(&pod, &old_pod));
    }
    effects.insert(0, update);
    Some(summed(effects))
}

fn first_change(templates: [&Value; 2], at: Path<'_>) -> Option<FieldPath> {
    let version = Kubernetes::RECORDED;
    let [new, old] = templates.map(|template| {
        let mut template = template.clone();
        if let Some(spec) = template.get_mut("spec").filter(|it| it.is_object()) {
            PodDefaults::server(version).spec(spec);
        }
        template
    });
    let changed = PodRules::server(version).differences(&new, &old, Part::Template, at);
    changed.into_iter().next()
}

/// How many running pods stay, and what becomes of the others.
fn counted(new: &Value, old: &Value) -> (Option<i32>, Option<Impact>) {
    // An autoscaler usually sets what no manifest does.
    if [new, old].iter().all(|it| it["replicas"].is_null()) {
        return (None, None);
    }
    let [wanted, running] =
        [new, old].map(|it| i32::deserialize(&it["replicas"]).unwrap_or(1).max(0));
    let [start, old_start] =
        [new, old].map(|it| i32::deserialize(&it["ordinals"]["start"]).unwrap_or(0));
    if start == old_start {
        return (Some(wanted.min(running)), scaled_in(wanted, running));
    }
    let end = start
        .saturating_add(wanted)
        .min(old_start.saturating_add(running));
    let staying = end.saturating_sub(start.max(old_start)).max(0);
    let count = running - staying;
    let message = format!("the new first ordinal deletes {count} of {running} running pods");
    let deletion =
        effect(Effect::Delete, Path::root("spec.ordinals"), message).with_pods(Some(count));
    (Some(staying), Some(deletion).filter(|_| count > 0))
}

/// A StatefulSet may delete the claims of the pods that it no longer wants.
fn with_claims(mut deletion: Impact, spec: &Value) -> Impact {
    let deletes_claims = spec["persistentVolumeClaimRetentionPolicy"]["whenScaled"] == "Delete";
    if deletes_claims && spec["volumeClaimTemplates"].get(0).is_some() {
        deletion.message += ", and their claims with them";
    }
    deletion
}

fn brakes(spec: &Value) -> Brakes {
    let strategy = &spec["updateStrategy"];
    Brakes {
        on_delete: strategy["type"] == "OnDelete",
        paused: spec["paused"] == true,
        partition: i32::deserialize(&strategy["rollingUpdate"]["partition"]).unwrap_or(0),
        selective: false,
    }
}

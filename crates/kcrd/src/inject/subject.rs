//! A pod to inject: a Pod of the input, or the one that a workload's controller would create.

use anyhow::Result;
use k8s_openapi::api::core::v1::{
    PersistentVolumeClaimVolumeSource, Pod, PodReadinessGate, Volume,
};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::OwnerReference;
use kcrd_core::Lossless;
use kruise_apps::keys::IN_PLACE_UPDATE_READY_CONDITION;
use kusionstack_apps::inject::{Preview, preview};
use kusionstack_apps::v1alpha1::{CollaSet, PodDecoration};
use serde::Deserialize;
use serde_json::{Value, json};

pub(super) struct Subject {
    /// The kind and name of the object that it came from.
    pub(super) title: String,
    pod: Lossless<Pod>,
    /// The kind of Kruise's that would own the pod.
    kruise_owner: Option<String>,
    /// The CollaSet that would own it.
    colla_set: Option<CollaSet>,
}

impl Subject {
    /// `None` for an object that makes no pod.
    pub(super) fn of(object: &Value) -> Result<Option<Self>> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let (kind, name) = (text(&object["kind"]), text(&object["metadata"]["name"]));
        let title = format!("{kind} {name:?}");
        if object["apiVersion"] == "v1" && kind == "Pod" {
            let pod = read_pod(object)?;
            return Ok(Some(Self {
                title,
                pod,
                kruise_owner: None,
                colla_set: None,
            }));
        }
        let Some((holder, spec)) = spec_with_template(&object["spec"], "") else {
            return Ok(None);
        };
        let is_kruises = text(&object["apiVersion"]).starts_with("apps.kruise.io/");
        let (owner, is_kruises) = match holder {
            "cloneSetTemplate" => ("CloneSet", true),
            "advancedStatefulSetTemplate" => ("StatefulSet", true),
            "broadcastJobTemplate" => ("BroadcastJob", true),
            "statefulSetTemplate" => ("StatefulSet", false),
            "" => (kind.as_str(), is_kruises),
            _ => ("", false),
        };

        let mut pod = pod_of(&spec["template"], &object["metadata"])?;
        let suffix = if owner == "StatefulSet" { "0" } else { "xxxxx" };
        let claims = &spec["volumeClaimTemplates"];
        mount_claims(&mut pod, claims, &format!("{name}-{suffix}"));
        let daemon_update = &spec["updateStrategy"]["rollingUpdate"]["rollingUpdateType"];
        if is_kruises && (owner == "CloneSet" || daemon_update == "InPlaceIfPossible") {
            add_in_place_gate(&mut pod);
        }
        let kruise_owner = is_kruises.then(|| owner.to_owned());
        Ok(Some(Self {
            title,
            pod,
            kruise_owner,
            colla_set: (kind == "CollaSet")
                .then(|| CollaSet::deserialize(object))
                .transpose()?,
        }))
    }

    /// Makes this the pod that Kuperator would create. `None` unless it is a CollaSet's.
    pub(super) fn decorate(
        &mut self,
        decorations: &[PodDecoration],
        namespace: &str,
    ) -> Option<Preview> {
        let mut set = self.colla_set.take()?;
        let written = set.metadata.namespace.replace(namespace.to_owned());
        let mut preview = preview(&set, decorations);
        preview.pod.metadata.namespace = written;
        self.pod = preview.pod.clone().into();
        Some(preview)
    }

    pub(super) fn namespace(&self) -> Option<&str> {
        let namespace = self.pod.metadata.namespace.as_deref();
        namespace.filter(|it| !it.is_empty())
    }

    /// Kruise treats its own workloads' pods differently, so such a pod gets a made-up owner.
    pub(super) fn as_created(&self) -> Pod {
        let mut pod = Pod::clone(&self.pod);
        if let Some(kind) = &self.kruise_owner {
            pod.metadata.owner_references = Some(vec![OwnerReference {
                api_version: "apps.kruise.io/v1alpha1".into(),
                kind: kind.clone(),
                name: "owner".into(),
                uid: "unknown".into(),
                controller: Some(true),
                block_owner_deletion: None,
            }]);
        }
        pod
    }

    /// The injected pod without that owner, and with the input's fields that the types lack.
    pub(super) fn shown(mut self, mut injected: Pod) -> Result<Value> {
        injected.metadata.owner_references = self.pod.metadata.owner_references.clone();
        *self.pod = injected;
        Ok(serde_json::to_value(&self.pod)?)
    }
}

/// The first spec whose `template` has containers, after the field such as `jobTemplate` that it is in.
fn spec_with_template<'a>(value: &'a Value, holder: &'a str) -> Option<(&'a str, &'a Value)> {
    if value["template"]["spec"].get("containers").is_some() {
        return Some((holder, value));
    }
    value.as_object()?.iter().find_map(|(key, inner)| {
        spec_with_template(inner, if key == "spec" { holder } else { key })
    })
}

fn read_pod(object: &Value) -> Result<Lossless<Pod>> {
    let pod = Lossless::<Pod>::deserialize(object)?;
    match Lossless::unreadable(&pod).first() {
        Some(value) => anyhow::bail!("the pod's {} has the wrong type", value.path),
        None => Ok(pod),
    }
}

fn pod_of(template: &Value, workload: &Value) -> Result<Lossless<Pod>> {
    let metadata = template["metadata"].as_object().cloned();
    let metadata = metadata.unwrap_or_default();
    let pod = json!({ "apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": template["spec"] });
    let mut pod = read_pod(&pod)?;
    let prefix = workload["generateName"].as_str().map(str::to_owned);
    pod.metadata.name = None;
    let name = workload["name"].as_str();
    pod.metadata.generate_name = name.map(|it| format!("{it}-")).or(prefix);
    pod.metadata.namespace = workload["namespace"].as_str().map(str::to_owned);
    Ok(pod)
}

/// A claim's volume goes first, and takes the place of the template's volume of the same name.
fn mount_claims(pod: &mut Pod, claims: &Value, pod_name: &str) {
    let claims = claims.as_array().into_iter().flatten();
    let names = claims.filter_map(|it| it["metadata"]["name"].as_str());
    for name in names.rev() {
        let spec = pod.spec.get_or_insert_default();
        let volumes = spec.volumes.get_or_insert_default();
        volumes.retain(|it| it.name != name);
        let source = PersistentVolumeClaimVolumeSource {
            claim_name: format!("{name}-{pod_name}"),
            read_only: None,
        };
        let volume = Volume {
            name: name.to_owned(),
            persistent_volume_claim: Some(source),
            ..Default::default()
        };
        volumes.insert(0, volume);
    }
}

fn add_in_place_gate(pod: &mut Pod) {
    let spec = pod.spec.get_or_insert_default();
    let gates = spec.readiness_gates.get_or_insert_default();
    let gate = PodReadinessGate {
        condition_type: IN_PLACE_UPDATE_READY_CONDITION.into(),
    };
    if !gates.contains(&gate) {
        gates.push(gate);
    }
}

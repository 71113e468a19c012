//! A CollaSet's pod after its PodDecorations, without a cluster. Needs the feature `validate`.
//!
//! It follows the source of Kuperator 0.7.4, and has not been compared with a running one.
//!
//! ```
//! use kusionstack_apps::inject::preview;
//! use kusionstack_apps::v1alpha1::{CollaSet, PodDecoration};
//! use serde_json::{from_value, json};
//!
//! let set: CollaSet = from_value(json!({ "metadata": { "name": "web" }, "spec": { "template": {
//!     "metadata": { "labels": { "app": "web" } },
//!     "spec": { "containers": [{ "name": "web", "image": "web:1" }] },
//! } } }))?;
//! let logs: PodDecoration = from_value(json!({ "metadata": { "name": "logs" }, "spec": {
//!     "selector": { "matchLabels": { "app": "web" } },
//!     "template": { "containers": [{ "name": "shipper", "image": "shipper:1" }] },
//! } }))?;
//!
//! let preview = preview(&set, [&logs]);
//! assert_eq!(preview.injected, ["logs"]);
//! assert_eq!(preview.pod.spec.unwrap().containers[0].name, "shipper");
//! assert!(preview.invalid.is_empty());
//! # Ok::<(), serde_json::Error>(())
//! ```

mod patch;

use std::collections::BTreeMap;
use std::fmt;

use k8s_openapi::api::core::v1::{PersistentVolumeClaimVolumeSource, Pod, Volume};
use kcrd_core::internal::pods::{self, Kubernetes, Part};
use kcrd_core::internal::{namespace_or_default, selector};
use kcrd_core::{Defaults, Workload};
use kube_core::{ObjectMeta, ResourceExt};

use self::patch::Decorator;
use crate::RELEASE;
use crate::keys::{COLLA_SET_INSTANCE_ID_LABEL, POD_CONTROL_LABEL};
use crate::v1alpha1::{CollaSet, PodDecoration};

/// A CollaSet's first pod, and what its decorations did to it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Preview {
    /// The pod, without the fields that came after Kubernetes 1.22, which Kuperator drops. It lacks
    /// what only a cluster knows: revisions, owners and the random ends of names.
    pub pod: Pod,
    /// The names of the decorations that apply, in the order in which they do.
    pub injected: Vec<String>,
    /// Those of them whose `rollingUpdate.selector` does not match this pod. On a cluster it gets
    /// their earlier revision, or none.
    pub held: Vec<String>,
    /// What a decoration displaced in the pod, or could not add to it.
    pub conflicts: Vec<Conflict>,
    /// Why no such pod could be created, each with the field's path. Empty if one could.
    pub invalid: Vec<String>,
}

/// A part of a decoration that meets a part of the pod with the same name or key, and only one stays.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The decoration's name.
    pub decoration: String,
    /// What was lost. The wording may change.
    pub message: String,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the PodDecoration {:?} {}",
            self.decoration, self.message
        )
    }
}

impl Preview {
    /// The pod with Kubernetes' defaults, as the API server would store it.
    pub fn stored(&self) -> Pod {
        let mut pod = serde_json::to_value(&self.pod).unwrap_or_default();
        pods::default_pod(&mut pod, Kubernetes::RECORDED);
        serde_json::from_value(pod).unwrap_or_else(|_| self.pod.clone())
    }
}

/// The pod with the instance id 0, after those of `decorations` that select it.
///
/// They are matched against the pod as the CollaSet makes it, so a label that one of them adds does
/// not attract another. An object without a namespace counts as one in `default`.
pub fn preview<'a>(
    set: &CollaSet,
    decorations: impl IntoIterator<Item = &'a PodDecoration>,
) -> Preview {
    let pod = first_pod(set);
    let labels = pod.metadata.labels.clone();
    let matches = |it| selector::matches(it, labels.as_ref()) == Some(true);
    let applies = |it: &&'a PodDecoration| {
        namespace(&it.metadata) == namespace(&set.metadata)
            && it.spec.selector.as_ref().is_some_and(matches)
    };
    let mut decorations = Vec::from_iter(decorations.into_iter().filter(applies));
    decorations.sort_by_key(|it| (it.spec.weight.unwrap_or(0), &it.metadata.name));
    let is_held = |it: &&&'a PodDecoration| {
        let strategy = it.spec.update_strategy.as_ref();
        let selector = strategy.and_then(|it| it.rolling_update.as_ref()?.selector.as_ref());
        selector.is_some_and(|it| !matches(it))
    };
    let mut preview = Preview {
        pod,
        injected: decorations.iter().map(|it| it.name_any()).collect(),
        held: decorations
            .iter()
            .filter(is_held)
            .map(|it| it.name_any())
            .collect(),
        conflicts: Vec::new(),
        invalid: Vec::new(),
    };
    for decoration in decorations {
        let mut decoration = decoration.clone();
        decoration.apply_defaults();
        if let Some(template) = &decoration.spec.template {
            let name = decoration.name_any();
            Decorator {
                preview: &mut preview,
                name: &name,
            }
            .apply(template);
        }
    }
    mount_claims(&mut preview.pod, set);
    let spec = pods::decoded(&preview.pod.spec, Part::Spec, RELEASE);
    preview.pod.spec = serde_json::from_value(spec).unwrap_or(preview.pod.spec);
    let json = serde_json::to_value(&preview.pod).unwrap_or_default();
    let problems = pods::check_pod(json, Kubernetes::RECORDED).into_iter();
    preview
        .invalid
        .extend(problems.map(|it| format!("{}: {}", it.path, it.message)));
    preview
}

fn namespace(object: &ObjectMeta) -> &str {
    namespace_or_default(object.namespace.as_deref())
}

/// The labels of a CollaSet's first pod, but for its revision and the steps of its lifecycle.
pub(crate) fn pod_labels(template: Option<&BTreeMap<String, String>>) -> BTreeMap<String, String> {
    let mut labels = template.cloned().unwrap_or_default();
    let own = [
        (POD_CONTROL_LABEL, "true"),
        (COLLA_SET_INSTANCE_ID_LABEL, "0"),
    ];
    labels.extend(own.map(|(key, value)| (key.to_owned(), value.to_owned())));
    labels
}

pub(crate) fn first_pod(set: &CollaSet) -> Pod {
    let template = set.template().cloned().unwrap_or_default();
    let own = template.metadata.unwrap_or_default();
    let prefix = match &set.metadata.name {
        Some(name) => Some(format!("{name}-")),
        None => set.metadata.generate_name.clone(),
    };
    Pod {
        metadata: ObjectMeta {
            generate_name: prefix.or_else(|| Some("pod-".to_owned())),
            namespace: set.metadata.namespace.clone(),
            labels: Some(pod_labels(own.labels.as_ref())),
            annotations: own.annotations,
            finalizers: own.finalizers,
            ..ObjectMeta::default()
        },
        spec: template.spec,
        status: None,
    }
}

/// The claims' volumes go first, and take the place of others of their names, even a decoration's.
fn mount_claims(pod: &mut Pod, set: &CollaSet) {
    let claims = set.spec.volume_claim_templates.iter().flatten();
    let names = Vec::from_iter(claims.filter_map(|it| it.metadata.name.as_ref()));
    if names.is_empty() {
        return;
    }
    let volume = |name: &&String| Volume {
        name: (*name).clone(),
        persistent_volume_claim: Some(PersistentVolumeClaimVolumeSource {
            claim_name: format!("{}-{name}-xxxxx", set.name_any()),
            read_only: None,
        }),
        ..Volume::default()
    };
    let volumes = pod
        .spec
        .get_or_insert_default()
        .volumes
        .get_or_insert_default();
    volumes.retain(|it| !names.contains(&&it.name));
    volumes.splice(..0, names.iter().map(volume));
}

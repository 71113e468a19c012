//! A change to a SidecarSet.

use k8s_rules::Path;
use kcrd_core::{Convert, Defaults, OperatorConfig};
use serde::Deserialize;
use serde_json::Value;

use super::workloads::limited;
use super::{Effect, Impact};
use crate::sidecar_set::reach;
use crate::{v1alpha1, v1beta1};

pub(super) fn impact(new: &Value, old: &Value, config: &OperatorConfig) -> Option<Impact> {
    let (new_set, old_set) = (defaulted(new, config)?, defaulted(old, config)?);
    let (ours, theirs) = (new_set.view(), old_set.view());
    let left_out = reach::left_out(ours, theirs, config);
    let image = reach::new_image(ours, theirs)
        .filter(|_| !left_out.as_ref().is_some_and(|it| it.blocks_images));
    Some(match (image, left_out) {
        (Some(image), _) if !ours.updates_pods() => {
            let message = "running pods keep their old sidecars, because the strategy is NotUpdate";
            Impact::new(Effect::NewPodsOnly, image, message)
        }
        (Some(image), left_out) => {
            let mut message = limited(
                "running pods get the new sidecar image in place",
                &new["spec"]["updateStrategy"],
            );
            message.extend(left_out.map(|it| format!(", but not the change at {}", it.path)));
            Impact::new(Effect::InPlace, image, message)
        }
        (None, Some(left_out)) => Impact::new(Effect::NewPodsOnly, left_out.path, left_out.message),
        (None, None) => aim(new, &new_set.spec, &old_set.spec),
    })
}

fn aim(written: &Value, new: &v1beta1::SidecarSetSpec, old: &v1beta1::SidecarSetSpec) -> Impact {
    let field = match written["spec"]["namespace"].as_str() {
        _ if new.selector != old.selector => "spec.selector",
        _ if new.namespace_selector == old.namespace_selector => return Impact::nothing(),
        None | Some("") => "spec.namespaceSelector",
        Some(_) => "spec.namespace",
    };
    let message = "running pods neither gain nor lose sidecars; only new pods are matched afresh";
    Impact::new(
        Effect::NewPodsOnly,
        Path::root(field).to_owned_path(),
        message,
    )
}

fn defaulted(set: &Value, config: &OperatorConfig) -> Option<v1beta1::SidecarSet> {
    let mut set: v1beta1::SidecarSet = match set["apiVersion"].as_str()? {
        "apps.kruise.io/v1alpha1" => {
            v1alpha1::SidecarSet::deserialize(set)
                .ok()?
                .convert()
                .ok()?
                .object
        }
        _ => Deserialize::deserialize(set).ok()?,
    };
    set.apply_defaults_with(config);
    Some(set)
}

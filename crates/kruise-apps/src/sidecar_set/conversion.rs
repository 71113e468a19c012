use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kcrd_core::{ConversionError, Convert, Converted, Loss};

use super::keys::SIDECAR_SET_CUSTOM_VERSION_LABEL as VERSION_LABEL;
use super::matching::NAMESPACE_NAME_LABEL;
use super::{v1alpha1, v1beta1};

/// The set in the other version, without the one field that only its own has.
macro_rules! moved {
    ($set:ident => $version:ident) => {{
        let spec = $set.spec.clone();
        let spec = $version::SidecarSetSpec {
            selector: spec.selector,
            namespace_selector: spec.namespace_selector,
            init_containers: spec.init_containers,
            containers: spec.containers,
            volumes: spec.volumes,
            update_strategy: spec.update_strategy,
            injection_strategy: spec.injection_strategy,
            image_pull_secrets: spec.image_pull_secrets,
            revision_history_limit: spec.revision_history_limit,
            patch_pod_metadata: spec.patch_pod_metadata,
            unknown: spec.unknown,
            ..Default::default()
        };
        let (metadata, status) = ($set.metadata.clone(), $set.status.clone());
        $version::SidecarSet {
            metadata,
            spec,
            status,
        }
    }};
}

impl Convert<v1beta1::SidecarSet> for v1alpha1::SidecarSet {
    fn convert(&self) -> Result<Converted<v1beta1::SidecarSet>, ConversionError> {
        let mut set = moved!(self => v1beta1);
        let mut lost = Vec::new();
        if let Some(namespace) = self.spec.namespace.clone().filter(|it| !it.is_empty()) {
            let by_name = LabelSelector {
                match_labels: Some([(NAMESPACE_NAME_LABEL.into(), namespace)].into()),
                ..Default::default()
            };
            let discarded = set.spec.namespace_selector.replace(by_name.clone());
            if discarded.is_some_and(|it| it != by_name) {
                let reason = "a selector for spec.namespace takes its place";
                lost.push(Loss::new("spec.namespaceSelector", reason));
            }
        }
        if let Some(version) = set
            .metadata
            .labels
            .as_mut()
            .and_then(|it| it.remove(VERSION_LABEL))
        {
            set.metadata.labels.take_if(|labels| labels.is_empty());
            if version.is_empty() {
                let reason = "spec.customVersion cannot hold an empty value";
                lost.push(Loss::new(version_label_path(), reason));
            } else {
                set.spec.custom_version = Some(version);
            }
        }
        Ok(Converted::new(set, lost))
    }
}

impl Convert<v1alpha1::SidecarSet> for v1beta1::SidecarSet {
    fn convert(&self) -> Result<Converted<v1alpha1::SidecarSet>, ConversionError> {
        let mut set = moved!(self => v1alpha1);
        let mut lost = Vec::new();
        if let Some(version) = self.spec.custom_version.clone().filter(|it| !it.is_empty()) {
            let labels = set.metadata.labels.get_or_insert_default();
            let replaced = labels.insert(VERSION_LABEL.into(), version.clone());
            if replaced.is_some_and(|it| it != version) {
                let reason = "spec.customVersion overwrites it";
                lost.push(Loss::new(version_label_path(), reason));
            }
        }
        Ok(Converted::new(set, lost))
    }
}

fn version_label_path() -> String {
    format!("metadata.labels[{VERSION_LABEL}]")
}

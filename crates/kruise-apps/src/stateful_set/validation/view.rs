//! What the rules read of a StatefulSet of either version.

use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};

use crate::stateful_set::common::{PodManagementPolicyType, StatefulSetUpdateStrategy};
use crate::stateful_set::{v1alpha1, v1beta1};

pub(super) struct View<'a> {
    pub metadata: &'a ObjectMeta,
    pub replicas: Option<i32>,
    pub selector: &'a LabelSelector,
    pub template: &'a PodTemplateSpec,
    pub claims: &'a Option<Vec<PersistentVolumeClaim>>,
    pub service_name: &'a str,
    pub policy: &'a Option<PodManagementPolicyType>,
    pub strategy: &'a Option<StatefulSetUpdateStrategy>,
}

impl<'a> From<&'a v1alpha1::StatefulSet> for View<'a> {
    fn from(v1alpha1::StatefulSet { metadata, spec, .. }: &'a v1alpha1::StatefulSet) -> Self {
        Self {
            metadata,
            replicas: spec.replicas,
            selector: &spec.selector,
            template: &spec.template,
            claims: &spec.volume_claim_templates,
            service_name: spec.service_name.as_deref().unwrap_or_default(),
            policy: &spec.pod_management_policy,
            strategy: &spec.update_strategy,
        }
    }
}

impl<'a> From<&'a v1beta1::StatefulSet> for View<'a> {
    fn from(v1beta1::StatefulSet { metadata, spec, .. }: &'a v1beta1::StatefulSet) -> Self {
        Self {
            metadata,
            replicas: spec.replicas,
            selector: &spec.selector,
            template: &spec.template,
            claims: &spec.volume_claim_templates,
            service_name: spec.service_name.as_deref().unwrap_or_default(),
            policy: &spec.pod_management_policy,
            strategy: &spec.update_strategy,
        }
    }
}

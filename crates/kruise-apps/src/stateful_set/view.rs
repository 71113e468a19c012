//! What progress, actions and the rules read of a StatefulSet, in either version.

use k8s_openapi::api::apps::v1::StatefulSetCondition;
use k8s_openapi::api::core::v1::{PersistentVolumeClaim, PodTemplateSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use kcrd_core::Lossless;
use kcrd_core::internal::each_version;
use kcrd_core::internal::progress::{Ordinals, fresh_status};

use super::common::{PodManagementPolicyType, StatefulSetUpdateStrategy};
use super::pace::Pace;
use super::{v1alpha1, v1beta1};

#[cfg_attr(not(feature = "validate"), allow(dead_code))]
pub(super) struct View<'a> {
    pub metadata: &'a ObjectMeta,
    pub replicas: Option<i32>,
    pub selector: &'a LabelSelector,
    pub template: &'a PodTemplateSpec,
    pub claims: &'a Option<Vec<Lossless<PersistentVolumeClaim>>>,
    pub service_name: &'a Option<String>,
    pub policy: &'a Option<PodManagementPolicyType>,
    pub strategy: &'a Option<StatefulSetUpdateStrategy>,
    /// `None` while it is stale.
    pub status: Option<Status<'a>>,
}

pub(super) struct Status<'a> {
    pub pods: Ordinals,
    pub revision: Option<&'a str>,
    pub conditions: &'a [StatefulSetCondition],
}

impl View<'_> {
    pub(super) fn pace(&self) -> Pace {
        Pace::of(self.strategy)
    }
}

#[each_version]
impl version::StatefulSet {
    pub(super) fn view(&self) -> View<'_> {
        let status = fresh_status(&self.metadata, self.status.as_ref(), |it| {
            it.observed_generation
        });
        View {
            metadata: &self.metadata,
            replicas: self.spec.replicas,
            selector: &self.spec.selector,
            template: &self.spec.template,
            claims: &self.spec.volume_claim_templates,
            service_name: &self.spec.service_name,
            policy: &self.spec.pod_management_policy,
            strategy: &self.spec.update_strategy,
            status: status.map(|it| Status {
                pods: Ordinals {
                    desired: self.spec.replicas,
                    existing: it.replicas,
                    available: it.available_replicas,
                    updated: it.updated_replicas,
                    is_replacing: it.is_replacing(),
                },
                revision: it.update_revision.as_deref(),
                conditions: it.conditions.as_deref().unwrap_or_default(),
            }),
        }
    }
}

impl v1alpha1::StatefulSetStatus {
    /// This version lacks the count that would show it.
    fn is_replacing(&self) -> bool {
        false
    }
}

impl v1beta1::StatefulSetStatus {
    /// Only the first of these two counts a terminating pod.
    fn is_replacing(&self) -> bool {
        self.updated_ready_replicas > Some(self.updated_replicas)
    }
}

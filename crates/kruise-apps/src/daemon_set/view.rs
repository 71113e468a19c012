//! What progress, actions and the rules read of a DaemonSet, in either version.

use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use kcrd_core::internal::each_version;
use kcrd_core::internal::progress::{Nodes, fresh_status};

use super::common::DaemonSetUpdateStrategyType::OnDelete;
use super::common::{DaemonSetUpdateStrategy, RollingUpdateDaemonSet};
use super::{v1alpha1, v1beta1};
use crate::shared::types::Lifecycle;

#[cfg_attr(not(feature = "validate"), allow(dead_code))]
pub(super) struct View<'a> {
    pub metadata: &'a ObjectMeta,
    pub selector: &'a LabelSelector,
    pub template: &'a PodTemplateSpec,
    pub strategy: Option<&'a DaemonSetUpdateStrategy>,
    pub lifecycle: Option<&'a Lifecycle>,
    pub min_ready_seconds: Option<i32>,
    pub history_limit: Option<i32>,
    /// `None` while it is stale.
    pub status: Option<Status<'a>>,
}

pub(super) struct Status<'a> {
    pub nodes: Nodes,
    pub revision: Option<&'a str>,
}

impl View<'_> {
    pub(super) fn is_on_delete(&self) -> bool {
        self.strategy.is_some_and(|it| it.type_ == Some(OnDelete))
    }

    /// The settings of the rolling update, unless the strategy ignores them.
    pub(super) fn rolling_update(&self) -> Option<&RollingUpdateDaemonSet> {
        self.strategy?
            .rolling_update
            .as_ref()
            .filter(|_| !self.is_on_delete())
    }
}

#[each_version]
impl version::DaemonSet {
    pub(super) fn view(&self) -> View<'_> {
        let status = fresh_status(&self.metadata, self.status.as_ref(), |it| {
            it.observed_generation
        });
        View {
            metadata: &self.metadata,
            selector: &self.spec.selector,
            template: &self.spec.template,
            strategy: self.spec.update_strategy.as_ref(),
            lifecycle: self.spec.lifecycle.as_deref(),
            min_ready_seconds: self.spec.min_ready_seconds,
            history_limit: self.spec.revision_history_limit,
            status: status.map(|it| Status {
                nodes: Nodes {
                    desired: it.desired_number_scheduled,
                    scheduled: it.current_number_scheduled,
                    misscheduled: it.number_misscheduled,
                    updated: it.updated_number_scheduled,
                    available: it.number_available.unwrap_or(0),
                    partitioned_scaling: self.has_partitioned_scaling(),
                },
                revision: it.revision(),
            }),
        }
    }
}

impl v1alpha1::DaemonSetStatus {
    fn revision(&self) -> Option<&str> {
        self.daemon_set_hash.as_deref()
    }
}

impl v1beta1::DaemonSetStatus {
    fn revision(&self) -> Option<&str> {
        self.update_revision.as_deref()
    }
}

//! The rules on the workload that hold in both versions.

use kcrd_admission::Check;
use kcrd_core::Release::{RolloutsNext, RolloutsV0_5_5};
use kcrd_core::internal::Path;

use super::rules;
use crate::shared::v1beta1::ObjectRef;

pub(super) fn check_workload(workload: &ObjectRef, at: Path<'_>, check: &mut Check<'_>) {
    if check.config.is_at_least(RolloutsV0_5_5) {
        is_supported(workload, at, check);
    } else {
        is_deployment_or_clone_set(workload, at, check);
    }
    if workload.name.is_empty() {
        let message = "the name is empty, so nothing is released; name the workload";
        check.fail(rules::WORKLOAD_NAME, at.field("name"), message);
    }
}

fn is_supported(workload: &ObjectRef, at: Path<'_>, check: &mut Check<'_>) {
    let is_known = matches!(
        workload.group_and_kind(),
        ("apps", "Deployment" | "StatefulSet" | "ReplicaSet")
            | ("apps.kruise.io", "CloneSet" | "StatefulSet" | "DaemonSet")
    ) || workload.group_and_kind() == ("apps", "DaemonSet")
        && check.config.is_at_least(RolloutsNext);
    if !is_known && check.config.filter_workload_type {
        let ObjectRef {
            api_version, kind, ..
        } = workload;
        let message = format!(
            "Kruise cannot release kind {kind:?} of {api_version:?}; use a Deployment, StatefulSet \
             or ReplicaSet of apps/v1, or a CloneSet, StatefulSet or DaemonSet of apps.kruise.io"
        );
        check.fail(rules::WORKLOAD_SUPPORTED, at, message);
    }
}

fn is_deployment_or_clone_set(workload: &ObjectRef, at: Path<'_>, check: &mut Check<'_>) {
    if !matches!(&*workload.kind, "Deployment" | "CloneSet") {
        let message = format!(
            "Kruise Rollouts 0.1 cannot release kind {:?}; use a Deployment or a CloneSet",
            workload.kind
        );
        check.fail(rules::WORKLOAD_SUPPORTED, at, message);
    }
}

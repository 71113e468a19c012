//! The workload in `spec.template`.

use crd_support::Release;
use crd_support::internal::{Check, Path, checks, pods, selector};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use serde_json::{Value, json};

use super::rules::*;
use crate::shared::workload_checks::{
    TEMPLATE, has_stateful_template, in_place_gate, makes_valid_pods, runs_for_ever,
};
use crate::stateful_set::common::StatefulSetUpdateStrategyType::RollingUpdate;
use crate::united_deployment::v1alpha1::UnitedDeploymentSpec;
use crate::united_deployment::workload::Workload;

pub(super) fn has_one_valid_workload(spec: &UnitedDeploymentSpec, check: &mut Check<'_>) {
    if spec.workloads().count() != 1 {
        let message = "set exactly one of statefulSetTemplate, advancedStatefulSetTemplate, cloneSetTemplate and deploymentTemplate";
        check.fail(ONE_TEMPLATE, TEMPLATE, message);
    }
    for workload in spec.workloads() {
        let (pod, at) = (workload.pod(), Path::root(workload.path()));
        let pod_at = at.field("spec.template");
        match workload {
            Workload::StatefulSet(it) => {
                is_selected_and_unscaled(spec, &it.metadata, it.spec.replicas, at, check);
                let strategy = it.spec.update_strategy.as_ref();
                let strategy = strategy.filter(|it| it.type_.as_deref() == Some("RollingUpdate"));
                has_no_partition(
                    strategy.and_then(|it| it.rolling_update.as_ref()?.partition),
                    at,
                    check,
                );
                has_stateful_template(&spec.selector, pod, STATEFUL_TEMPLATE_CORE, pod_at, check);
            }
            Workload::AdvancedStatefulSet(it) => {
                is_selected_and_unscaled(spec, &it.metadata, it.spec.replicas, at, check);
                let strategy = it.spec.update_strategy.as_ref();
                let strategy = strategy.filter(|it| it.type_ == Some(RollingUpdate));
                has_no_partition(
                    strategy.and_then(|it| it.rolling_update.as_ref()?.partition),
                    at,
                    check,
                );
                has_stateful_template(&spec.selector, pod, STATEFUL_TEMPLATE_CORE, pod_at, check);
            }
            Workload::CloneSet(_) => {}
            Workload::Deployment(it) => {
                is_selected_and_unscaled(spec, &it.metadata, it.spec.replicas, at, check);
                let rule = DEPLOYMENT_TEMPLATE_CORE;
                checks::selects_template(&spec.selector, pod, rule, pod_at, check);
                checks::pod_template(pod, rule, pod_at, check);
                runs_for_ever(pod, rule, rule, pod_at, check);
            }
        }
        can_create_pods(spec, workload, pod_at, check);
        pods_can_be_ready(workload, pod_at, check);
    }
}

fn is_selected_and_unscaled(
    spec: &UnitedDeploymentSpec,
    metadata: &Option<ObjectMeta>,
    replicas: Option<i32>,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let labels = metadata.as_ref().and_then(|it| it.labels.as_ref());
    if selector::matches(&spec.selector, labels) == Some(false) {
        let message =
            "spec.selector does not match these labels; the workload needs them as its pods do";
        check.fail(
            SELECTOR_MATCHES_WORKLOAD,
            at.field("metadata.labels"),
            message,
        );
    }
    if replicas.is_some() {
        let message = "Kruise sets it for each subset; remove it, and use spec.replicas";
        check.fail(TEMPLATE_NO_REPLICAS, at.field("spec.replicas"), message);
    }
}

fn has_no_partition(partition: Option<i32>, at: Path<'_>, check: &mut Check<'_>) {
    if partition.is_some() {
        let message = "Kruise sets it for each subset; remove it, and use spec.updateStrategy.manualUpdate.partitions";
        check.fail(
            TEMPLATE_NO_PARTITION,
            at.field("spec.updateStrategy.rollingUpdate.partition"),
            message,
        );
    }
}

fn can_create_pods(
    spec: &UnitedDeploymentSpec,
    workload: Workload<'_>,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let claims = match workload {
        Workload::StatefulSet(it) => &it.spec.volume_claim_templates,
        Workload::AdvancedStatefulSet(it) => &it.spec.volume_claim_templates,
        Workload::CloneSet(it) => &it.spec.volume_claim_templates,
        // Kruise judges its pods itself.
        Workload::Deployment(_) => return,
    };
    // A patch may supply what the template lacks, such as an image.
    let mut patches = spec.subsets().iter().flat_map(|it| &it.patch);
    if patches.all(|it| it.get("spec").is_none()) {
        makes_valid_pods(workload.pod(), claims, POD_INVALID, at, check);
    }
}

fn pods_can_be_ready(workload: Workload<'_>, at: Path<'_>, check: &mut Check<'_>) {
    if matches!(workload, Workload::StatefulSet(_) | Workload::Deployment(_))
        && let Some(index) = in_place_gate(workload.pod())
    {
        let message = "Kruise sets InPlaceUpdateReady only for its own workloads, so these pods never become ready; remove the gate";
        check.fail(
            NO_IN_PLACE_GATE,
            at.item("spec.readinessGates", index),
            message,
        );
    }
}

pub(super) fn keeps_stateful_specs(
    new: &UnitedDeploymentSpec,
    old: &UnitedDeploymentSpec,
    check: &mut Check<'_>,
) {
    for new in new.workloads() {
        let Some(old) = old.workloads().find(|it| it.path() == new.path()) else {
            continue;
        };
        let at = Path::root(new.path());
        let [new, old] = [new, old].map(|it| fixed_part(it, check.config.kruise_release()));
        for path in checks::changed_fields(&new, &old, at.field("spec"), check) {
            let message = "an update can change only a StatefulSet's template and updateStrategy; keep the old value";
            check.fail(UPDATE_STATEFUL_TEMPLATE, path.as_path(), message);
        }
    }
}

/// The part of a workload's spec that cannot change.
fn fixed_part(workload: Workload<'_>, release: Release) -> Value {
    let mut spec = match workload {
        Workload::StatefulSet(it) => {
            let mut spec = json!(it.spec);
            let claims = spec
                .get_mut("volumeClaimTemplates")
                .and_then(Value::as_array_mut);
            claims
                .into_iter()
                .flatten()
                .for_each(|it| pods::defaults(release).claim(it));
            spec
        }
        Workload::AdvancedStatefulSet(it) => json!(it.spec),
        Workload::CloneSet(_) | Workload::Deployment(_) => Value::Null,
    };
    if let Some(fields) = spec.as_object_mut() {
        fields
            .retain(|name, _| !["replicas", "template", "updateStrategy"].contains(&name.as_str()));
    }
    spec
}

//! The workload in `spec.template`.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_admission::{Check, checks};
use kcrd_core::Lossless;
use kcrd_core::OperatorConfig;
use kcrd_core::Release::KruiseNext;
use kcrd_core::internal::{Path, selector};
use serde_json::{Value, json};

use super::rules::*;
use super::{pods, stateful_set};
use crate::shared::pod_defaults;
use crate::shared::workload_checks::{TEMPLATE, has_stateful_template, runs_for_ever};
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
                let partition = strategy.and_then(|it| it.rolling_update.as_ref()?.partition);
                has_no_partition(partition, at, check);
                has_stateful_template(&spec.selector, pod, STATEFUL_TEMPLATE_CORE, pod_at, check);
                stateful_set::is_valid(&it.spec, at.field("spec"), check);
            }
            Workload::AdvancedStatefulSet(it) => {
                is_selected_and_unscaled(spec, &it.metadata, it.spec.replicas, at, check);
                let strategy = it.spec.update_strategy.as_ref();
                let strategy = strategy.filter(|it| it.type_ == Some(RollingUpdate));
                let partition = strategy.and_then(|it| it.rolling_update.as_ref()?.partition);
                has_no_partition(partition, at, check);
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
        pods::can_start(workload, spec.subsets(), pod_at, check);
    }
}

fn is_selected_and_unscaled(
    spec: &UnitedDeploymentSpec,
    metadata: &Option<Lossless<ObjectMeta>>,
    replicas: Option<i32>,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let labels = metadata.as_ref().and_then(|it| it.labels.as_ref());
    if selector::matches(&spec.selector, labels) == Some(false) {
        let message =
            "spec.selector does not match these labels; the workload needs them as its pods do";
        let at = at.field("metadata.labels");
        check.fail(SELECTOR_MATCHES_WORKLOAD, at, message);
    }
    if replicas.is_some() {
        let message = "Kruise sets it for each subset; remove it, and use spec.replicas";
        check.fail(TEMPLATE_NO_REPLICAS, at.field("spec.replicas"), message);
    }
}

fn has_no_partition(partition: Option<i32>, at: Path<'_>, check: &mut Check<'_>) {
    if partition.is_some() {
        let message = "Kruise sets it for each subset; remove it, and use spec.updateStrategy.manualUpdate.partitions";
        let at = at.field("spec.updateStrategy.rollingUpdate.partition");
        check.fail(TEMPLATE_NO_PARTITION, at, message);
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
        let [new, old] = [new, old].map(|it| fixed_part(it, check.config));
        for path in checks::changed_fields(&new, &old, at.field("spec"), check) {
            let message = "an update can change only a StatefulSet's template and updateStrategy; keep the old value";
            check.fail(UPDATE_STATEFUL_TEMPLATE, path.as_path(), message);
        }
    }
}

/// The part of a workload's spec that cannot change. Whether a claim states its `kind` counts, and
/// only the whole template writes that as it was read.
fn fixed_part(workload: Workload<'_>, config: &OperatorConfig) -> Value {
    let mut template = match workload {
        Workload::StatefulSet(it) => {
            let mut it = it.clone();
            pod_defaults::complete_native(&mut it.spec, config);
            json!(it)
        }
        Workload::AdvancedStatefulSet(it) => json!(it),
        Workload::CloneSet(_) | Workload::Deployment(_) => return Value::Null,
    };
    let mut spec = template["spec"].take();
    if matches!(workload, Workload::StatefulSet(_)) && config.is_at_least(KruiseNext) {
        free_as_in_kubernetes(&mut spec);
    }
    if let Some(fields) = spec.as_object_mut() {
        fields
            .retain(|name, _| !["replicas", "template", "updateStrategy"].contains(&name.as_str()));
    }
    spec
}

/// The next release compares the specs of Kubernetes' own StatefulSet as Kubernetes does.
fn free_as_in_kubernetes(spec: &mut Value) {
    let Some(fields) = spec.as_object_mut() else {
        return;
    };
    for name in [
        "minReadySeconds",
        "ordinals",
        "persistentVolumeClaimRetentionPolicy",
        "selector",
    ] {
        fields.remove(name);
    }
    fields.retain(|name, value| name != "podManagementPolicy" || value != "OrderedReady");
    let claims = fields
        .get_mut("volumeClaimTemplates")
        .and_then(Value::as_array_mut);
    for claim in claims
        .into_iter()
        .flatten()
        .filter_map(Value::as_object_mut)
    {
        claim.retain(|name, _| name != "apiVersion" && name != "kind");
    }
}

mod limits;
mod patches;
mod priority;
mod rules;
mod schedule;
mod subsets;

use kcrd_admission::checks::{self, Target};
use kcrd_admission::{Check, Index, Lookup, Rules, SPEC};
use kcrd_core::internal::each_version;

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use self::rules::*;
use super::v1alpha1::{TargetReference, WorkloadSpreadSpec};
use crate::shared::configuration::lists_workload;
use crate::shared::metadata::keeps_identity;
use crate::shared::target::TARGET;

const BY_TARGET: Index = Index {
    name: "workloadspread.target",
    group: "apps.kruise.io",
    kind: "WorkloadSpread",
    keys: Target::keys,
};

#[each_version(unreleased)]
impl Rules for version::WorkloadSpread {
    fn on_create(&self, check: &mut Check<'_>) {
        let is_on = check.config.workload_spread_gate;
        checks::gate_is_on(is_on, "WorkloadSpread", GATE, check);
        checks::gate_is_on(check.config.pod_webhook_gate, "PodWebhook", GATE, check);
        let target = &self.spec.target_ref;
        target.is_valid([TARGET_REQUIRED, TARGET_GROUP], check);
        target_group_fits_kind(target, check);
        let spec = self.view();
        filter_is_valid(&spec, check);
        subsets::are_valid(&spec.subsets, Self::NODE_FIELDS, check);
        limits::are_valid(&spec, check);
        schedule::is_valid(&spec, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        keeps_identity(&self.metadata, &old.metadata, UPDATE_METADATA, check);
        target_is_unchanged(&self.spec.target_ref, &old.spec.target_ref, check);
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        let target = self.spec.target_ref.seen_from(&self.metadata);
        if target.is_named() && built_in_groups(target.kind).is_empty() {
            let key = "WorkloadSpread_Watch_Custom_Workload_WhiteList";
            let built_in = "a CloneSet, Deployment, ReplicaSet, Job or StatefulSet";
            lists_workload(key, target, built_in, others, TARGET_ALLOWED, check);
        }
        target.is_unclaimed(&self.metadata, &BY_TARGET, others, TARGET_UNIQUE, check);
        target.exists(others, TARGET_EXISTS, check);
        let subsets = &self.view().subsets;
        patches::fit_workload(subsets, target, others, check);
        priority::preempts_as_before(subsets, target, others, check);
    }
}

/// The groups in which Kruise knows a kind without being told.
fn built_in_groups(kind: &str) -> &'static [&'static str] {
    match kind {
        "CloneSet" => &["apps.kruise.io"],
        "Deployment" | "ReplicaSet" => &["apps"],
        "Job" => &["batch"],
        "StatefulSet" => &["apps", "apps.kruise.io"],
        _ => &[],
    }
}

fn target_group_fits_kind(target: &TargetReference, check: &mut Check<'_>) {
    let (api_version, kind) = (&target.api_version, &target.kind);
    let groups = built_in_groups(kind);
    let is_foreign = checks::api_group(api_version).is_some_and(|it| !groups.contains(&it));
    if is_foreign && !groups.is_empty() && !api_version.is_empty() {
        let groups = groups.join(" or ");
        let message = format!("{api_version:?} has no {kind}; use GROUP/VERSION with {groups}");
        check.fail(TARGET_GROUP, TARGET.field("apiVersion"), message);
    }
}

fn filter_is_valid(spec: &WorkloadSpreadSpec, check: &mut Check<'_>) {
    let filter = spec.target_filter.as_ref();
    if let Some(selector) = filter.and_then(|it| it.selector.as_ref()) {
        let at = SPEC.field("targetFilter.selector");
        checks::selector(selector, TARGET_FILTER_VALID, at, check);
    }
}

fn target_is_unchanged(new: &TargetReference, old: &TargetReference, check: &mut Check<'_>) {
    fn identity(target: &TargetReference) -> [&str; 3] {
        let group = checks::api_group(&target.api_version).unwrap_or_default();
        [group, &target.kind, &target.name]
    }
    if identity(new) != identity(old) {
        let message = "only its version may change; make a new WorkloadSpread for another workload";
        check.fail(UPDATE_TARGET_IMMUTABLE, TARGET, message);
    }
}

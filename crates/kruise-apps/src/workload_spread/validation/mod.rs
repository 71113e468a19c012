mod limits;
mod rules;
mod schedule;
mod subsets;

use crd_support::internal::{Check, Path, Rules, SPEC, checks};

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use self::rules::{
    GATE, TARGET_FILTER_VALID, TARGET_GROUP, TARGET_REQUIRED, UPDATE_METADATA,
    UPDATE_TARGET_IMMUTABLE,
};
use super::v1alpha1::{TargetReference, WorkloadSpread, WorkloadSpreadSpec};
use crate::shared::metadata::keeps_identity;

const TARGET: Path<'static> = Path::root("spec.targetRef");

impl Rules for WorkloadSpread {
    fn on_create(&self, check: &mut Check<'_>) {
        let is_on = check.config.workload_spread_gate;
        checks::gate_is_on(is_on, "WorkloadSpread", GATE, check);
        target_is_valid(&self.spec.target_ref, check);
        target_group_fits_kind(&self.spec.target_ref, check);
        filter_is_valid(&self.spec, check);
        subsets::are_valid(&self.spec.subsets, check);
        limits::are_valid(&self.spec, check);
        schedule::is_valid(&self.spec, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        keeps_identity(&self.metadata, &old.metadata, UPDATE_METADATA, check);
        target_is_unchanged(&self.spec.target_ref, &old.spec.target_ref, check);
    }
}

fn target_is_valid(target: &TargetReference, check: &mut Check<'_>) {
    let values = [&*target.api_version, &target.kind, &target.name];
    checks::complete_target(values, TARGET_REQUIRED, TARGET, check);
    let at = TARGET.field("apiVersion");
    checks::api_version(&target.api_version, TARGET_GROUP, at, check);
}

fn target_group_fits_kind(target: &TargetReference, check: &mut Check<'_>) {
    let (api_version, kind) = (&target.api_version, &target.kind);
    let groups: &[&str] = match kind.as_str() {
        "CloneSet" => &["apps.kruise.io"],
        "Deployment" | "ReplicaSet" => &["apps"],
        "Job" => &["batch"],
        "StatefulSet" => &["apps", "apps.kruise.io"],
        _ => return,
    };
    let is_foreign = checks::api_group(api_version).is_some_and(|it| !groups.contains(&it));
    if is_foreign && !api_version.is_empty() {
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

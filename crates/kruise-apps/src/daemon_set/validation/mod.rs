mod rules;
mod strategy;

use k8s_openapi::api::core::v1::PodTemplateSpec;
use kcrd_admission::checks::{self, Name, items};
use kcrd_admission::{Check, Rules, SPEC};
use kcrd_core::internal::each_version;

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use self::rules::*;
use crate::shared::metadata::keeps_identity;
use crate::shared::own_keys;
use crate::shared::workload_checks::{TEMPLATE, is_unchanged, runs_for_ever};

#[each_version]
impl Rules for version::DaemonSet {
    fn on_create(&self, check: &mut Check<'_>) {
        checks::metadata(&self.metadata, Name::DnsSubdomain, METADATA, check);
        self.has_valid_spec(check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        keeps_identity(&self.metadata, &old.metadata, UPDATE_METADATA, check);
        self.has_valid_spec(check);
        let (rule, at) = (UPDATE_SELECTOR_IMMUTABLE, SPEC.field("selector"));
        is_unchanged(&self.spec.selector, &old.spec.selector, rule, at, check);
    }
}

#[each_version]
impl version::DaemonSet {
    fn has_valid_spec(&self, check: &mut Check<'_>) {
        let (spec, selector, pod) = (&self.spec, &self.spec.selector, &self.spec.template);
        checks::nonempty_selector(selector, SELECTOR_VALID, SPEC.field("selector"), check);
        checks::selects_template(selector, pod, SELECTOR_MATCHES_TEMPLATE, TEMPLATE, check);
        checks::pod_template(pod, TEMPLATE_CORE, TEMPLATE, check);
        runs_for_ever(pod, RESTART_POLICY, NO_ACTIVE_DEADLINE, TEMPLATE, check);
        disks_are_read_only(pod, check);
        let set = ("DaemonSet", &self.metadata);
        own_keys::take_effect(set, pod, KEY_IGNORED, TEMPLATE, check);
        let (rule, at) = (MIN_READY_SECONDS_NONNEGATIVE, SPEC.field("minReadySeconds"));
        checks::at_least(spec.min_ready_seconds, 0, rule, at, check);
        let (limit, at) = (
            spec.revision_history_limit,
            SPEC.field("revisionHistoryLimit"),
        );
        checks::at_least(limit, 0, REVISION_HISTORY_NONNEGATIVE, at, check);
        let hooks = spec.lifecycle.as_ref();
        if hooks.is_some_and(|it| it.in_place_update.is_some()) {
            let at = SPEC.field("lifecycle.inPlaceUpdate");
            let message = "a DaemonSet does not support this hook; remove it";
            check.fail(NO_IN_PLACE_HOOK, at, message);
        }
        if hooks.is_some_and(|it| it.pre_normal.is_some()) {
            let message = "a DaemonSet's controller never reads this hook, so no pod waits for it; use a readiness gate";
            check.fail(HOOK_IGNORED, SPEC.field("lifecycle.preNormal"), message);
        }
        strategy::is_valid(spec.update_strategy.as_ref(), check);
    }
}

fn disks_are_read_only(template: &PodTemplateSpec, check: &mut Check<'_>) {
    for (index, volume) in template.spec.iter().flat_map(|it| items(&it.volumes)) {
        let disk = volume.gce_persistent_disk.as_ref();
        if disk.is_some_and(|it| it.read_only != Some(true)) {
            let at = TEMPLATE.item("spec.volumes", index);
            let message = "several nodes cannot write to one disk; set it to true";
            let at = at.field("gcePersistentDisk.readOnly");
            check.fail(DISKS_READ_ONLY, at, message);
        }
    }
}

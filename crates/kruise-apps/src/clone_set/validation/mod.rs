mod rules;
mod strategy;
#[cfg(feature = "unreleased")]
mod v1beta1;

use kcrd_admission::checks::{self, Name};
use kcrd_admission::{Check, Rule, Rules, SPEC};
use kcrd_core::internal::each_version;

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use self::rules::*;
use super::v1alpha1::{CloneSet, CloneSetSpec};
use crate::shared::metadata::name_fits_revision_label;
use crate::shared::own_keys;
use crate::shared::workload_checks::{
    TEMPLATE, changes_in_place, has_valid_selector, is_unchanged, makes_valid_claims, runs_for_ever,
};

const POLICIES: &[&str] = &["ReCreate", "InPlaceIfPossible", "InPlaceOnly"];

impl Rules for CloneSet {
    fn on_create(&self, check: &mut Check<'_>) {
        self.is_valid(check);
        let type_ = self.spec.pod_update_policy();
        let at = SPEC.field("updateStrategy.type");
        checks::one_of(type_, POLICIES, UPDATE_TYPE, at, check);
        deadline_leaves_time(&self.spec, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        self.keeps_its_identity(old, check);
        self.spec
            .changes_in_place(&old.spec, UPDATE_IN_PLACE_ONLY, check);
    }
}

#[each_version(unreleased)]
impl version::CloneSet {
    fn is_valid(&self, check: &mut Check<'_>) {
        let spec = &self.spec;
        checks::metadata(&self.metadata, Name::DnsSubdomain, METADATA, check);
        checks::finalizer_domains(&self.metadata, METADATA, check);
        if !check.config.clone_set_short_hash_gate {
            name_fits_revision_label(&self.metadata, NAME_FITS_LABEL, check);
        }
        let at = SPEC.field("replicas");
        checks::at_least(spec.replicas, 0, REPLICAS_NONNEGATIVE, at, check);
        has_valid_selector(&spec.selector, SELECTOR_REQUIRED, SELECTOR_VALID, check);
        spec.has_valid_template(check);
        let set = ("CloneSet", &self.metadata);
        own_keys::take_effect(set, &spec.template, KEY_IGNORED, TEMPLATE, check);
        deletes_each_pod_once(spec.pods_to_delete(), check);
        spec.has_valid_rolling_update(check);
    }

    fn keeps_its_identity(&self, old: &Self, check: &mut Check<'_>) {
        checks::metadata_update(&self.metadata, &old.metadata, UPDATE_METADATA, check);
        let (rule, at) = (UPDATE_SELECTOR_IMMUTABLE, SPEC.field("selector"));
        is_unchanged(&self.spec.selector, &old.spec.selector, rule, at, check);
    }
}

#[each_version(unreleased)]
impl version::CloneSetSpec {
    fn has_valid_template(&self, check: &mut Check<'_>) {
        let (selector, pod) = (&self.selector, &self.template);
        let claims = self.volume_claim_templates.as_deref().unwrap_or_default();
        checks::selects_template(selector, pod, SELECTOR_MATCHES_TEMPLATE, TEMPLATE, check);
        checks::pod_template_with_claims(pod, claims, TEMPLATE_CORE, check);
        runs_for_ever(pod, RESTART_POLICY, NO_ACTIVE_DEADLINE, TEMPLATE, check);
        makes_valid_claims(&self.volume_claim_templates, CLAIM_INCOMPLETE, check);
    }

    fn changes_in_place(&self, old: &Self, rule: Rule, check: &mut Check<'_>) {
        if self.is_in_place_only() {
            let templates = [&*self.template, &*old.template];
            let defaults = [!check.config.template_no_defaults_gate; 2];
            changes_in_place(templates, defaults, &["image"], rule, check);
        }
    }
}

fn deletes_each_pod_once(names: &[String], check: &mut Check<'_>) {
    for (index, name) in checks::repeats(names) {
        let at = SPEC.item("scaleStrategy.podsToDelete", index);
        let message = format!("{name:?} is listed already; remove one");
        check.fail(PODS_TO_DELETE_UNIQUE, at, message);
    }
}

fn deadline_leaves_time(spec: &CloneSetSpec, check: &mut Check<'_>) {
    let (deadline, at) = (
        spec.progress_deadline_seconds,
        SPEC.field("progressDeadlineSeconds"),
    );
    checks::at_least(deadline, 0, PROGRESS_DEADLINE_NONNEGATIVE, at, check);
    let min_ready = spec.min_ready_seconds.unwrap_or(0);
    if deadline.is_some_and(|it| it != i32::MAX && it <= min_ready) {
        let message = format!(
            "no update could finish in time; use more than minReadySeconds, which is {min_ready}"
        );
        check.fail(PROGRESS_DEADLINE_EXCEEDS_MIN_READY, at, message);
    }
}

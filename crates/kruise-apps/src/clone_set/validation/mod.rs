mod rules;

use crd_support::Rule;
use crd_support::internal::checks::{self, Name};
use crd_support::internal::percent::quoted;
use crd_support::internal::{Check, Path, Rules, SPEC};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use self::rules::*;
use super::v1alpha1::{CloneSet, CloneSetSpec, CloneSetUpdateStrategy};
use crate::shared::metadata::finalizers_have_domains;
use crate::shared::partition::scaled_up;
use crate::shared::validation::{priority_strategy, scatter_strategy};
use crate::shared::workload_checks::{
    TEMPLATE, changes_in_place, has_valid_selector, is_unchanged, makes_valid_claims, runs_for_ever,
};

const STRATEGY: Path<'static> = Path::root("spec.updateStrategy");

impl Rules for CloneSet {
    fn on_create(&self, check: &mut Check<'_>) {
        let spec = &self.spec;
        checks::metadata(&self.metadata, Name::DnsSubdomain, METADATA, check);
        finalizers_have_domains(&self.metadata, METADATA, check);
        let at = SPEC.field("replicas");
        checks::at_least(spec.replicas, 0, REPLICAS_NONNEGATIVE, at, check);
        has_valid_selector(&spec.selector, SELECTOR_REQUIRED, SELECTOR_VALID, check);
        has_valid_template(spec, check);
        deletes_each_pod_once(spec, check);
        if let Some(strategy) = &spec.update_strategy {
            has_valid_type_and_order(strategy, check);
            has_valid_partition(spec, strategy, check);
            can_replace_a_pod(spec, strategy, check);
        }
        deadline_leaves_time(spec, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        checks::metadata_update(&self.metadata, &old.metadata, UPDATE_METADATA, check);
        let (new, old) = (&self.spec, &old.spec);
        let at = SPEC.field("selector");
        is_unchanged(
            &new.selector,
            &old.selector,
            UPDATE_SELECTOR_IMMUTABLE,
            at,
            check,
        );
        if new.is_in_place_only() {
            changes_in_place(
                &new.template,
                &old.template,
                &["image"],
                UPDATE_IN_PLACE_ONLY,
                check,
            );
        }
    }
}

fn has_valid_template(spec: &CloneSetSpec, check: &mut Check<'_>) {
    let template = &spec.template;
    let claims = spec.volume_claim_templates.as_deref().unwrap_or_default();
    checks::selects_template(
        &spec.selector,
        template,
        SELECTOR_MATCHES_TEMPLATE,
        TEMPLATE,
        check,
    );
    checks::pod_template_with_claims(template, claims, TEMPLATE_CORE, check);
    runs_for_ever(
        template,
        RESTART_POLICY,
        NO_ACTIVE_DEADLINE,
        TEMPLATE,
        check,
    );
    makes_valid_claims(&spec.volume_claim_templates, CLAIM_INCOMPLETE, check);
}

fn deletes_each_pod_once(spec: &CloneSetSpec, check: &mut Check<'_>) {
    let names = spec
        .scale_strategy
        .iter()
        .flat_map(|it| &it.pods_to_delete)
        .flatten();
    for (index, name) in checks::repeats(names) {
        let at = SPEC.item("scaleStrategy.podsToDelete", index);
        check.fail(
            PODS_TO_DELETE_UNIQUE,
            at,
            format!("{name:?} is listed already; remove one"),
        );
    }
}

fn has_valid_type_and_order(strategy: &CloneSetUpdateStrategy, check: &mut Check<'_>) {
    let types = ["ReCreate", "InPlaceIfPossible", "InPlaceOnly"];
    checks::one_of(
        strategy.type_.as_ref(),
        &types,
        UPDATE_TYPE,
        STRATEGY.field("type"),
        check,
    );
    if let Some(priority) = &strategy.priority_strategy {
        priority_strategy(
            priority,
            PRIORITY_STRATEGY,
            STRATEGY.field("priorityStrategy"),
            check,
        );
    }
    if let Some(terms) = &strategy.scatter_strategy {
        scatter_strategy(
            terms,
            SCATTER_STRATEGY,
            STRATEGY.field("scatterStrategy"),
            check,
        );
    }
}

fn has_valid_partition(
    spec: &CloneSetSpec,
    strategy: &CloneSetUpdateStrategy,
    check: &mut Check<'_>,
) {
    let at = STRATEGY.field("partition");
    let held = pods(&strategy.partition, spec, PARTITION_VALID, at, check);
    if held < 0 {
        check.fail(
            PARTITION_VALID,
            at,
            format!("it comes to {held} pods; use 0 or more"),
        );
    }
}

fn can_replace_a_pod(
    spec: &CloneSetSpec,
    strategy: &CloneSetUpdateStrategy,
    check: &mut Check<'_>,
) {
    let (unavailable_at, surge_at) = (STRATEGY.field("maxUnavailable"), STRATEGY.field("maxSurge"));
    let unavailable = pods(
        &strategy.max_unavailable,
        spec,
        MAX_UNAVAILABLE_VALID,
        unavailable_at,
        check,
    );
    let surge = pods(&strategy.max_surge, spec, MAX_SURGE_VALID, surge_at, check);
    if surge > 0 && spec.is_in_place_only() {
        let message = "InPlaceOnly makes no extra pods; use 0, or the type InPlaceIfPossible";
        check.fail(IN_PLACE_ONLY_NO_SURGE, surge_at, message);
    }
    if spec.desired() > 0 && unavailable < 1 && surge < 1 {
        let message =
            "no pod could ever be updated; raise maxUnavailable or maxSurge to at least 1";
        check.fail(UNAVAILABLE_OR_SURGE, unavailable_at, message);
    }
}

/// The pods that a count or a percentage stands for. Any other string fails `rule`, and is 0.
fn pods(
    value: &Option<IntOrString>,
    spec: &CloneSetSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) -> i32 {
    let Some(value) = value else { return 0 };
    scaled_up(value, spec.desired()).unwrap_or_else(|| {
        let advice = "use an unquoted integer, or a percentage such as \"25%\"";
        check.fail(
            rule,
            at,
            format!("{} is not valid; {advice}", quoted(value)),
        );
        0
    })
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

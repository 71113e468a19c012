use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::checks::items;
use kcrd_admission::{Check, Lookup, Rules};
use kcrd_core::Release::RolloutsV0_6_2;
use kcrd_core::internal::{Path, percent};

use super::among::check_among;
use super::extras;
use super::steps::{check_replicas, check_steps, is_routed};
use super::traffic::check_routings;
use super::update::{is_frozen, keeps_routings, keeps_workload, refuse};
use super::{rules, workload::check_workload};
use crate::keys::ROLLOUT_TRAFFIC_ROUTING_ANNOTATION;
use crate::rollout::v1beta1::{CanaryStep, Rollout, RolloutStrategy};
use crate::rollout::view::View;
use crate::shared::lookup::annotation;
use crate::shared::validation::{is_readable, match_names_differ, modifier_names_differ};

const WORKLOAD: Path<'static> = Path::root("spec.workloadRef");
const STRATEGY: Path<'static> = Path::root("spec.strategy");

impl Rules for Rollout {
    fn on_create(&self, check: &mut Check<'_>) {
        check_workload(&self.spec.workload_ref, WORKLOAD, check);
        blue_green_suits_workload(self, check);
        if !has_one_strategy(&self.spec.strategy, check) {
            return;
        }
        let view = self.view();
        let at = Path::root(view.strategy_path());
        for (index, step) in self.steps().iter().enumerate() {
            check_step(step, &view, at.item("steps", index), check);
        }
        check_steps(&view, at.field("steps"), check);
        super::limits::steps_are_within_limits(self.steps(), at.field("steps"), check);
        check_routings(self.traffic_routings().unwrap_or_default(), at, check);
        routing_ref_is_annotated(self, at, check);
        let canary = self.spec.strategy.canary.as_ref();
        let patch = canary.and_then(|it| it.patch_pod_template_metadata.as_ref());
        extras::can_be_made(&view, patch, check);
        if self.declared_style() != view.style {
            let message = "only a Deployment of apps/v1 gets an extra workload, so this one is released in the partition style; remove it";
            let at = at.field("enableExtraWorkloadForCanary");
            check.fail(rules::FIELD_IGNORED, at, message);
        }
        if let Some(threshold) = canary.and_then(|it| it.failure_threshold.as_ref()) {
            let at = at.field("failureThreshold");
            is_readable(threshold, rules::FAILURE_THRESHOLD, at, check);
        }
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        check_among(&self.view(), others, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        let (view, old_view) = (self.view(), old.view());
        if !is_frozen(&old_view) {
            return;
        }
        let at = Path::root(view.strategy_path());
        keeps_workload(&view, &old_view, WORKLOAD, check);
        keeps_routings(
            [self, old].map(|it| it.traffic_routings().map(<[_]>::to_vec)),
            at,
            check,
        );
        if self.declared_style() != old.declared_style() {
            let what = format!("the style, now {},", old.declared_style());
            refuse(&what, rules::UPDATE_STYLE, STRATEGY, check);
        }
        if self.steps().len() != old.steps().len() {
            let what = format!("the number of steps, now {},", old.steps().len());
            refuse(&what, rules::UPDATE_STEP_COUNT, at.field("steps"), check);
        }
    }
}

fn blue_green_suits_workload(rollout: &Rollout, check: &mut Check<'_>) {
    let workload = rollout.spec.workload_ref.group_and_kind();
    let suits = matches!(
        workload,
        ("apps", "Deployment") | ("apps.kruise.io", "CloneSet")
    );
    if rollout.spec.strategy.blue_green.is_some() && !suits {
        let message = "blueGreen works only on a Deployment or a CloneSet; use the strategy canary";
        check.fail(rules::BLUE_GREEN_WORKLOAD, WORKLOAD, message);
    }
}

fn has_one_strategy(strategy: &RolloutStrategy, check: &mut Check<'_>) -> bool {
    let (rule, message) = match (&strategy.canary, &strategy.blue_green) {
        (None, _) if !check.config.is_at_least(RolloutsV0_6_2) => (
            rules::STRATEGY_REQUIRED,
            "there is no canary strategy, the only one of Kruise Rollouts 0.5; add it",
        ),
        (None, None) => (
            rules::STRATEGY_REQUIRED,
            "there is no strategy; add canary or blueGreen",
        ),
        (Some(_), Some(_)) => (
            rules::STRATEGY_EXCLUSIVE,
            "canary and blueGreen are both set; keep one",
        ),
        _ => return true,
    };
    check.fail(rule, STRATEGY, message);
    false
}

fn check_step(step: &CanaryStep, view: &View<'_>, at: Path<'_>, check: &mut Check<'_>) {
    let routing = &step.routing;
    let has_matches = items(&routing.matches).next().is_some();
    match &step.replicas {
        Some(replicas) => {
            let routes_traffic = routing.traffic.is_some() || has_matches;
            check_replicas(replicas, routes_traffic, view, at.field("replicas"), check);
        }
        None => {
            let message = "the step does not say how many pods; add a count or a percentage";
            check.fail(rules::STEP_REPLICAS_REQUIRED, at.field("replicas"), message);
        }
    }
    if let Some(traffic) = &routing.traffic {
        if view.routing.is_some() || check.config.is_at_least(RolloutsV0_6_2) {
            traffic_is_in_range(traffic, view, at.field("traffic"), check);
        }
        // A v1alpha1 weight that only counts pods is stored as both fields.
        if !matches!(&step.replicas, Some(IntOrString::String(it)) if it == traffic) {
            is_routed(view, at.field("traffic"), check);
        }
    }
    if has_matches {
        is_routed(view, at.field("matches"), check);
    }
    if check.config.is_at_least(RolloutsV0_6_2) {
        for (index, route) in items(&routing.matches) {
            match_names_differ(route, rules::NAMES_UNIQUE, at.item("matches", index), check);
        }
    }
    let modifier = routing.request_header_modifier.as_deref();
    modifier_names_differ(modifier, rules::NAMES_UNIQUE, at, check);
}

fn traffic_is_in_range(traffic: &str, view: &View<'_>, at: Path<'_>, check: &mut Check<'_>) {
    let least = if view.is_blue_green() { 0 } else { 1 };
    if percent::parse(traffic).is_none_or(|it| !(least..=100).contains(&it)) {
        let message =
            format!("{traffic:?} is out of range; use a percentage from {least}% to 100%");
        check.fail(rules::STEP_TRAFFIC_RANGE, at, message);
    }
}

fn routing_ref_is_annotated(rollout: &Rollout, at: Path<'_>, check: &mut Check<'_>) {
    let RolloutStrategy {
        canary, blue_green, ..
    } = &rollout.spec.strategy;
    let canary = canary.iter().flat_map(|it| &it.traffic_routing_ref);
    let names = canary.chain(blue_green.iter().flat_map(|it| &it.traffic_routing_ref));
    let annotated = annotation(&rollout.metadata, ROLLOUT_TRAFFIC_ROUTING_ANNOTATION);
    for name in names.filter(|it| !it.is_empty() && annotated != Some(it.as_str())) {
        let message = format!(
            "the controller does not read this field; set the annotation \
             {ROLLOUT_TRAFFIC_ROUTING_ANNOTATION} to {name:?}"
        );
        let at = at.field("trafficRoutingRef");
        check.fail(rules::TRAFFIC_ROUTING_REF, at, message);
    }
}

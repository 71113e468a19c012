use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::checks::items;
use kcrd_admission::{Check, Lookup, Rules, SPEC};
use kcrd_core::Convert;
use kcrd_core::Release::{RolloutsV0_5_5, RolloutsV0_6_2};
use kcrd_core::internal::{Path, is_unset};

use super::among::check_among;
use super::steps::{check_replicas, check_steps, is_routed};
use super::traffic::check_routings;
use super::update::{is_frozen, keeps_routings, keeps_workload, refuse};
use super::{extras, first_release};
use super::{rules, workload::check_workload};
use crate::keys::ROLLOUT_STYLE_ANNOTATION;
use crate::rollout::v1alpha1::{CanaryStep, Rollout};
use crate::rollout::v1beta1;
use crate::rollout::view::View;
use crate::shared::lookup::annotation;
use crate::shared::types::RollingStyleType;
use crate::shared::v1beta1::TrafficRoutingRef;
use crate::shared::validation::{is_readable, modifier_names_differ, weight_is_a_share};

const ANNOTATIONS: Path<'static> = Path::root("metadata.annotations");
const WORKLOAD: Path<'static> = Path::root("spec.objectRef.workloadRef");
const CANARY: Path<'static> = Path::root("spec.strategy.canary");

impl Rules for Rollout {
    fn on_create(&self, check: &mut Check<'_>) {
        match &self.spec.object_ref.workload_ref {
            Some(workload) => check_workload(workload, WORKLOAD, check),
            None => {
                let message = "there is no workload; give its apiVersion, kind and name";
                check.fail(rules::WORKLOAD_REQUIRED, WORKLOAD, message);
            }
        }
        style_is_known(self, check);
        fields_are_stored(self, check);
        let Some(canary) = &self.spec.strategy.canary else {
            let message = "there is no strategy; add canary with its steps";
            return check.fail(rules::CANARY_REQUIRED, CANARY, message);
        };
        let view = self.view();
        for (index, step) in items(&canary.steps) {
            check_step(step, &view, CANARY.item("steps", index), check);
        }
        weights_never_fall(self, check);
        check_steps(&view, CANARY.field("steps"), check);
        check_routings(&routings(self).unwrap_or_default(), CANARY, check);
        if let Some(threshold) = &canary.failure_threshold {
            let at = CANARY.field("failureThreshold");
            is_readable(threshold, rules::FAILURE_THRESHOLD, at, check);
        }
        extras::can_be_made(&view, canary.patch_pod_template_metadata.as_ref(), check);
        first_release::check_strategy(canary, CANARY, check);
        if check.errors() == 0 {
            operator_can_write(self, &view, check);
        }
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        check_among(&self.view(), others, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        let old_view = old.view();
        if is_frozen(&old_view) {
            keeps_workload(&self.view(), &old_view, WORKLOAD, check);
            keeps_routings([routings(self), stored_routings(old, check)], CANARY, check);
            keeps_style(self, old, check);
        }
    }
}

fn routings(rollout: &Rollout) -> Option<Vec<TrafficRoutingRef>> {
    Some(
        rollout
            .traffic_routings()?
            .iter()
            .map(|it| it.to_v1beta1())
            .collect(),
    )
}

/// The list as it reads back from v1beta1, in which it is stored since 0.5.
fn stored_routings(rollout: &Rollout, check: &Check<'_>) -> Option<Vec<TrafficRoutingRef>> {
    let mut list = routings(rollout)?;
    if !check.config.is_at_least(RolloutsV0_5_5) {
        return Some(list);
    }
    for routing in &mut list {
        routing.custom_network_refs.take_if(|it| it.is_empty());
        if routing.grace_period_seconds == Some(0) && check.config.is_at_least(RolloutsV0_6_2) {
            routing.grace_period_seconds = Some(3);
        }
    }
    Some(list).filter(|it| !it.is_empty())
}

/// The controller adds its finalizer through v1beta1, whose webhook then judges the whole Rollout.
fn operator_can_write(rollout: &Rollout, view: &View<'_>, check: &mut Check<'_>) {
    // Converting costs more than all other rules, so it is left to the Rollouts that it can refuse.
    let Some(hang) = view.unwritable() else {
        return;
    };
    let Ok(stored) = Convert::<v1beta1::Rollout>::convert(rollout) else {
        return;
    };
    let mut as_stored = Check::new(check.config);
    stored.object.on_create(&mut as_stored);
    if as_stored.errors() > 0 {
        check.fail(rules::NEVER_RECONCILED, hang.field.as_path(), hang.reason);
    }
}

fn annotated_style(rollout: &Rollout) -> Option<String> {
    let style = annotation(&rollout.metadata, ROLLOUT_STYLE_ANNOTATION)?;
    // Go lowers each character to exactly one.
    let lower = |it: char| it.to_lowercase().next().unwrap_or(it);
    Some(style.chars().map(lower).collect())
}

fn style_is_known(rollout: &Rollout, check: &mut Check<'_>) {
    if let Some(style) = annotated_style(rollout).filter(|it| it != "canary" && it != "partition") {
        let message = format!(
            "{ROLLOUT_STYLE_ANNOTATION} cannot be {style:?}; use canary or partition, or v1beta1 \
             for blue-green"
        );
        check.fail(rules::STYLE_ANNOTATION, ANNOTATIONS, message);
    }
}

fn keeps_style(new: &Rollout, old: &Rollout, check: &mut Check<'_>) {
    let (new, old) = (annotated_style(new), annotated_style(old));
    // Only a manifest lacks the annotation: a cluster would have read it back with `canary`.
    let spells_out_default = old.is_none() && new.as_deref() == Some("canary");
    if new != old && !spells_out_default {
        refuse(
            ROLLOUT_STYLE_ANNOTATION,
            rules::UPDATE_STYLE_ANNOTATION,
            ANNOTATIONS,
            check,
        );
    }
}

fn fields_are_stored(rollout: &Rollout, check: &mut Check<'_>) {
    if !is_unset(&rollout.spec.rollout_id) {
        let message = "Kruise drops this field; label the workload rollouts.kruise.io/rollout-id";
        check.fail(rules::FIELD_NOT_STORED, SPEC.field("rolloutID"), message);
    }
    let canary = rollout.spec.strategy.canary.as_ref();
    if canary.is_some_and(|it| it.disable_generate_canary_service == Some(true)) {
        let message = "Kruise drops this field from a v1alpha1 Rollout; write it as v1beta1";
        let at = CANARY.field("disableGenerateCanaryService");
        check.fail(rules::FIELD_NOT_STORED, at, message);
    }
}

fn check_step(step: &CanaryStep, view: &View<'_>, at: Path<'_>, check: &mut Check<'_>) {
    let routing = &step.routing;
    match (&step.replicas, routing.weight) {
        (Some(replicas), weight) => {
            // Unlike in v1beta1, an empty list of matches counts.
            let routes_traffic = weight.is_some() || routing.matches.is_some();
            check_replicas(replicas, routes_traffic, view, at.field("replicas"), check);
            if let Some(weight) = weight {
                weight_is_a_share(weight, rules::STEP_WEIGHT_SHARE, at.field("weight"), check);
                if step.traffic().map(IntOrString::String).as_ref() != Some(replicas) {
                    is_routed(view, at.field("weight"), check);
                }
            }
        }
        (None, Some(weight)) => weight_can_count_pods(weight, view, at.field("weight"), check),
        (None, None) => {
            let message = "the step does not say how many pods; add weight or replicas";
            check.fail(rules::STEP_WEIGHT_OR_REPLICAS, at, message);
        }
    }
    if items(&routing.matches).next().is_some() {
        is_routed(view, at.field("matches"), check);
    }
    let modifier = routing.request_header_modifier.as_deref();
    modifier_names_differ(modifier, rules::NAMES_UNIQUE, at, check);
}

fn weight_can_count_pods(weight: i32, view: &View<'_>, at: Path<'_>, check: &mut Check<'_>) {
    let limit = check.config.partition_percent_limit;
    if view.style == RollingStyleType::Partition && weight > limit {
        let message = format!(
            "a partition-style step cannot have the weight {weight}; use at most {limit}, or write \
             replicas and no weight"
        );
        check.fail(rules::STEP_WEIGHT_PARTITION_LIMIT, at, message);
    }
    if !(1..=100).contains(&weight) {
        let message = format!("{weight} is out of range; use 1 to 100");
        check.fail(rules::STEP_WEIGHT_RANGE, at, message);
    }
}

fn weights_never_fall(rollout: &Rollout, check: &mut Check<'_>) {
    let is_routed = rollout.traffic_routings().is_some_and(|it| !it.is_empty());
    if !is_routed && check.config.is_at_least(RolloutsV0_5_5) {
        return;
    }
    for (index, [first, second]) in rollout.steps().array_windows().enumerate() {
        if let (Some(before), Some(after)) = (first.routing.weight, second.routing.weight)
            && before > after
        {
            let message = format!(
                "the weight falls from {before} in steps[{index}] to {after} in the next; use at \
                 least {before}"
            );
            check.fail(rules::STEPS_WEIGHT_ORDER, CANARY.field("steps"), message);
        }
    }
}

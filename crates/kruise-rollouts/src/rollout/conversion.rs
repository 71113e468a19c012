use kcrd_core::internal::{percent, recast};
use kcrd_core::{ConversionError, Convert, Converted};

use super::common::CanaryStepState;
use super::keys::{ROLLOUT_STYLE_ANNOTATION, ROLLOUT_TRAFFIC_ROUTING_ANNOTATION};
use super::{v1alpha1, v1beta1};
use crate::shared::conversion::{Losses, NOT_IN_V1ALPHA1, REMOVED, workload};
use crate::shared::lookup::annotation;

const CANARY: &str = "spec.strategy.canary";

impl Convert<v1beta1::Rollout> for v1alpha1::Rollout {
    fn convert(&self) -> Result<Converted<v1beta1::Rollout>, ConversionError> {
        let workload_ref = workload(&self.spec.object_ref, "spec.objectRef")?;
        let mut lost = Losses::default();
        let reason = "v1beta1 has no such field; label the workload rollouts.kruise.io/rollout-id";
        lost.field(&self.spec.rollout_id, "spec.rolloutID", reason);

        let mut canary = canary_to_v1beta1(required(&self.spec.strategy.canary)?, &mut lost)?;
        let style = annotation(&self.metadata, ROLLOUT_STYLE_ANNOTATION);
        let is_partition = style.is_some_and(|it| it.eq_ignore_ascii_case("partition"));
        canary.enable_extra_workload_for_canary = (!is_partition).then_some(true);
        canary.traffic_routing_ref =
            annotation(&self.metadata, ROLLOUT_TRAFFIC_ROUTING_ANNOTATION).map(str::to_owned);

        let status = self
            .status
            .as_ref()
            .map(|it| status_to_v1beta1(it, &mut lost));
        let rollout = v1beta1::Rollout {
            metadata: self.metadata.clone(),
            spec: v1beta1::RolloutSpec {
                workload_ref,
                strategy: v1beta1::RolloutStrategy {
                    paused: self.spec.strategy.paused,
                    canary: Some(canary),
                    blue_green: None,
                    unknown: self.spec.strategy.unknown.clone(),
                },
                disabled: self.spec.disabled,
                unknown: self.spec.unknown.clone(),
            },
            status: status.transpose()?,
        };
        Ok(lost.finish(rollout))
    }
}

impl Convert<v1alpha1::Rollout> for v1beta1::Rollout {
    fn convert(&self) -> Result<Converted<v1alpha1::Rollout>, ConversionError> {
        if self.spec.strategy.blue_green.is_some() {
            let reason = "v1alpha1 has no blue-green strategy; keep this Rollout in v1beta1";
            return Err(ConversionError::unconvertible(
                "spec.strategy.blueGreen",
                reason,
            ));
        }
        let canary = required(&self.spec.strategy.canary)?;
        let mut lost = Losses::default();

        let mut metadata = self.metadata.clone();
        let style = match canary.enable_extra_workload_for_canary {
            Some(true) => "canary",
            _ => "partition",
        };
        lost.annotate(&mut metadata, ROLLOUT_STYLE_ANNOTATION, style);
        if let Some(name) = canary
            .traffic_routing_ref
            .as_ref()
            .filter(|it| !it.is_empty())
        {
            lost.annotate(&mut metadata, ROLLOUT_TRAFFIC_ROUTING_ANNOTATION, name);
        }

        let mut spec = v1alpha1::RolloutSpec::default();
        spec.object_ref.workload_ref = Some(self.spec.workload_ref.clone());
        spec.strategy.paused = self.spec.strategy.paused;
        spec.strategy.canary = Some(canary_to_v1alpha1(canary, &mut lost)?);
        spec.disabled = self.spec.disabled;
        spec.unknown = self.spec.unknown.clone();
        spec.strategy.unknown = self.spec.strategy.unknown.clone();

        if let Some(status) = &self.status {
            lost.field(
                &status.current_step_index,
                "status.currentStepIndex",
                NOT_IN_V1ALPHA1,
            );
            lost.field(
                &status.current_step_state,
                "status.currentStepState",
                NOT_IN_V1ALPHA1,
            );
            if status.blue_green_status.is_some() {
                lost.add("status.blueGreenStatus", NOT_IN_V1ALPHA1);
            }
        }
        let status = recast(&self.status)?;
        Ok(lost.finish(v1alpha1::Rollout {
            metadata,
            spec,
            status,
        }))
    }
}

/// Upstream panics without the strategy.
fn required<T>(canary: &Option<T>) -> Result<&T, ConversionError> {
    let reason = "there is no strategy to convert; add canary with its steps";
    canary
        .as_ref()
        .ok_or_else(|| ConversionError::unconvertible(CANARY, reason))
}

fn canary_to_v1beta1(
    from: &v1alpha1::CanaryStrategy,
    lost: &mut Losses,
) -> Result<v1beta1::CanaryStrategy, ConversionError> {
    let mut to: v1beta1::CanaryStrategy = recast(from)?;
    for (from, to) in from
        .steps
        .iter()
        .flatten()
        .zip(to.steps.iter_mut().flatten())
    {
        to.routing.traffic = from.traffic();
        to.replicas = from.effective_replicas();
    }
    for (index, routing) in from.traffic_routings.iter().flatten().enumerate() {
        let path = format!("{CANARY}.trafficRoutings[{index}].type");
        lost.field(&routing.type_, path, REMOVED);
    }
    // The webhook of v1beta1 tells an empty list from an absent one, and Kruise stores none.
    for routing in to.traffic_routings.iter_mut().flatten() {
        routing.custom_network_refs.take_if(|it| it.is_empty());
    }
    let routings = to.traffic_routings.iter_mut().flatten();
    drop_zero_grace(routings.map(|it| &mut it.grace_period_seconds), lost);
    drop_service_flag(&mut to.disable_generate_canary_service, lost);
    Ok(to)
}

fn canary_to_v1alpha1(
    from: &v1beta1::CanaryStrategy,
    lost: &mut Losses,
) -> Result<v1alpha1::CanaryStrategy, ConversionError> {
    let mut to: v1alpha1::CanaryStrategy = recast(from)?;
    let steps = from
        .steps
        .iter()
        .flatten()
        .zip(to.steps.iter_mut().flatten());
    for (index, (from, to)) in steps.enumerate() {
        let step = format!("{CANARY}.steps[{index}]");
        if let Some(traffic) = &from.routing.traffic {
            let weight = percent::parse(traffic).and_then(|it| i32::try_from(it).ok());
            if weight.is_none() {
                let reason = "it is no percentage that a weight can hold, so the weight is 0";
                lost.add(format!("{step}.traffic"), reason);
            }
            to.routing.weight = Some(weight.unwrap_or(0));
        }
        for (index, route) in from.routing.matches.iter().flatten().enumerate() {
            if route.path.is_some() {
                lost.add(format!("{step}.matches[{index}].path"), NOT_IN_V1ALPHA1);
            }
            let path = format!("{step}.matches[{index}].queryParams");
            lost.field(&route.query_params, path, NOT_IN_V1ALPHA1);
        }
    }
    let routings = to.traffic_routings.iter_mut().flatten();
    drop_zero_grace(routings.map(|it| &mut it.grace_period_seconds), lost);
    drop_service_flag(&mut to.disable_generate_canary_service, lost);
    Ok(to)
}

fn drop_zero_grace<'a>(periods: impl Iterator<Item = &'a mut Option<i32>>, lost: &mut Losses) {
    for (index, seconds) in periods.enumerate() {
        if seconds.take_if(|it| *it == 0).is_some() {
            let path = format!("{CANARY}.trafficRoutings[{index}].gracePeriodSeconds");
            lost.add(
                path,
                "Kruise leaves a 0 out, and the CRD's default then makes it 3",
            );
        }
    }
}

fn drop_service_flag(flag: &mut Option<bool>, lost: &mut Losses) {
    let path = format!("{CANARY}.disableGenerateCanaryService");
    lost.field(
        &flag.take(),
        path,
        "Kruise does not copy it, although both versions have it",
    );
}

fn status_to_v1beta1(
    from: &v1alpha1::RolloutStatus,
    lost: &mut Losses,
) -> Result<v1beta1::RolloutStatus, ConversionError> {
    lost.field(&from.stable_revision, "status.stableRevision", REMOVED);
    if let Some(canary) = &from.canary_status {
        lost.field(
            &canary.canary_service,
            "status.canaryStatus.canaryService",
            REMOVED,
        );
        if canary.last_ready_time.is_some() {
            lost.add("status.canaryStatus.lastReadyTime", REMOVED);
        }
    }
    // The CRD requires these two, and upstream leaves them at zero.
    Ok(v1beta1::RolloutStatus {
        current_step_index: Some(0),
        current_step_state: Some(CanaryStepState::default()),
        ..recast(from)?
    })
}

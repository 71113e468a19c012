//! A Rollout of either version and either strategy, as the controller reads it.

use crd_support::HasConditions;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::common::CommonStatus;
use super::keys::ROLLOUT_STYLE_ANNOTATION;
use super::{v1alpha1, v1beta1};
use crate::shared::lookup::annotation;
use crate::shared::types::{
    RollingStyleType, RolloutCondition, RolloutConditionType, RolloutPhase,
};
use crate::shared::v1beta1::ObjectRef;

pub(super) struct View<'a> {
    pub metadata: &'a ObjectMeta,
    pub workload: Option<&'a ObjectRef>,
    /// The style that takes effect on this workload.
    pub style: RollingStyleType,
    pub steps: Vec<Step>,
    pub router: Router,
    /// `spec.strategy.paused`, which the status may not show yet.
    pub is_paused: bool,
    pub phase: Option<&'a RolloutPhase>,
    pub progressing: Option<&'a RolloutCondition>,
    pub succeeded: Option<&'a RolloutCondition>,
    pub position: Option<Position<'a>>,
}

/// A step in v1beta1's terms.
pub(super) struct Step {
    pub replicas: Option<IntOrString>,
    pub traffic: Option<String>,
    pub has_matches: bool,
    pub pause_seconds: Option<i32>,
}

/// What applies the traffic of the steps.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Router {
    None,
    /// An HTTPRoute alone, where matches rule out a weight.
    Gateway,
    Other,
}

/// The status of the strategy.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub common: &'a CommonStatus,
    pub new_pods: i32,
    pub ready_pods: i32,
}

impl View<'_> {
    pub(super) fn is_blue_green(&self) -> bool {
        self.style == RollingStyleType::BlueGreen
    }

    pub(super) fn strategy_path(&self) -> &'static str {
        if self.is_blue_green() {
            "spec.strategy.blueGreen"
        } else {
            "spec.strategy.canary"
        }
    }

    pub(super) fn status_path(&self) -> &'static str {
        if self.is_blue_green() {
            "status.blueGreenStatus"
        } else {
            "status.canaryStatus"
        }
    }
}

impl v1alpha1::Rollout {
    /// The steps; none if there is no strategy.
    pub fn steps(&self) -> &[v1alpha1::CanaryStep] {
        let canary = self.spec.strategy.canary.as_ref();
        canary
            .and_then(|it| it.steps.as_deref())
            .unwrap_or_default()
    }

    /// The style that takes effect: `Canary` for an `apps/v1` Deployment, unless the annotation
    /// `rollouts.kruise.io/rolling-style` asks for another, and else `Partition`.
    pub fn style(&self) -> RollingStyleType {
        let style = annotation(&self.metadata, ROLLOUT_STYLE_ANNOTATION);
        let wants_canary = style.is_none_or(|it| it.eq_ignore_ascii_case("canary"));
        let workload = self.spec.object_ref.workload_ref.as_ref();
        if wants_canary && workload.is_some_and(allows_canary_style) {
            RollingStyleType::Canary
        } else {
            RollingStyleType::Partition
        }
    }

    pub(super) fn traffic_routings(&self) -> Option<&[crate::v1alpha1::TrafficRoutingRef]> {
        self.spec
            .strategy
            .canary
            .as_ref()?
            .traffic_routings
            .as_deref()
    }

    pub(super) fn view(&self) -> View<'_> {
        let step = |step: &v1alpha1::CanaryStep| Step {
            replicas: step.effective_replicas(),
            traffic: step.traffic(),
            has_matches: has_items(&step.routing.matches),
            pause_seconds: step.pause.as_ref().and_then(|it| it.duration),
        };
        let routing = self.traffic_routings().and_then(<[_]>::first);
        let status = self.status.as_ref();
        View {
            metadata: &self.metadata,
            workload: self.spec.object_ref.workload_ref.as_ref(),
            style: self.style(),
            steps: self.steps().iter().map(step).collect(),
            router: Router::of(routing.map(|it| it.to_v1beta1()).as_ref()),
            is_paused: self.spec.strategy.paused == Some(true),
            phase: status.and_then(|it| it.phase.as_ref()),
            progressing: self.condition(RolloutConditionType::Progressing),
            succeeded: self.condition(RolloutConditionType::Succeeded),
            position: status
                .and_then(|it| it.canary_status.as_ref())
                .map(|it| Position {
                    common: &it.common,
                    new_pods: it.canary_replicas,
                    ready_pods: it.canary_ready_replicas,
                }),
        }
    }
}

impl v1beta1::Rollout {
    /// The steps of `blueGreen`, else those of `canary`; none if there is no strategy.
    pub fn steps(&self) -> &[v1beta1::CanaryStep] {
        let steps = match &self.spec.strategy.blue_green {
            Some(blue_green) => blue_green.steps.as_deref(),
            None => self
                .spec
                .strategy
                .canary
                .as_ref()
                .and_then(|it| it.steps.as_deref()),
        };
        steps.unwrap_or_default()
    }

    /// The style that takes effect. `enableExtraWorkloadForCanary` gives `Canary` only for an
    /// `apps/v1` Deployment.
    pub fn style(&self) -> RollingStyleType {
        match self.declared_style() {
            RollingStyleType::Canary if !allows_canary_style(&self.spec.workload_ref) => {
                RollingStyleType::Partition
            }
            style => style,
        }
    }

    pub(super) fn declared_style(&self) -> RollingStyleType {
        let strategy = &self.spec.strategy;
        let canary = strategy.canary.as_ref();
        match canary.and_then(|it| it.enable_extra_workload_for_canary) {
            _ if strategy.blue_green.is_some() => RollingStyleType::BlueGreen,
            Some(true) => RollingStyleType::Canary,
            _ => RollingStyleType::Partition,
        }
    }

    pub(super) fn traffic_routings(&self) -> Option<&[crate::v1beta1::TrafficRoutingRef]> {
        match &self.spec.strategy.blue_green {
            Some(blue_green) => blue_green.traffic_routings.as_deref(),
            None => self
                .spec
                .strategy
                .canary
                .as_ref()?
                .traffic_routings
                .as_deref(),
        }
    }

    pub(super) fn view(&self) -> View<'_> {
        let step = |step: &v1beta1::CanaryStep| Step {
            replicas: step.replicas.clone(),
            traffic: step.routing.traffic.clone(),
            has_matches: has_items(&step.routing.matches),
            pause_seconds: step.pause.as_ref().and_then(|it| it.duration),
        };
        View {
            metadata: &self.metadata,
            workload: Some(&self.spec.workload_ref),
            style: self.style(),
            steps: self.steps().iter().map(step).collect(),
            router: Router::of(self.traffic_routings().and_then(<[_]>::first)),
            is_paused: self.spec.strategy.paused == Some(true),
            phase: self.status.as_ref().and_then(|it| it.phase.as_ref()),
            progressing: self.condition(RolloutConditionType::Progressing),
            succeeded: self.condition(RolloutConditionType::Succeeded),
            position: self.position(),
        }
    }

    /// The other strategy's status may be left over from before a change of strategy.
    fn position(&self) -> Option<Position<'_>> {
        let status = self.status.as_ref()?;
        if self.spec.strategy.blue_green.is_some() {
            return status.blue_green_status.as_ref().map(|it| Position {
                common: &it.common,
                new_pods: it.updated_replicas,
                ready_pods: it.updated_ready_replicas,
            });
        }
        status.canary_status.as_ref().map(|it| Position {
            common: &it.common,
            new_pods: it.canary_replicas,
            ready_pods: it.canary_ready_replicas,
        })
    }
}

impl Router {
    fn of(routing: Option<&crate::v1beta1::TrafficRoutingRef>) -> Self {
        match routing {
            None => Self::None,
            Some(it) if it.ingress.is_none() && !has_items(&it.custom_network_refs) => {
                Self::Gateway
            }
            Some(_) => Self::Other,
        }
    }
}

fn allows_canary_style(workload: &ObjectRef) -> bool {
    workload.api_version == "apps/v1" && workload.kind == "Deployment"
}

fn has_items<T>(list: &Option<Vec<T>>) -> bool {
    list.as_ref().is_some_and(|it| !it.is_empty())
}

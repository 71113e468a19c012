//! A Rollout of either version and either strategy, as the controller reads it.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::HasConditions;
use kcrd_core::internal::{FieldPath, Path, Root, each_version, percent};

use super::common::CommonStatus;
use super::keys::ROLLOUT_STYLE_ANNOTATION;
use super::{v1alpha1, v1beta1};
use crate::shared::gateway::{HTTPHeaderFilter, HTTPHeaderMatch};
use crate::shared::lookup::annotation;
use crate::shared::routing::Routing;
use crate::shared::types::{
    RollingStyleType, RolloutCondition, RolloutConditionType, RolloutPhase,
};
use crate::shared::v1beta1::ObjectRef;

pub(super) struct View<'a> {
    pub is_v1alpha1: bool,
    pub metadata: &'a ObjectMeta,
    pub workload: Option<&'a ObjectRef>,
    /// The style that takes effect on this workload.
    pub style: RollingStyleType,
    pub steps: Vec<Step<'a>>,
    /// The first of `trafficRoutings`, which alone the controller reads.
    pub routing: Option<Routing<'a>>,
    /// `disableGenerateCanaryService`, as it is stored.
    pub shares_service: bool,
    /// `spec.strategy.paused`, which the status may not show yet.
    pub is_paused: bool,
    /// `None` without a status.
    pub observed_generation: Option<i64>,
    pub phase: Option<&'a RolloutPhase>,
    pub message: &'a str,
    pub progressing: Option<&'a RolloutCondition>,
    pub succeeded: Option<&'a RolloutCondition>,
    pub position: Option<Position<'a>>,
}

/// A step in v1beta1's terms.
pub(super) struct Step<'a> {
    pub replicas: Option<IntOrString>,
    pub traffic: Option<String>,
    pub matches: Vec<Match<'a>>,
    pub modifier: Option<&'a HTTPHeaderFilter>,
    pub pause_seconds: Option<i32>,
}

/// What one of a step's `matches` tests.
pub(super) struct Match<'a> {
    pub headers: &'a [HTTPHeaderMatch],
    pub query_params: usize,
    #[cfg_attr(not(feature = "validate"), expect(dead_code))]
    pub has_path: bool,
}

/// The status of the strategy.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub common: &'a CommonStatus,
    /// The revision that is being released.
    pub revision: &'a str,
    pub new_pods: i32,
    pub ready_pods: i32,
}

impl Step<'_> {
    /// The share of traffic, if it is one from 0% to 100%.
    pub(super) fn weight(&self) -> Option<u8> {
        let weight = u8::try_from(percent::parse(self.traffic.as_ref()?)?);
        weight.ok().filter(|it| *it <= 100)
    }

    /// Whether the weight may be there only for the pods: one of v1alpha1 is stored as both fields.
    #[cfg(feature = "validate")]
    pub(super) fn weight_counts_pods(&self) -> bool {
        matches!(&self.replicas, Some(IntOrString::String(it)) if Some(it) == self.traffic.as_ref())
    }

    /// Any other step removes the split of traffic.
    pub(super) fn routes_traffic(&self) -> bool {
        self.traffic.is_some() || !self.matches.is_empty()
    }
}

impl View<'_> {
    pub(super) fn workload_path(&self) -> &'static str {
        if self.is_v1alpha1 {
            "spec.objectRef.workloadRef"
        } else {
            "spec.workloadRef"
        }
    }

    pub(super) fn routing_path(&self) -> FieldPath {
        Path::root(self.strategy_path())
            .item("trafficRoutings", 0)
            .into()
    }

    pub(super) fn step_path(&self, index: usize) -> FieldPath {
        Path::root(self.strategy_path()).item("steps", index).into()
    }

    pub(super) fn traffic_field(&self) -> &'static str {
        if self.is_v1alpha1 {
            "weight"
        } else {
            "traffic"
        }
    }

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

#[each_version]
impl version::Rollout {
    pub(super) fn view(&self) -> View<'_> {
        let routing = self.traffic_routings().and_then(<[_]>::first);
        let status = self.status.as_ref();
        View {
            is_v1alpha1: Self::VERSION == "v1alpha1",
            metadata: &self.metadata,
            workload: self.workload(),
            style: self.style(),
            steps: self.steps().iter().map(|it| it.view()).collect(),
            routing: routing.map(Routing::from),
            shares_service: self.shares_service() == Some(true),
            observed_generation: status.map(|it| it.observed_generation.unwrap_or(0)),
            message: status.and_then(|it| it.message.as_deref()).unwrap_or(""),
            is_paused: self.spec.strategy.paused == Some(true),
            phase: status.and_then(|it| it.phase.as_ref()),
            progressing: self.condition(RolloutConditionType::Progressing),
            succeeded: self.condition(RolloutConditionType::Succeeded),
            position: self.position(),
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
        if wants_canary && self.workload().is_some_and(allows_canary_style) {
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

    fn workload(&self) -> Option<&ObjectRef> {
        self.spec.object_ref.workload_ref.as_ref()
    }

    fn shares_service(&self) -> Option<bool> {
        None
    }

    fn position(&self) -> Option<Position<'_>> {
        let status = self.status.as_ref()?.canary_status.as_ref()?;
        Some(Position {
            common: &status.common,
            revision: status.canary_revision.as_deref().unwrap_or(""),
            new_pods: status.canary_replicas,
            ready_pods: status.canary_ready_replicas,
        })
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

    fn workload(&self) -> Option<&ObjectRef> {
        Some(&self.spec.workload_ref)
    }

    fn shares_service(&self) -> Option<bool> {
        match (&self.spec.strategy.blue_green, &self.spec.strategy.canary) {
            (Some(blue_green), _) => blue_green.disable_generate_canary_service,
            (None, canary) => canary.as_ref()?.disable_generate_canary_service,
        }
    }

    /// The other strategy's status may be left over from before a change of strategy.
    fn position(&self) -> Option<Position<'_>> {
        let status = self.status.as_ref()?;
        if self.spec.strategy.blue_green.is_some() {
            return status.blue_green_status.as_ref().map(|it| Position {
                common: &it.common,
                revision: &it.updated_revision,
                new_pods: it.updated_replicas,
                ready_pods: it.updated_ready_replicas,
            });
        }
        status.canary_status.as_ref().map(|it| Position {
            common: &it.common,
            revision: &it.canary_revision,
            new_pods: it.canary_replicas,
            ready_pods: it.canary_ready_replicas,
        })
    }
}

impl v1alpha1::CanaryStep {
    /// The weight as v1beta1 writes it.
    pub(super) fn traffic(&self) -> Option<String> {
        self.routing.weight.map(|weight| format!("{weight}%"))
    }

    /// The replicas, for which the weight stands in.
    pub(super) fn effective_replicas(&self) -> Option<IntOrString> {
        let by_weight = || self.traffic().map(IntOrString::String);
        self.replicas.clone().or_else(by_weight)
    }

    fn view(&self) -> Step<'_> {
        let matches = slice(&self.routing.matches).iter().map(|it| Match {
            headers: slice(&it.headers),
            query_params: 0,
            has_path: false,
        });
        Step {
            replicas: self.effective_replicas(),
            traffic: self.traffic(),
            matches: matches.collect(),
            modifier: self.routing.request_header_modifier.as_deref(),
            pause_seconds: self.pause.as_ref().and_then(|it| it.duration),
        }
    }
}

impl v1beta1::CanaryStep {
    fn view(&self) -> Step<'_> {
        let matches = slice(&self.routing.matches).iter().map(|it| Match {
            headers: slice(&it.headers),
            query_params: slice(&it.query_params).len(),
            has_path: it.path.is_some(),
        });
        Step {
            replicas: self.replicas.clone(),
            traffic: self.routing.traffic.clone(),
            matches: matches.collect(),
            modifier: self.routing.request_header_modifier.as_deref(),
            pause_seconds: self.pause.as_ref().and_then(|it| it.duration),
        }
    }
}

fn allows_canary_style(workload: &ObjectRef) -> bool {
    workload.api_version == "apps/v1" && workload.kind == "Deployment"
}

fn slice<T>(list: &Option<Vec<T>>) -> &[T] {
    list.as_deref().unwrap_or_default()
}

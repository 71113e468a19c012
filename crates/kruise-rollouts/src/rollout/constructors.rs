//! Constructors of a Rollout and its steps.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::build::{Build, named_after, reference};
use kube_core::Resource;

use super::common::RolloutPause;
use super::v1beta1::{BlueGreenStrategy, CanaryStep, CanaryStrategy, Rollout};
use crate::shared::types::IngressTrafficRouting;
use crate::shared::v1beta1::{ObjectRef, TrafficRoutingRef};

impl Rollout {
    /// A partition-style Rollout, which updates a workload's own pods step by step. Like the other
    /// two constructors, it takes the workload's name and namespace.
    ///
    /// ```
    /// use k8s_openapi::api::apps::v1::Deployment;
    /// use kruise_rollouts::build::{percent, pods};
    /// use kruise_rollouts::v1beta1::{CanaryStep, Rollout};
    ///
    /// let mut web = Deployment::default();
    /// web.metadata.name = Some("web".into());
    ///
    /// let steps = [
    ///     CanaryStep::to(pods(1)),
    ///     CanaryStep::to(percent(50)).then_wait(600),
    ///     CanaryStep::to(percent(100)).then_wait(0),
    /// ];
    /// let rollout = Rollout::in_batches(&web, steps);
    /// assert_eq!(rollout.spec.workload_ref.api_version, "apps/v1");
    /// ```
    pub fn in_batches(
        workload: &impl Resource<DynamicType = ()>,
        steps: impl IntoIterator<Item = CanaryStep>,
    ) -> Self {
        let strategy = CanaryStrategy {
            steps: Some(steps.into_iter().collect()),
            ..CanaryStrategy::default()
        };
        Self::without_strategy(workload).with(|spec| spec.strategy.canary = Some(strategy))
    }

    /// A canary-style Rollout, which tries the new pods in an extra Deployment first. The workload
    /// must be a Deployment.
    pub fn canary(
        workload: &impl Resource<DynamicType = ()>,
        steps: impl IntoIterator<Item = CanaryStep>,
    ) -> Self {
        Self::in_batches(workload, steps).with(|spec| {
            let strategy = spec.strategy.canary.get_or_insert_default();
            strategy.enable_extra_workload_for_canary = Some(true);
        })
    }

    /// A blue-green Rollout, which keeps all old pods until its end. The workload must be a
    /// Deployment or a CloneSet.
    pub fn blue_green(
        workload: &impl Resource<DynamicType = ()>,
        steps: impl IntoIterator<Item = CanaryStep>,
    ) -> Self {
        let strategy = Box::new(BlueGreenStrategy {
            steps: Some(steps.into_iter().collect()),
            ..BlueGreenStrategy::default()
        });
        Self::without_strategy(workload).with(|spec| spec.strategy.blue_green = Some(strategy))
    }

    /// Routes the steps' traffic through this Service and this nginx Ingress.
    #[must_use]
    pub fn through_ingress(mut self, service: &str, ingress: &str) -> Self {
        let strategy = &mut self.spec.strategy;
        let routings = match &mut strategy.blue_green {
            Some(blue_green) => &mut blue_green.traffic_routings,
            None => &mut strategy.canary.get_or_insert_default().traffic_routings,
        };
        *routings = Some(vec![TrafficRoutingRef {
            service: service.to_owned(),
            ingress: Some(IngressTrafficRouting {
                name: ingress.to_owned(),
                ..Default::default()
            }),
            ..TrafficRoutingRef::default()
        }]);
        self
    }

    fn without_strategy(workload: &impl Resource<DynamicType = ()>) -> Self {
        let rollout = Self {
            metadata: named_after(workload),
            ..Self::default()
        };
        rollout.with(|spec| spec.workload_ref = ObjectRef::to(workload))
    }
}

impl CanaryStep {
    /// A step that brings the new revision to this many pods, and then waits for an approval.
    pub fn to(replicas: IntOrString) -> Self {
        Self {
            replicas: Some(replicas),
            ..Self::default()
        }
    }

    /// Also sends this percentage of the traffic to the new pods.
    #[must_use]
    pub fn with_traffic(mut self, percent: u8) -> Self {
        self.routing.traffic = Some(format!("{percent}%"));
        self
    }

    /// Goes on by itself after this many seconds, with no approval.
    #[must_use]
    pub fn then_wait(mut self, seconds: i32) -> Self {
        self.pause = Some(RolloutPause {
            duration: Some(seconds),
            ..Default::default()
        });
        self
    }
}

impl ObjectRef {
    /// A reference to this object.
    pub fn to(object: &impl Resource<DynamicType = ()>) -> Self {
        let [api_version, kind, name] = reference(object);
        Self {
            api_version,
            kind,
            name,
            ..Self::default()
        }
    }
}

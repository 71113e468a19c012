//! No mutating webhook handles these kinds, so the CRDs' defaults are all there is. Only 0.6 has
//! one for `gracePeriodSeconds`.

use kcrd_core::OperatorConfig;
use kcrd_core::Release::RolloutsV0_6_2;
use kcrd_core::internal::{Field, Root, WebhookDefaults, each_version};

use crate::traffic_routing::v1alpha1::TrafficRouting;

#[each_version]
impl WebhookDefaults for version::Rollout {
    fn set_crd_defaults(&mut self, config: &OperatorConfig) {
        set_by_release(self, config, |rollout| {
            let canary = rollout.spec.strategy.canary.iter_mut();
            let routings = canary.flat_map(|it| &mut it.traffic_routings).flatten();
            routings.map(|it| &mut it.grace_period_seconds).collect()
        });
    }
}

impl WebhookDefaults for TrafficRouting {
    fn set_crd_defaults(&mut self, config: &OperatorConfig) {
        set_by_release(self, config, |routing| {
            let routings = routing.spec.object_ref.iter_mut();
            routings.map(|it| &mut it.grace_period_seconds).collect()
        });
    }
}

fn set_by_release<K: Root>(
    object: &mut K,
    config: &OperatorConfig,
    grace_periods: fn(&mut K) -> Vec<&mut Option<i32>>,
) {
    if config.is_at_least(RolloutsV0_6_2) {
        return object.spec_mut().apply_crd_defaults();
    }
    let written = Vec::from_iter(grace_periods(object).into_iter().map(|it| *it));
    object.spec_mut().apply_crd_defaults();
    for (seconds, written) in grace_periods(object).into_iter().zip(written) {
        *seconds = written;
    }
}

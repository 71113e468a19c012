//! The rules on `trafficRoutings`, which both versions share.

use kcrd_admission::Check;
use kcrd_core::internal::{Path, is_unset};

use super::rules;
use crate::shared::v1beta1::TrafficRoutingRef;
use crate::shared::validation::has_provider;

/// Judges the list of the strategy at `at`.
pub(super) fn check_routings(routings: &[TrafficRoutingRef], at: Path<'_>, check: &mut Check<'_>) {
    let at = at.field("trafficRoutings");
    if routings.len() > 1 {
        let message = format!("there are {} items; keep one", routings.len());
        check.fail(rules::TRAFFIC_SINGLE, at, message);
    }
    for (index, routing) in routings.iter().enumerate() {
        grace_is_not_negative(routing, at.index(index), check);
        names_service(routing, at.index(index), check);
        names_provider(routing, at.index(index), check);
    }
}

fn grace_is_not_negative(routing: &TrafficRoutingRef, at: Path<'_>, check: &mut Check<'_>) {
    if let Some(seconds @ ..0) = routing.grace_period_seconds {
        let message = format!("{seconds} is negative; use 0 or more seconds");
        let at = at.field("gracePeriodSeconds");
        check.fail(rules::TRAFFIC_GRACE, at, message);
    }
}

fn names_service(routing: &TrafficRoutingRef, at: Path<'_>, check: &mut Check<'_>) {
    if routing.service.is_empty() {
        let message = "there is no Service; name the one in front of the workload";
        check.fail(rules::TRAFFIC_SERVICE, at.field("service"), message);
    }
}

fn names_provider(routing: &TrafficRoutingRef, at: Path<'_>, check: &mut Check<'_>) {
    has_provider(routing, rules::TRAFFIC_PROVIDER, at, check);
    let TrafficRoutingRef {
        ingress, gateway, ..
    } = routing;
    if ingress.as_ref().is_some_and(|it| it.name.is_empty()) {
        let message = "there is no Ingress; name the one in front of the Service";
        let at = at.field("ingress.name");
        check.fail(rules::TRAFFIC_INGRESS_NAME, at, message);
    }
    if gateway
        .as_ref()
        .is_some_and(|it| is_unset(&it.http_route_name))
    {
        let message = "there is no HTTPRoute; name the one in front of the Service";
        let at = at.field("gateway.httpRouteName");
        check.fail(rules::TRAFFIC_GATEWAY_ROUTE, at, message);
    }
}

//! No webhook judges a TrafficRouting, so beyond the CRD there are only warnings.

use kcrd_admission::{Check, Lookup, Rules, SPEC, rules};
use kcrd_core::internal::Path;

use super::v1alpha1::TrafficRouting;
use crate::shared::routing::Routing;
use crate::shared::v1alpha1::TrafficRoutingRef;
use crate::shared::validation::{has_provider, modifier_names_differ, weight_is_a_share};

const STRATEGY: Path<'static> = Path::root("spec.strategy");

rules! {
    /// A name occurs once in `requestHeaderModifier.set`, and once in its `add`.
    Object NAMES_UNIQUE = "trafficrouting.names-unique";
    /// `objectRef` has exactly one item, since only the first is routed.
    Warning SINGLE = "trafficrouting.single";
    /// That item has `ingress`, `gateway` or `customNetworkRefs`.
    Warning PROVIDER = "trafficrouting.provider";
    /// `weight` is from 0 to 100.
    Warning WEIGHT_SHARE = "trafficrouting.weight-share";
    /// The Ingress class has a built-in script: `nginx`, `aliyun-alb`, `higress` or `mse`.
    Warning INGRESS_CLASS = "trafficrouting.ingress-class";
    /// The Service, and the Ingress, HTTPRoute or custom objects, exist.
    Warning ROUTING_MISSING = "trafficrouting.routing-missing";
}

impl Rules for TrafficRouting {
    const HAS_WEBHOOK: bool = false;

    fn on_create(&self, check: &mut Check<'_>) {
        routes_one_service(&self.spec.object_ref, check);
        let strategy = &self.spec.strategy;
        if let Some(weight) = strategy.weight {
            weight_is_a_share(weight, WEIGHT_SHARE, STRATEGY.field("weight"), check);
        }
        let modifier = strategy.request_header_modifier.as_deref();
        modifier_names_differ(modifier, NAMES_UNIQUE, STRATEGY, check);
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        let routing = self.spec.object_ref.first().map(Routing::from);
        for reference in routing
            .iter()
            .flat_map(|it| it.references(SPEC.item("objectRef", 0)))
        {
            if let Some(message) = reference.absence(others, &self.metadata) {
                check.fail(ROUTING_MISSING, reference.path.as_path(), message);
            }
        }
    }
}

fn routes_one_service(routings: &[TrafficRoutingRef], check: &mut Check<'_>) {
    if routings.len() != 1 {
        let message = format!(
            "there are {} items, and Kruise routes one; give one",
            routings.len()
        );
        check.fail(SINGLE, SPEC.field("objectRef"), message);
    }
    if let Some(first) = routings.first() {
        let at = SPEC.item("objectRef", 0);
        has_provider(&first.to_v1beta1(), PROVIDER, at, check);
        if let Some(message) = Routing::from(first).missing_script(None) {
            check.fail(INGRESS_CLASS, at.field("ingress.classType"), message);
        }
    }
}

use kruise_rollouts::v1alpha1::TrafficRouting;
use kruise_rollouts::{Defaults, History, OperatorConfig, Release};
use testkit::{RuleSuite, edited, object};

use crate::rollout::{INGRESS, SERVICE};

const V1ALPHA1: &str = include_str!("../fixtures/traffic_routing.yaml");

#[test]
#[rustfmt::skip]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_rollouts::KINDS, "TrafficRouting");
    suite.on(&[V1ALPHA1]);
    let second = "spec.strategy.requestHeaderModifier.set[1]";
    suite.rule("trafficrouting.names-unique", second,
        &format!("{second}={{name: X-Track, value: b}}"), &format!("{second}={{name: x-track, value: b}}"));
    suite.rule("trafficrouting.single", "spec.objectRef", "", "spec.objectRef=[]");
    suite.rule("trafficrouting.single", "spec.objectRef", "", "spec.objectRef[1]={service: b}");
    suite.rule("trafficrouting.provider", "spec.objectRef[0]", "", "spec.objectRef[0].ingress=null");
    suite.rule("trafficrouting.weight-share", "spec.strategy.weight",
        "spec.strategy.weight=0", "spec.strategy.weight=101");
    suite.rule("crd.pattern", "spec.strategy.matches[0].headers[0].name",
        "", "spec.strategy.matches[0].headers[0].name=x tester");
    // What a Rollout's webhook would refuse.
    suite.accepts("spec.objectRef[0].service=''; spec.objectRef[0].gracePeriodSeconds=-1");
    suite.rule("trafficrouting.ingress-class", "spec.objectRef[0].ingress.classType",
        "", "spec.objectRef[0].ingress.classType=traefik");
    suite.rule_among("trafficrouting.routing-missing", "spec.objectRef[0].ingress.name",
        "spec.objectRef[0].ingress.name=storefront", &[SERVICE, INGRESS], &[SERVICE]);
    suite.finish();
}

#[test]
fn defaults_are_those_of_the_crd() {
    let mut routing: TrafficRouting = object(V1ALPHA1, "");
    routing.apply_defaults();
    let added =
        "spec.objectRef[0].gracePeriodSeconds=3; spec.strategy.matches[0].headers[0].type=Exact";
    assert_eq!(
        serde_json::to_value(routing).unwrap(),
        edited(V1ALPHA1, added)
    );
}

#[test]
fn release_0_5_has_no_default_grace_period() {
    let mut config = OperatorConfig::default();
    config.set_release(Release::RolloutsV0_5_5);
    let mut routing: TrafficRouting = object(V1ALPHA1, "");
    routing.apply_defaults_with(&config);
    let added = "spec.strategy.matches[0].headers[0].type=Exact";
    assert_eq!(
        serde_json::to_value(routing).unwrap(),
        edited(V1ALPHA1, added)
    );
}

#[test]
fn no_release_keeps_the_type_of_an_old_rollout() {
    let routing: TrafficRouting = object(V1ALPHA1, "spec.objectRef[0].type=nginx");
    let dropped = routing.dropped_by(Release::RolloutsV0_5_5).unwrap();
    let dropped: Vec<String> = dropped.iter().map(ToString::to_string).collect();
    assert_eq!(
        dropped,
        ["spec.objectRef[0].type (kept by no supported release)"]
    );
    assert!(routing.dropped_by(Release::RolloutsV0_1_1).is_err());
}

use kusionstack_apps::v1alpha1::ResourceContext;
use testkit::RuleSuite;

use crate::support::assert_defaults;

const FIXTURE: &str = include_str!("../fixtures/resource_context.yaml");

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kusionstack_apps::KINDS, "ResourceContext");
    suite.on(&[FIXTURE]);
    suite.rule(
        "resourcecontext.owner",
        "spec.contexts[1].data[Owner]",
        "spec.contexts[1].data.Owner=null",
        "spec.contexts[1].data.Owner=search",
    );
    suite.accepts("spec.contexts[1].id=0");
    suite.finish();
}

#[test]
fn it_has_no_defaults_and_an_id_has_64_bits() {
    assert_defaults::<ResourceContext>(FIXTURE, "spec.contexts[1].id=9223372036854775807", "");
}

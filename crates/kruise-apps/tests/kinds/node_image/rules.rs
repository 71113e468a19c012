use testkit::RuleSuite;

use super::V1BETA1;
use crate::job_support::as_v1alpha1;

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "NodeImage");
    suite.on(&[V1BETA1, &as_v1alpha1(V1BETA1)]);
    suite.gate("nodeimage.gate", "KruiseDaemon");
    suite.rule(
        "nodeimage.images-max",
        "spec.images",
        &images(256),
        &images(257),
    );
    suite.rule(
        "nodeimage.image-name-required",
        "spec.images",
        "spec.images={redis: {tags: []}}",
        "spec.images={'': {tags: []}}",
    );
    suite.rule(
        "nodeimage.tag-required",
        "spec.images[example.com/shop].tags[0].tag",
        "",
        "spec.images[example.com/shop].tags[0].tag=''",
    );
    suite.rule("nodeimage.tag-unique", "spec.images[example.com/shop].tags[1].tag", "spec.images[example.com/shop].tags[1]={tag: '4.9', pullPolicy: {ttlSecondsAfterFinished: 0}}", "spec.images[example.com/shop].tags[1]={tag: '5.0', pullPolicy: {ttlSecondsAfterFinished: 0}}");
    suite.rule(
        "nodeimage.version-nonnegative",
        "spec.images[example.com/shop].tags[0].version",
        "spec.images[example.com/shop].tags[0].version=0",
        "spec.images[example.com/shop].tags[0].version=-1",
    );
    suite.rule(
        "nodeimage.ttl-required",
        "spec.images[example.com/shop].tags[0].pullPolicy.ttlSecondsAfterFinished",
        "",
        "spec.images[example.com/shop].tags[0].pullPolicy=null",
    );
    // Kruise would sort this tag first; the path is still that of the input.
    suite.rule(
        "nodeimage.ttl-required",
        "spec.images[example.com/shop].tags[1].pullPolicy.ttlSecondsAfterFinished",
        "",
        "spec.images[example.com/shop].tags[1]={tag: '4.9'}",
    );
    suite.accepts("spec.images[example.com/shop].tags[0].createdAt=null");
    suite.finish();
}

fn images(count: usize) -> String {
    let entries: Vec<String> = (0..count)
        .map(|it| format!("app-{it}: {{tags: []}}"))
        .collect();
    format!("spec.images={{{}}}", entries.join(", "))
}

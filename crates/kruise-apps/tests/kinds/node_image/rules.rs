use testkit::RuleSuite;

use super::V1BETA1;
use crate::job_support::as_v1alpha1;

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "NodeImage");
    suite.on(&[V1BETA1, &as_v1alpha1(V1BETA1)]);
    suite.gate("gate", "KruiseDaemon");
    suite.rule("images-max", "spec.images", &images(256), &images(257));
    suite.table(
        "~ spec.images[example.com/shop].tags
         image-name-required | spec.images | ={redis: {tags: []}} | ={'': {tags: []}}
         tag-required | ~[0].tag | | =''
         tag-unique | ~[1].tag | ~[1]={tag: '4.9', pullPolicy: {ttlSecondsAfterFinished: 0}} | ~[1]={tag: '5.0', pullPolicy: {ttlSecondsAfterFinished: 0}}
         version-nonnegative | ~[0].version | =0 | =-1
         ttl-required | ~[0].pullPolicy.ttlSecondsAfterFinished | | ~[0].pullPolicy=null
         // Kruise would sort this tag first; the path is still that of the input.
         ttl-required | ~[1].pullPolicy.ttlSecondsAfterFinished | | ~[1]={tag: '4.9'}",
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

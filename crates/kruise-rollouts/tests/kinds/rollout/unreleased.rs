//! The cases of what only the main branch of Kruise Rollouts has.

use kruise_rollouts::OperatorConfig;
use kruise_rollouts::Release::RolloutsNext;
use testkit::RuleSuite;

use super::V1BETA1;

pub(super) fn rules(suite: &mut RuleSuite) {
    suite.config = OperatorConfig::bare();
    suite.config.set_release(RolloutsNext);
    suite.alone();
    suite.on(&[V1BETA1]);
    let mut field = |rule: &str, path: &str, below: &str, good: &str, bad: &str| {
        let path = format!("spec.strategy.canary.{path}");
        let [good, bad] = [good, bad].map(|it| format!("{path}={it}"));
        suite.rule(
            &format!("rollout.{rule}"),
            &format!("{path}{below}"),
            &good,
            &bad,
        );
    };
    let list = |item: &str, length| format!("[{}]", vec![item; length].join(", "));
    let [good, bad] = [50, 51].map(|it| list("{replicas: 1}", it));
    field("steps-within-limits", "steps", "", &good, &bad);
    let [good, bad] = [16, 17].map(|it| list("{path: {}}", it));
    field("steps-within-limits", "steps[0].matches", "", &good, &bad);
    field(
        "names-unique",
        "steps[0].requestHeaderModifier.remove",
        "[1]",
        "[a, b]",
        "[a, a]",
    );
    for bad in [
        "a", "/a//b", "/./a", "/../a", "/a%2f", "/a%2F", "/a#", "/a/..", "/a/.", "/a b", "/a%2",
    ] {
        let good = format!("{{type: RegularExpression, value: '{bad}'}}");
        field(
            "match-path",
            "steps[0].matches[0].path",
            "",
            &good,
            &format!("{{value: '{bad}'}}"),
        );
    }
    field(
        "match-path",
        "steps[0].matches[0].path",
        "",
        "{type: Exact, value: /.a/%20~/}",
        "{type: Exact, value: ''}",
    );
    let [good, bad] = ["apps/v1", "extensions/v1"].map(|it| format!("spec.workloadRef={{apiVersion: {it}, kind: DaemonSet, name: a}}; spec.strategy.canary={{steps: [{{replicas: 1}}]}}"));
    suite.rule(
        "rollout.workload-supported",
        "spec.workloadRef",
        &good,
        &bad,
    );
}

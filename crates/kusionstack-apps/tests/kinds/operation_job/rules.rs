use testkit::RuleSuite;

use super::FIXTURE;

#[test]
#[rustfmt::skip]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kusionstack_apps::KINDS, "OperationJob");
    suite.on(&[FIXTURE]);
    for (rule, path, good, bad) in [
        ("action-required", "spec.action", "Drain", "''"),
        ("action-unhandled", "spec.action", "Replace", "Restart"),
        ("partition", "spec.partition", "0", "-1"),
        ("deadline", "spec.activeDeadlineSeconds", "1", "0"),
        ("ttl", "spec.TTLSecondsAfterFinished", "1", "0"),
        ("ttl-after-deadline", "spec.TTLSecondsAfterFinished", "10800", "60"),
        ("field-ignored", "spec.operationDelaySeconds", "0", "60"),
        ("targets-required", "spec.targets", "[{}]", "[]"),
        ("target-unique", "spec.targets[1].name", "''", "checkout-b4n8q"),
        ("container-unique", "spec.targets[0].containers[2]", "c", "a"),
    ] {
        let setup = if rule == "container-unique" { "spec.targets[0].containers=[a, b]" } else { "" };
        let [good, bad] = [good, bad].map(|value| format!("{setup}; {path}={value}"));
        suite.rule(&format!("operationjob.{rule}"), path, &good, &bad);
    }
    let containers = "spec.targets[1].containers";
    suite.rule("operationjob.field-ignored", containers, &format!("spec.action=Restart; {containers}=[a]"), &format!("{containers}=[a]"));
    suite.rule("operationjob.ttl-after-deadline", "spec.TTLSecondsAfterFinished", "", "spec.TTLSecondsAfterFinished=1801");
    for (rule, field, old, good, bad) in [
        ("update-action", "action", "Replace", "Replace", "Restart"),
        ("update-targets", "targets", "[{name: a}, {name: b}]", "[{name: a, containers: []}, {name: b}]", "[{name: b}, {name: a}]"),
        ("update-partition", "partition", "3", "4", "2"),
        ("update-partition", "partition", "3", "3", "null"),
    ] {
        let path = format!("spec.{field}");
        let [old, good, bad] = [old, good, bad].map(|value| format!("{path}={value}"));
        suite.update(&format!("operationjob.{rule}"), &path, &old, &good, &bad);
    }
    // What the old object lacks may be filled in, and the object's own rules still apply.
    suite.update(
        "operationjob.deadline", "spec.activeDeadlineSeconds",
        "spec={}", "spec={action: Replace, targets: [{name: a}], partition: 1}", "spec.activeDeadlineSeconds=0",
    );
    suite.finish();
}

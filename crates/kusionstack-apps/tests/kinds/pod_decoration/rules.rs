use kusionstack_apps::v1alpha1::PodDecoration;
use testkit::RuleSuite;

use super::FIXTURE;
use crate::support::findings;

#[test]
#[rustfmt::skip]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kusionstack_apps::KINDS, "PodDecoration");
    suite.on(&[FIXTURE]);
    // Under `spec.template`: the place of the finding, good edits and bad ones. `P` is the patch.
    for (rule, path, good, bad) in [
        ("primary-name", "P.name", "P.name=''", "P.name=null"),
        ("primary-name-ignored", "P.name", "P={targetPolicy: First}", "P.targetPolicy=null"),
        ("mount-required", "P.volumeMounts[0].name", "P.volumeMounts[0].name=unlisted", "P.volumeMounts[0].name=''"),
        ("mount-required", "P.volumeMounts[0].mountPath", "P.volumeMounts=[]", "P.volumeMounts[0].mountPath=null"),
        ("mount-subpath", "P.volumeMounts[0].subPath", "P.volumeMounts[0].subPath=a..b/c", "P.volumeMounts[0].subPath=a/../c"),
        ("mount-subpath", "P.volumeMounts[0].subPathExpr", "P.volumeMounts[0].subPathExpr=a", "P.volumeMounts[0].subPathExpr=/a"),
        ("mount-subpath-exclusive", "P.volumeMounts[0].subPathExpr",
            "P.volumeMounts[0]={name: a, mountPath: /a, subPath: '', subPathExpr: b}",
            "P.volumeMounts[0]={name: a, mountPath: /a, subPath: a, subPathExpr: b}"),
        ("env", "P.env[0].name", "P.env[0].name=log.dir", "P.env[0].name=1DIR"),
        ("env", "P.env[1].valueFrom.fieldRef.apiVersion",
            "P.env[1]={name: IP, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: status.podIP}}}",
            "P.env[1]={name: IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}"),
        ("merge-json-labels", "metadata[0].labels", "metadata[0]={patchPolicy: MergePatchJson, labels: {}}", "metadata[0].patchPolicy=MergePatchJson"),
        ("annotations", "metadata[0].annotations[a b]", "metadata[0].annotations={Example.com/A: b}", "metadata[0].annotations={a b: c}"),
        ("template-field-dropped", "initContainers[0].restartPolicy", "initContainers=[{name: a}]", "initContainers=[{name: a, restartPolicy: Always}]"),
        ("template-field-dropped", "containers[0].readinessProbe.grpc", "containers[0].readinessProbe.tcpSocket.port=80", "containers[0].readinessProbe.grpc.port=80"),
        ("template-field-dropped", "P.volumeMounts[0].recursiveReadOnly", "P.volumeMounts[0].readOnly=true", "P.volumeMounts[0].recursiveReadOnly=Disabled"),
        ("template-field-dropped", "volumes[0].image", "volumes[0]={name: logs}", "volumes[0]={name: logs, image: {reference: a}}"),
        ("volumes", "volumes[1].name", "volumes[1]={name: cache}", "volumes[1]={name: logs}"),
        ("tolerations", "tolerations[0].value", "tolerations[0].key=null", "tolerations[0].value=x"),
        ("runtime-class-ignored", "runtimeClassName", "runtimeClassName=''", "runtimeClassName=sandbox"),
        ("toleration-key-unique", "tolerations[1].key", "tolerations[1]={key: pool}", "tolerations[1]={key: example.com/logging, value: a}"),
        ("init-container-unique", "initContainers[1].name", "initContainers=[{name: a}, {name: b}]", "initContainers=[{name: a}, {name: a}]"),
        ("labels-valid", "metadata[0].labels[logs]", "metadata[0].labels.logs=a", "metadata[0].labels.logs=a b"),
        ("patch-is-json", "metadata[1].annotations[a]",
            "metadata[1]={patchPolicy: MergePatchJson, annotations: {a: '{}'}}", "metadata[1]={patchPolicy: MergePatchJson, annotations: {a: b}}"),
    ] {
        let [path, good, bad] = [path, good, bad].map(|it| match it.strip_prefix('P') {
            Some(rest) => format!("spec.template.primaryContainers[0]{rest}"),
            None => format!("spec.template.{it}"),
        });
        suite.rule(&format!("poddecoration.{rule}"), &path, &good, &bad);
    }
    for selector in ["spec.selector", "spec.updateStrategy.rollingUpdate.selector"] {
        let path = format!("{selector}.matchLabels[app]");
        suite.rule("poddecoration.selector-valid", &path, &format!("{path}=a"), &format!("{path}=a b"));
    }
    let rolling = "spec.updateStrategy.rollingUpdate";
    suite.rule(
        "poddecoration.partition-ignored", &format!("{rolling}.partition"),
        &format!("{rolling}={{partition: 2}}"), &format!("{rolling}={{partition: 2, selector: {{}}}}"),
    );
    suite.rule("poddecoration.selector-missing", "spec.selector", "spec.selector={}", "spec.selector=null");
    let name = |length| format!("metadata.name={}", "a".repeat(length));
    suite.rule("poddecoration.name-fits-label", "metadata.name", &name(60), &name(61));
    suite.accepts("spec={}");
    suite.accepts(&format!("spec.template.containers[0].name=Not_Checked; {rolling}.partition=-1"));
    suite.finish();
}

#[test]
fn the_fixture_has_no_finding() {
    assert_eq!(findings::<PodDecoration>(FIXTURE, ""), [""; 0]);
}

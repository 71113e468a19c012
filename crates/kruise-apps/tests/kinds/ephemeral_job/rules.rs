use testkit::RuleSuite;

use super::V1ALPHA1;

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "EphemeralJob");
    suite.on(&[V1ALPHA1]);
    suite.rule(
        "ephemeraljob.name-valid",
        "spec.template.ephemeralContainers[0].name",
        "",
        "spec.template.ephemeralContainers[0].name=net_probe",
    );
    suite.rule("ephemeraljob.name-unique", "spec.template.ephemeralContainers[1].name", "spec.template.ephemeralContainers[1]={name: trace, image: trace, imagePullPolicy: Never, terminationMessagePolicy: FallbackToLogsOnError}", "spec.template.ephemeralContainers[1]={name: probe, image: trace, imagePullPolicy: Never, terminationMessagePolicy: FallbackToLogsOnError}");
    suite.rule(
        "ephemeraljob.image-valid",
        "spec.template.ephemeralContainers[0].image",
        "",
        "spec.template.ephemeralContainers[0].image=null",
    );
    suite.rule(
        "ephemeraljob.image-valid",
        "spec.template.ephemeralContainers[0].image",
        "spec.template.ephemeralContainers[0].image=Not An Image",
        "spec.template.ephemeralContainers[0].image='probe '",
    );
    suite.rule(
        "ephemeraljob.pull-policy",
        "spec.template.ephemeralContainers[0].imagePullPolicy",
        "",
        "spec.template.ephemeralContainers[0].imagePullPolicy=null",
    );
    suite.rule(
        "ephemeraljob.pull-policy",
        "spec.template.ephemeralContainers[0].imagePullPolicy",
        "",
        "spec.template.ephemeralContainers[0].imagePullPolicy=Sometimes",
    );
    suite.rule(
        "ephemeraljob.termination-message-policy",
        "spec.template.ephemeralContainers[0].terminationMessagePolicy",
        "",
        "spec.template.ephemeralContainers[0].terminationMessagePolicy=null",
    );
    suite.rule(
        "ephemeraljob.termination-message-policy",
        "spec.template.ephemeralContainers[0].terminationMessagePolicy",
        "",
        "spec.template.ephemeralContainers[0].terminationMessagePolicy=Sometimes",
    );
    suite.rule(
        "ephemeraljob.container-core",
        "spec.template.ephemeralContainers[0].env[0].name",
        "spec.template.ephemeralContainers[0].env=[{name: MODE}]",
        "spec.template.ephemeralContainers[0].env=[{name: 1 MODE}]",
    );
    suite.rule("ephemeraljob.container-core", "spec.template.ephemeralContainers[0].env[0].valueFrom.fieldRef.apiVersion", "spec.template.ephemeralContainers[0].env=[{name: POD, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: metadata.name}}}]", "spec.template.ephemeralContainers[0].env=[{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]");
    suite.rule(
        "ephemeraljob.container-core",
        "spec.template.ephemeralContainers[0].envFrom[0]",
        "spec.template.ephemeralContainers[0].envFrom=[{secretRef: {name: keys}}]",
        "spec.template.ephemeralContainers[0].envFrom=[{}]",
    );
    suite.rule(
        "ephemeraljob.container-core",
        "spec.template.ephemeralContainers[0].securityContext.runAsUser",
        "spec.template.ephemeralContainers[0].securityContext.runAsUser=0",
        "spec.template.ephemeralContainers[0].securityContext.runAsUser=-1",
    );
    for (field, value) in [
        ("ports", "[]"),
        ("resources", "{limits: {cpu: 1}}"),
        ("resizePolicy", "[]"),
        ("restartPolicy", "Always"),
        ("livenessProbe", "{}"),
        ("readinessProbe", "{}"),
        ("startupProbe", "{}"),
        ("lifecycle", "{}"),
    ] {
        let path = format!("spec.template.ephemeralContainers[0].{field}");
        suite.rule(
            "ephemeraljob.forbidden-fields",
            &path,
            "spec.template.ephemeralContainers[0].resources={}",
            &format!("{path}={value}"),
        );
    }
    suite.rule("ephemeraljob.no-sub-path", "spec.template.ephemeralContainers[0].volumeMounts[0].subPath", "spec.template.ephemeralContainers[0].volumeMounts=[{name: data, mountPath: /data, subPath: ''}]", "spec.template.ephemeralContainers[0].volumeMounts=[{name: data, mountPath: /data, subPath: logs}]");
    suite.rule("ephemeraljob.no-sub-path", "spec.template.ephemeralContainers[0].volumeMounts[0].subPathExpr", "spec.template.ephemeralContainers[0].volumeMounts=[{name: data, mountPath: /data, subPathExpr: ''}]", "spec.template.ephemeralContainers[0].volumeMounts=[{name: data, mountPath: /data, subPathExpr: logs}]");
    suite.rule(
        "ephemeraljob.containers-given",
        "spec.template.ephemeralContainers",
        "",
        "spec.template.ephemeralContainers=[]",
    );
    suite.rule(
        "ephemeraljob.selector-usable",
        "spec.selector.matchExpressions[0].operator",
        "",
        "spec.selector.matchExpressions=[{key: app, operator: Is}]",
    );
    suite.accepts("spec.replicas=-1; spec.parallelism=-1");
    suite.finish();
}

use testkit::RuleSuite;

use super::V1ALPHA1;

#[test]
fn every_rule_passes_and_fails() {
    let mut suite = RuleSuite::new(kruise_apps::KINDS, "EphemeralJob");
    suite.on(&[V1ALPHA1]);
    suite.table(
        "~ spec.template.ephemeralContainers[0]
         name-valid | ~.name | | =net_probe
         name-unique | spec.template.ephemeralContainers[1].name | spec.template.ephemeralContainers[1]={name: trace, image: trace, imagePullPolicy: Never, terminationMessagePolicy: FallbackToLogsOnError} | spec.template.ephemeralContainers[1]={name: probe, image: trace, imagePullPolicy: Never, terminationMessagePolicy: FallbackToLogsOnError}
         image-valid | ~.image | | =null
         image-valid | ~.image | =Not An Image | ='probe '
         pull-policy | ~.imagePullPolicy | | =null
         pull-policy | ~.imagePullPolicy | | =Sometimes
         termination-message-policy | ~.terminationMessagePolicy | | =null
         termination-message-policy | ~.terminationMessagePolicy | | =Sometimes
         container-core | ~.env[0].name | ~.env=[{name: MODE}] | ~.env=[{name: 1 MODE}]
         container-core | ~.env[0].valueFrom.fieldRef.apiVersion | ~.env=[{name: POD, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: metadata.name}}}] | ~.env=[{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]
         container-core | ~.envFrom[0] | ~.envFrom=[{secretRef: {name: keys}}] | ~.envFrom=[{}]
         container-core | ~.securityContext.runAsUser | =0 | =-1
         forbidden-fields | ~.ports | ~.resources={} | =[]
         forbidden-fields | ~.resources | ={} | ={limits: {cpu: 1}}
         forbidden-fields | ~.resizePolicy | ~.resources={} | =[]
         forbidden-fields | ~.restartPolicy | ~.resources={} | =Always
         forbidden-fields | ~.livenessProbe | ~.resources={} | ={}
         forbidden-fields | ~.readinessProbe | ~.resources={} | ={}
         forbidden-fields | ~.startupProbe | ~.resources={} | ={}
         forbidden-fields | ~.lifecycle | ~.resources={} | ={}
         no-sub-path | ~.volumeMounts[0].subPath | ~.volumeMounts=[{name: data, mountPath: /data, subPath: ''}] | ~.volumeMounts=[{name: data, mountPath: /data, subPath: logs}]
         no-sub-path | ~.volumeMounts[0].subPathExpr | ~.volumeMounts=[{name: data, mountPath: /data, subPathExpr: ''}] | ~.volumeMounts=[{name: data, mountPath: /data, subPathExpr: logs}]
         containers-given | spec.template.ephemeralContainers | | =[]
         selector-usable | spec.selector.matchExpressions[0].operator | | spec.selector.matchExpressions=[{key: app, operator: Is}]",
    );
    suite.accepts("spec.replicas=-1; spec.parallelism=-1");
    suite.finish();
}

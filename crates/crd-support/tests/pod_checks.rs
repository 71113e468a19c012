//! The shared pod and metadata checks, and the real API server's verdict on the same pods.
#![cfg(feature = "validate")]

use crd_support::internal::checks::{self, Name};
use crd_support::internal::{Check, SPEC};
use crd_support::{OperatorConfig, Rule, RuleClass};
use crd_testkit::{edited, kubectl};
use k8s_openapi::api::core::v1::Pod;
use serde_json::Value;

const POD: &str = "
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  volumes: [{name: data, emptyDir: {}}]
  containers:
    - name: web
      image: example.com/web:1
      ports: [{name: http, containerPort: 80}]
      volumeMounts: [{name: data, mountPath: /data}]
      resources: {limits: {cpu: '1'}}
";

/// Edits, and the one path that is wrong after them, if any. `$C` is the first container, and `$T`
/// a term of the required node affinity.
#[rustfmt::skip]
const CASES: &[[&str; 2]] = &[
    ["", ""],
    ["metadata.name=Web", "metadata.name"],
    ["metadata.name=a.b-c", ""],
    ["metadata.name=a.-b", "metadata.name"],
    ["metadata={generateName: web-}", ""],
    ["metadata={generateName: web_}", "metadata.generateName"],
    ["metadata.labels={a.io/B_c: '', d: E.f}", ""],
    ["metadata.labels[A.io/b]=c", "metadata.labels[A.io/b]"],
    ["metadata.labels[a/b/c]=d", "metadata.labels[a/b/c]"],
    ["metadata.labels.a=b c", "metadata.labels[a]"],
    ["metadata.annotations[A.io/b]=any text", ""],
    ["metadata.annotations[a b]=c", "metadata.annotations[a b]"],
    ["metadata.finalizers=[a.io/b c]", "metadata.finalizers[0]"],
    ["metadata.ownerReferences=[{apiVersion: v1, kind: Pod, name: a}]", "metadata.ownerReferences[0].uid"],
    ["spec.containers=[]", "spec.containers"],
    ["$C.name=a.b", "$C.name"],
    ["$C.name=9-lives", ""],
    ["$C.image=null", "$C.image"],
    ["$C.imagePullPolicy=always", "$C.imagePullPolicy"],
    ["spec.containers[1]={name: web, image: i}", "spec.containers[1].name"],
    ["spec.initContainers=[{name: web, image: i}]", "spec.initContainers[0].name"],
    ["spec.ephemeralContainers=[{name: e, image: i}]", "spec.ephemeralContainers"],
    ["$C.ports[0].containerPort=65535; $C.ports[0].hostPort=0", ""],
    ["$C.ports[0].containerPort=65536", "$C.ports[0].containerPort"],
    ["$C.ports[0].containerPort=0", "$C.ports[0].containerPort"],
    ["$C.ports[0].hostPort=-1", "$C.ports[0].hostPort"],
    ["$C.ports[0].protocol=tcp", "$C.ports[0].protocol"],
    ["$C.ports[0].name=prometheus-metrics", "$C.ports[0].name"],
    ["$C.ports[0].name=a--b", "$C.ports[0].name"],
    ["$C.ports[0].name='80'", "$C.ports[0].name"],
    ["$C.ports[1]={name: http, containerPort: 81}", "$C.ports[1].name"],
    ["spec.containers[1]={name: b, image: i, ports: [{name: http, containerPort: 80}]}", ""],
    ["$C.volumeMounts[0].name=other", "$C.volumeMounts[0].name"],
    ["$C.volumeMounts[0].mountPath=''", "$C.volumeMounts[0].mountPath"],
    ["$C.volumeMounts[1]={name: data, mountPath: /data}", "$C.volumeMounts[1].mountPath"],
    ["$C.volumeMounts[1]={name: data, mountPath: relative}", ""],
    ["$C.volumeDevices=[{name: other, devicePath: /dev/a}]", "$C.volumeDevices[0].name"],
    ["spec.volumes[1]={name: data}", "spec.volumes[1].name"],
    ["spec.volumes[1]={name: a_b}", "spec.volumes[1].name"],
    ["spec.volumes[1]={name: bare}", ""],
    ["spec.volumes[0].secret.secretName=s", "spec.volumes[0]"],
    ["$C.resources.requests.cpu=1000m", ""],
    ["$C.resources.requests.cpu=1001m", "$C.resources.requests[cpu]"],
    ["$C.resources={limits: {cpu: 1100u}, requests: {cpu: 1900u}}", ""],
    ["$C.resources={limits: {memory: 1G}, requests: {memory: 1Gi}}", "$C.resources.requests[memory]"],
    ["$C.resources.limits.memory=1GB", "$C.resources.limits[memory]"],
    ["$C.resources.limits.memory=1K", "$C.resources.limits[memory]"],
    ["$C.resources.limits.memory=''", "$C.resources.limits[memory]"],
    ["$C.resources.limits.memory='-1'", "$C.resources.limits[memory]"],
    ["$C.resources.limits={memory: '1e+9', cpu: '.5', ephemeral-storage: '+1.Gi'}", ""],
    ["$C.resources.limits={memory: ' 1Gi ', cpu: m}", ""],
    ["$C.env=[{name: a.b-c_D}, {name: a.b-c_D}]", ""],
    ["$C.env=[{name: ''}]", "$C.env[0].name"],
    ["$C.env=[{name: A, valueFrom: {}}]", "$C.env[0].valueFrom"],
    ["$C.env=[{name: A, value: '', valueFrom: {fieldRef: {fieldPath: metadata.name}}}]", ""],
    ["$C.env=[{name: A, value: a, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]", "$C.env[0].valueFrom"],
    ["$C.env=[{name: A, valueFrom: {secretKeyRef: {name: s}}}]", "$C.env[0].valueFrom.secretKeyRef.key"],
    ["$C.env=[{name: A, valueFrom: {configMapKeyRef: {key: k}}}]", "$C.env[0].valueFrom.configMapKeyRef.name"],
    ["$C.envFrom=[{prefix: A_}]", "$C.envFrom[0]"],
    ["$C.envFrom=[{secretRef: {name: a-}}]", ""],
    ["$C.envFrom=[{secretRef: {name: A}}]", "$C.envFrom[0].secretRef.name"],
    ["$C.livenessProbe.httpGet.port=http", ""],
    ["$C.livenessProbe.httpGet.port='80'", "$C.livenessProbe.httpGet.port"],
    ["$C.readinessProbe.periodSeconds=5", "$C.readinessProbe"],
    ["$C.startupProbe={tcpSocket: {port: 80}, grpc: {port: 80}}", "$C.startupProbe"],
    ["$C.securityContext.runAsUser=-1", "$C.securityContext.runAsUser"],
    ["$C.securityContext={privileged: true, allowPrivilegeEscalation: false}", "$C.securityContext"],
    ["spec.restartPolicy=Sometimes", "spec.restartPolicy"],
    ["spec.dnsPolicy=Cluster", "spec.dnsPolicy"],
    ["spec.nodeSelector.a=b/c", "spec.nodeSelector[a]"],
    ["spec.tolerations=[{operator: Exists}, {key: a}, {key: a, effect: NoExecute, tolerationSeconds: 0}]", ""],
    ["spec.tolerations=[{value: a}]", "spec.tolerations[0].operator"],
    ["spec.tolerations=[{key: a, operator: In}]", "spec.tolerations[0].operator"],
    ["spec.tolerations=[{key: a, operator: Exists, value: b}]", "spec.tolerations[0].value"],
    ["spec.tolerations=[{key: a, effect: Never}]", "spec.tolerations[0].effect"],
    ["spec.tolerations=[{key: a, tolerationSeconds: 1}]", "spec.tolerations[0].effect"],
    ["$T.matchExpressions=[{key: a, operator: Gt, values: ['1']}, {key: a, operator: Exists}]", ""],
    ["$T.matchExpressions=[{key: a, operator: Gt}]", "$T.matchExpressions[0].values"],
    ["$T.matchExpressions=[{key: a, operator: In}]", "$T.matchExpressions[0].values"],
    ["$T.matchExpressions=[{key: a, operator: Exists, values: [b]}]", "$T.matchExpressions[0].values"],
    ["$T.matchExpressions=[{key: a, operator: in, values: [b]}]", "$T.matchExpressions[0].operator"],
    ["$T.matchFields=[{key: metadata.name, operator: In, values: [node]}]", ""],
    ["$T.matchFields=[{key: metadata.uid, operator: In, values: [node]}]", "$T.matchFields[0].key"],
];

fn cases() -> impl Iterator<Item = (&'static str, Value, String)> {
    let term = "spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0]";
    let expand = move |text: &str| text.replace("$C", "spec.containers[0]").replace("$T", term);
    CASES
        .iter()
        .map(move |[edits, path]| (*edits, edited(POD, &expand(edits)), expand(path)))
}

fn wrong_paths(pod: &Pod) -> Vec<String> {
    let (rule, config) = (
        Rule::new("pod", RuleClass::Object, ""),
        OperatorConfig::default(),
    );
    let mut check = Check::new(&config);
    checks::metadata(&pod.metadata, Name::DnsSubdomain, rule, &mut check);
    let spec = pod.spec.clone().unwrap_or_default();
    checks::pod_spec(&spec, rule, SPEC, &mut check);
    check.finish().into_iter().map(|it| it.path).collect()
}

#[test]
fn each_slip_is_found_at_its_path() {
    for (edits, pod, path) in cases() {
        assert_eq!(
            wrong_paths(&serde_json::from_value(pod).unwrap()).join(" and "),
            path,
            "{edits}"
        );
    }
}

#[test]
#[ignore = "needs an API server: run `cargo xtask e2e`"]
fn live_the_server_gives_the_same_verdicts() {
    let mut disagreements = Vec::new();
    for (edits, pod, _) in cases() {
        let url = "/api/v1/namespaces/default/pods?dryRun=All";
        let answer = kubectl(&["create", "--raw", url, "-f", "-"], &pod.to_string());
        let ours = wrong_paths(&serde_json::from_value(pod).unwrap());
        if answer.status.success() != ours.is_empty() {
            disagreements.push(format!(
                "{edits}: {ours:?}, {}",
                String::from_utf8_lossy(&answer.stderr)
            ));
        }
    }
    assert!(disagreements.is_empty(), "{disagreements:#?}");
}

/// Why the metadata check lets a SidecarSet have a namespace, though its webhook would not.
#[test]
#[ignore = "needs an API server: run `cargo xtask e2e`"]
fn live_the_server_clears_the_namespace_of_a_cluster_scoped_object() {
    let url = "/apis/rbac.authorization.k8s.io/v1/clusterroles?dryRun=All";
    let role = r#"{"metadata": {"name": "reader", "namespace": "shop"}}"#;
    let answer = kubectl(&["create", "--raw", url, "-f", "-"], role);
    let stored: Value = serde_json::from_slice(&answer.stdout).unwrap();
    assert_eq!(stored["metadata"]["name"], "reader");
    assert_eq!(stored["metadata"].get("namespace"), None);
}

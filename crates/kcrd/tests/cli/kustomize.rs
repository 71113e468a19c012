//! The component of `kcrd schema`, with the real kustomize.

use std::fs;
use std::path::Path;
use std::process::Command;

use crd_conform::manifest::Source;
use serde_json::{Value, json};
use testkit::{assert_same, edit, value_at, yaml};

use crate::run::{folder, kcrd_in};

const POD: &str = "
metadata: {labels: {app: web}}
spec:
  serviceAccountName: account
  priorityClassName: urgent
  imagePullSecrets: [{name: keys}]
  hostAliases: [{ip: 10.0.0.1, hostnames: [a]}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: zone, labelSelector: {matchLabels: {app: web}}}
  topologySpreadConstraints:
    - {topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
  initContainers: [{name: setup, image: 'web:1', envFrom: [{secretRef: {name: keys}}]}]
  containers:
    - name: web
      image: web:1
      ports: [{containerPort: 80, protocol: TCP}]
      envFrom: [{configMapRef: {name: settings}}]
      env: [{name: A, valueFrom: {secretKeyRef: {name: keys, key: a}}}]
      volumeMounts: [{name: data, mountPath: /data}]
    - {name: proxy, image: 'proxy:1'}
  volumes:
    - {name: data, persistentVolumeClaim: {claimName: data}}
    - {name: settings, configMap: {name: settings}}
    - {name: keys, secret: {secretName: keys}}
";

const POD_PATCH: &str = "
spec:
  imagePullSecrets: [{name: more}]
  hostAliases: [{ip: 10.0.0.2, hostnames: [b]}]
  topologySpreadConstraints: [{topologyKey: host, whenUnsatisfiable: DoNotSchedule}]
  initContainers: [{name: setup, args: [now]}]
  containers:
    - name: web
      ports: [{containerPort: 81, protocol: TCP}]
      env: [{name: B, valueFrom: {configMapKeyRef: {name: settings, key: b}}}]
      volumeMounts: [{name: keys, mountPath: /keys}]
    - {name: proxy, $patch: delete}
  volumes: [{name: scratch, emptyDir: {}}]
";

const NEIGHBOURS: &str = "
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: account}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: urgent}}
- {apiVersion: v1, kind: Service, metadata: {name: front}, spec: {ports: [{port: 80, protocol: TCP}]}}
";

const OVERLAY: &str = "
resources: [../base]
patches: [{path: patch.yaml}]
namespace: shop
namePrefix: live-
commonAnnotations: {team: shop}
images: [{name: web, newTag: '2'}]
labels:
  - {pairs: {stage: live}, includeSelectors: true}
  - {pairs: {tier: front}, includeTemplates: true}
  - {pairs: {owner: shop}}
";

/// A type, and the path of its pod template.
#[rustfmt::skip]
const WORKLOADS: &[(&str, &str)] = &[
    ("apps.kruise.io/v1alpha1 CloneSet", "spec.template"),
    ("apps.kruise.io/v1alpha1 StatefulSet", "spec.template"),
    ("apps.kruise.io/v1beta1 StatefulSet", "spec.template"),
    ("apps.kruise.io/v1alpha1 DaemonSet", "spec.template"),
    ("apps.kruise.io/v1beta1 DaemonSet", "spec.template"),
    ("apps.kruise.io/v1beta1 BroadcastJob", "spec.template"),
    ("apps.kruise.io/v1beta1 AdvancedCronJob", "spec.template.jobTemplate.spec.template"),
    ("apps.kruise.io/v1alpha1 AdvancedCronJob", "spec.template.broadcastJobTemplate.spec.template"),
    ("apps.kruise.io/v1alpha1 UnitedDeployment", "spec.template.cloneSetTemplate.spec.template"),
    ("apps.kruise.io/v1alpha1 UnitedDeployment", "spec.template.deploymentTemplate.spec.template"),
    ("apps.kruise.io/v1alpha1 UnitedDeployment", "spec.template.statefulSetTemplate.spec.template"),
    ("apps.kruise.io/v1alpha1 UnitedDeployment", "spec.template.advancedStatefulSetTemplate.spec.template"),
    ("apps.kusionstack.io/v1alpha1 CollaSet", "spec.template"),
];

fn object(type_name: &str, name: &str, edits: &str) -> Value {
    let (api_version, kind) = type_name.split_once(' ').unwrap();
    let mut object = json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}});
    edit(&mut object, edits);
    object
}

/// A workload with the pod at `at`, and a patch of it.
fn workload(type_name: &str, name: &str, at: &str) -> [Value; 2] {
    [POD, POD_PATCH].map(|it| object(type_name, name, &format!("{at}={}", yaml(it))))
}

/// A repository with the component, a base and an overlay.
struct Repository(tempfile::TempDir);

impl Repository {
    fn new() -> Self {
        let folder = folder(&[]);
        let run = kcrd_in(folder.path(), &["schema", "CloneSet", "--out=schemas"], "");
        assert_eq!(run.code, 0, "{run}");
        Self(folder)
    }

    fn write(&self, file: &str, text: &str) {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// The overlay's output. Each object has a patch, or else `null`.
    fn build(&self, objects: &[[Value; 2]], more: &str, is_taught: bool) -> Vec<Value> {
        let stream = |objects: Vec<&Value>| {
            let objects = objects.into_iter().filter(|it| !it.is_null());
            String::from_iter(objects.map(|it| format!("---\n{it}\n")))
        };
        let neighbours = yaml(NEIGHBOURS);
        let all = objects.iter().map(|it| &it[0]);
        let all = all.chain(neighbours.as_array().unwrap());
        self.write("base/objects.yaml", &stream(all.collect()));
        let base = json!({
            "resources": ["objects.yaml"],
            "components": Vec::from_iter(is_taught.then_some("../schemas/kustomize")),
            "configMapGenerator": [{"name": "settings", "literals": ["b=1"]}],
            "secretGenerator": [{"name": "keys", "literals": ["a=1"]}],
        });
        self.write("base/kustomization.yaml", &base.to_string());
        let patches = objects.iter().map(|it| &it[1]).collect();
        self.write("live/patch.yaml", &stream(patches));
        self.write("live/kustomization.yaml", &format!("{OVERLAY}{more}"));
        build(&self.0.path().join("live"))
    }
}

fn build(folder: &Path) -> Vec<Value> {
    let output = Command::new("kustomize").arg("build").arg(folder).output();
    let output = output.expect("kustomize is on the PATH");
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{errors}");
    let source = Source::read("output", &*output.stdout).unwrap();
    source.objects().unwrap()
}

fn at<'a>(built: &'a [Value], name: &str, path: &str) -> &'a Value {
    let name = format!("live-{name}");
    let object = built.iter().find(|it| it["metadata"]["name"] == name);
    value_at(object.unwrap(), path).unwrap_or(&Value::Null)
}

#[test]
#[ignore = "needs kustomize"]
fn tools_each_workload_is_patched_labelled_renamed_and_given_its_image_as_a_deployment_is() {
    let repository = Repository::new();
    let deployment = [workload("apps/v1 Deployment", "web", "spec.template")];
    let model = repository.build(&deployment, "", false);
    let pod = at(&model, "web", "spec.template");
    assert_eq!(pod["spec"]["containers"][0]["image"], "web:2");
    assert_eq!(pod["spec"]["serviceAccountName"], "live-account");

    let named = (WORKLOADS.iter().enumerate()).map(|(number, it)| (format!("w{number}"), it));
    let all = (named.clone()).map(|(name, (kind, path))| workload(kind, &name, path));
    let all = Vec::from_iter(all);
    let untaught = repository.build(&all, "", false);
    let built = repository.build(&all, "", true);
    for (name, (kind, path)) in named {
        assert_ne!(pod, at(&untaught, &name, path), "{kind}");
        assert_same(pod, at(&built, &name, path), format!("{kind} {path}"));
        let selector = match kind.ends_with("Job") {
            true => &Value::Null,
            false => at(&model, "web", "spec.selector"),
        };
        assert_eq!(at(&built, &name, "spec.selector"), selector, "{kind}");
        if *path != "spec.template" {
            let templates = at(&built, &name, "spec.template").as_object().unwrap();
            assert_eq!(templates.len(), 1, "{kind} gained a template");
        }
    }
}

#[test]
#[ignore = "needs kustomize"]
fn tools_the_component_changes_nothing_for_kubernetes_own_kinds() {
    let mut objects = Vec::from_iter(
        [
            ("apps/v1 Deployment", "spec.template"),
            ("apps/v1 DaemonSet", "spec.template"),
            ("apps/v1 StatefulSet", "spec.template"),
            ("batch/v1 Job", "spec.template"),
            ("batch/v1 CronJob", "spec.jobTemplate.spec.template"),
        ]
        .map(|(kind, path)| workload(kind, "web", path)),
    );
    for (kind, edits) in [
        ("v1 Service", "spec.ports=[{port: N, protocol: TCP}]"),
        ("v1 ConfigMap", "metadata.finalizers=[a.io/bN]"),
        (
            "v1 ServiceAccount",
            "secrets=[{name: aN}]; imagePullSecrets=[{name: aN}]",
        ),
        (
            "discovery.k8s.io/v1 EndpointSlice",
            "ports=[{port: N, protocol: TCP}]",
        ),
        (
            "admissionregistration.k8s.io/v1 MutatingWebhookConfiguration",
            "webhooks=[{name: aN}]",
        ),
    ] {
        objects.push(["1", "2"].map(|it| object(kind, "other", &edits.replace('N', it))));
    }
    let repository = Repository::new();
    let replicas = "replicas: [{name: web, count: 3}]";
    let [without, with] = [false, true].map(|it| json!(repository.build(&objects, replicas, it)));
    assert_same(&without, &with, "with the component");
}

#[test]
#[ignore = "needs kustomize"]
fn tools_replicas_references_and_sidecars_follow() {
    let alone = |kind, name, edits| [object(kind, name, edits), Value::Null];
    let sidecars = "spec.containers=[{name: a, image: 'web:1'}, {name: b}]; spec.volumes=[{name: a, secret: {secretName: keys}}]";
    #[rustfmt::skip]
    let objects = [
        workload("apps.kruise.io/v1alpha1 CloneSet", "web", "spec.template"),
        alone("apps.kruise.io/v1beta1 StatefulSet", "db", "spec.serviceName=front"),
        alone("apps.kruise.io/v1beta1 ImagePullJob", "pull", "spec.image=web:1"),
        alone("autoscaling/v2 HorizontalPodAutoscaler", "scaler", "spec.scaleTargetRef.name=web"),
        alone("policy.kruise.io/v1alpha1 PodUnavailableBudget", "budget", "spec.targetRef.name=db"),
        alone("rollouts.kruise.io/v1beta1 Rollout", "release", "spec.workloadRef.name=web; spec.strategy.canary.trafficRoutings=[{service: front}]"),
        [sidecars, "spec.containers=[{name: a, tty: true}]"].map(|it| object("apps.kruise.io/v1beta1 SidecarSet", "logs", it)),
    ];
    let built = Repository::new().build(&objects, "replicas: [{name: web, count: 3}]", true);
    let keys = at(&built, "web", "spec.template.spec.imagePullSecrets[1].name");
    assert!(keys.as_str().unwrap().starts_with("live-keys-"));
    #[rustfmt::skip]
    let expected = [
        ("web", "spec.replicas", json!(3)),
        ("db", "spec.serviceName", json!("live-front")),
        ("pull", "spec.image", json!("web:2")),
        ("scaler", "spec.scaleTargetRef.name", json!("live-web")),
        ("budget", "spec", json!({"targetRef": {"name": "live-db"}})),
        ("release", "spec.workloadRef.name", json!("live-web")),
        ("release", "spec.strategy.canary.trafficRoutings[0].service", json!("live-front")),
        ("logs", "metadata.namespace", Value::Null),
        ("logs", "spec.selector", Value::Null),
        ("logs", "spec.containers", yaml("[{name: a, image: 'web:2', tty: true}, {name: b}]")),
        ("logs", "spec.volumes[0].secret.secretName", keys.clone()),
    ];
    for (name, path, value) in expected {
        assert_eq!(*at(&built, name, path), value, "{name} {path}");
    }
}

#[test]
#[ignore = "needs kustomize"]
fn tools_a_service_that_would_miss_its_pods_is_a_warning_until_kustomize_is_taught() {
    let repository = Repository::new();
    let pod = "{metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: 'web:1'}]}}";
    let spec = format!("spec.selector.matchLabels.app=web; spec.template={pod}");
    let set = object("apps.kruise.io/v1alpha1 CloneSet", "web", &spec);
    let spec = "spec={selector: {app: web}, ports: [{port: 80}]}";
    let service = object("v1 Service", "web", spec);
    repository.write("app/web.yaml", &format!("{set}\n---\n{service}"));
    for (components, is_warned) in [("[]", true), ("[../schemas/kustomize]", false)] {
        let text = "resources: [web.yaml]\ncommonLabels: {stage: live}\ncomponents:";
        repository.write("app/kustomization.yaml", &format!("{text} {components}"));
        let run = kcrd_in(repository.0.path(), &["check", "--render", "."], "");
        let has_warning = run.stdout.contains("together.service-selector");
        assert_eq!((run.code, has_warning), (0, is_warned), "{run}");
    }
}

//! The objects that the scenarios start from. Each is named `web`.

use kcrd_core::{Progress, Verdict, is_settled};

use crate::scene::{Object, Scene};

pub(crate) const WEB: &str = "web";

const WORKLOAD: &str = "
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: web, image: 'web:1'}]
";

const SERVICE: &str = "
apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}
";

const INGRESS: &str = "
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: web, annotations: {example.com/team: shop}}
spec:
  rules:
    - host: web.example.com
      http:
        paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]
";

/// The routing of a Rollout that uses [`with_ingress`].
pub(crate) const ROUTING: &str = "[{service: web, ingress: {name: web}, gracePeriodSeconds: 1}]";

fn typed<K: Object>(edits: &str) -> String {
    let (api_version, kind) = (K::api_version(&()), K::kind(&()));
    format!("apiVersion={api_version}; kind={kind}; {edits}")
}

/// A workload of four pods of `web:1`, but for `edits`.
pub(crate) fn manifest<K: Object>(edits: &str) -> K {
    testkit::object(WORKLOAD, &typed::<K>(edits))
}

/// The edits that make that workload a UnitedDeployment, whose two subsets are of this sort.
pub(crate) fn united(sort: &str) -> String {
    let spec = testkit::edited(WORKLOAD, "spec.replicas=null")["spec"].take();
    format!(
        "spec.topology={{subsets: [{{name: east}}, {{name: west}}]}}; \
         spec.template={{{sort}: {{metadata: {{labels: {{app: web}}}}, spec: {spec}}}}}"
    )
}

/// Creates the workload of [`manifest`].
pub(crate) fn workload<K: Object>(scene: &mut Scene, edits: &str) -> K {
    scene.create(WORKLOAD, &typed::<K>(edits))
}

/// Like [`workload`], and waits until it is complete.
pub(crate) fn running<K: Object + Progress>(scene: &mut Scene, edits: &str) -> K {
    let created = workload(scene, edits);
    settles(scene, created, Verdict::Complete)
}

/// Waits as a user of the crates would, and checks at which verdict that ends.
#[track_caller]
pub(crate) fn settles<K: Object + Progress>(scene: &mut Scene, object: K, verdict: Verdict) -> K {
    let object = scene.wait(object, is_settled());
    let progress = object.progress();
    assert_eq!(progress.verdict, verdict, "{progress}");
    object
}

/// Puts a Service and an Ingress before the workload.
pub(crate) fn with_ingress(scene: &mut Scene) {
    scene.create::<k8s_openapi::api::core::v1::Service>(SERVICE, "");
    scene.create::<k8s_openapi::api::networking::v1::Ingress>(INGRESS, "");
}

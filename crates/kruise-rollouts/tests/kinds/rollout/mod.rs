mod actions;
mod conversion;
mod corpus;
mod hangs;
mod live;
mod plan;
mod progress;
mod requests;
mod rules;
mod unreleased;
mod wire;

const V1ALPHA1: &str = include_str!("../../fixtures/rollout_v1alpha1.yaml");
const V1BETA1: &str = include_str!("../../fixtures/rollout.yaml");
const BLUE_GREEN: &str = include_str!("../../fixtures/rollout_blue_green.yaml");

/// What the two canary fixtures name.
pub(crate) const DEPLOYMENT: &str = "
apiVersion: apps/v1
kind: Deployment
metadata: {name: storefront, namespace: shop}
spec:
  replicas: 8
  selector: {matchLabels: {app: storefront}}
  template:
    metadata: {labels: {app: storefront}}
    spec: {containers: [{name: web, image: example.com/web:1}]}
";
pub(crate) const SERVICE: &str = "
apiVersion: v1
kind: Service
metadata: {name: storefront, namespace: shop}
spec: {selector: {app: storefront}, ports: [{port: 80}]}
";
pub(crate) const INGRESS: &str = "
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: storefront, namespace: shop, annotations: {example.com/team: shop}}
spec:
  rules:
    - http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: storefront, port: {number: 80}}}}
";

const STYLE: &str = "metadata.annotations[rollouts.kruise.io/rolling-style]";
const SHARED_ROUTING: &str = "metadata.annotations[rollouts.kruise.io/trafficrouting]";

/// Each version and strategy, with the name of its status.
const FORMS: [(&str, &str); 3] = [
    (V1ALPHA1, "canaryStatus"),
    (V1BETA1, "canaryStatus"),
    (BLUE_GREEN, "blueGreenStatus"),
];

/// Evaluates the same code on an edited fixture of either version.
macro_rules! with_rollout {
    ($base:expr, $edits:expr, |$rollout:ident| $body:expr) => {
        if $base == $crate::rollout::V1ALPHA1 {
            let $rollout: kruise_rollouts::v1alpha1::Rollout = testkit::object($base, $edits);
            $body
        } else {
            let $rollout: kruise_rollouts::v1beta1::Rollout = testkit::object($base, $edits);
            $body
        }
    };
}
use with_rollout;

/// The edits that put a stored Rollout at a step of its release. `field` names its status.
fn at_step(field: &str, step: i32, state: &str) -> String {
    let pods = match field {
        "canaryStatus" => "canaryReplicas: 3, canaryReadyReplicas: 2",
        _ => "updatedReplicas: 3, updatedReadyReplicas: 2",
    };
    let next = if step < 3 { step + 1 } else { -1 };
    format!(
        "metadata.generation=2; metadata.resourceVersion='77'; \
         status={{observedGeneration: 2, phase: Progressing}}; \
         status.conditions=[{{type: Progressing, status: 'True', reason: InRolling}}]; \
         status.{field}={{currentStepIndex: {step}, nextStepIndex: {next}, currentStepState: {state}, {pods}}}"
    )
}

/// The edit that makes the new pods of [`at_step`] ready.
fn all_ready(field: &str) -> &'static str {
    match field {
        "canaryStatus" => "status.canaryStatus.canaryReadyReplicas=3",
        _ => "status.blueGreenStatus.updatedReadyReplicas=3",
    }
}

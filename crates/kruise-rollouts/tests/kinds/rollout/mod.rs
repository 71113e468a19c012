mod actions;
mod conversion;
mod live;
mod plan;
mod progress;
mod rules;
mod wire;

const V1ALPHA1: &str = include_str!("../../fixtures/rollout_v1alpha1.yaml");
const V1BETA1: &str = include_str!("../../fixtures/rollout.yaml");
const BLUE_GREEN: &str = include_str!("../../fixtures/rollout_blue_green.yaml");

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
            let $rollout: kruise_rollouts::v1alpha1::Rollout = crd_testkit::object($base, $edits);
            $body
        } else {
            let $rollout: kruise_rollouts::v1beta1::Rollout = crd_testkit::object($base, $edits);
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

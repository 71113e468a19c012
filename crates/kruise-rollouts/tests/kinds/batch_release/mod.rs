mod conversion;
mod rules;
mod wire;

const V1BETA1: &str = include_str!("../../fixtures/batch_release.yaml");
const STYLE: &str = "metadata.annotations[rollouts.kruise.io/rolling-style]";

/// What converting [`V1BETA1`] gives.
fn v1alpha1() -> String {
    let mut object = testkit::edited(
        V1BETA1,
        &format!("apiVersion=rollouts.kruise.io/v1alpha1; {STYLE}=partition"),
    );
    let workload = object["spec"]
        .as_object_mut()
        .unwrap()
        .remove("workloadRef");
    object["spec"]["targetReference"]["workloadRef"] = workload.unwrap();
    object.to_string()
}

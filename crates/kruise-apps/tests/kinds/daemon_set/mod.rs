mod rules;
mod runtime;
mod wire;

const AGENT: &str = include_str!("../../fixtures/daemon_set.yaml");
const ROLLING: &str = "spec.updateStrategy.rollingUpdate";
const ANNOTATION: &str = "metadata.annotations[daemonset.kruise.io/progressive-create-pod]";

mod wire;

const V1ALPHA1: &str = include_str!("../../fixtures/node_pod_probe.yaml");

mod conversion;
mod inject;
mod matching;
mod rules;
mod runtime;
mod wire;

const V1BETA1: &str = include_str!("../../fixtures/sidecar_set.yaml");
const AS_V1ALPHA1: &str = "apiVersion=apps.kruise.io/v1alpha1";

mod conversion;
mod hashes;
mod inject;
mod injection_corpus;
mod matching;
mod rules;
mod runtime;
mod wire;

use crate::workload::AS_V1ALPHA1;

const V1BETA1: &str = include_str!("../../fixtures/sidecar_set.yaml");

//! Kubernetes' own rules, held against a real API server and against recorded verdicts.
#![cfg(test)]

#[path = "../../../../k8s-rules/tests/rules/cases.rs"]
mod cases;
mod live;
#[path = "../../../../k8s-rules/tests/rules/mutation.rs"]
mod mutation;
mod operators;
mod recorded;
mod server;

//! Kubernetes' rules, one family a file.
#![cfg(test)]

mod cases;
mod go_regex;
mod metadata;
mod mutation;
mod native;
mod pod;
mod quantity;
mod url;

/// The places of the problems.
fn paths(problems: &k8s_rules::Problems) -> Vec<String> {
    problems.iter().map(|it| it.path.to_string()).collect()
}

//! Kubernetes' rules, one family a file.

mod go_regex;
mod metadata;
mod quantity;

/// The places of the problems.
fn paths(problems: &k8s_rules::Problems) -> Vec<String> {
    problems.iter().map(|it| it.path.to_string()).collect()
}

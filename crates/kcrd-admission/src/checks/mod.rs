//! Checks that several kinds share. Kubernetes' own rules come from `k8s-rules`, at the version
//! that the operator's configured release is built on.
//!
//! Each takes the value, the rule to report under, the value's path and the run.

mod count;
mod labels;
mod metadata;
mod neighbours;
mod pod;
mod sameness;
mod server;
mod target;

pub use count::{at_least, count_or_percent, count_or_percent_to_100, within};
pub use k8s_rules::{Name, Url};
pub use labels::{annotations, labels, nonempty_selector, selector, selects_template};
pub use metadata::{finalizer_domains, metadata, metadata_at, metadata_update};
pub use neighbours::{Target, rivals};
pub use pod::{
    env, env_from, node_selector_term, pod_spec, pod_template, pod_template_as_is,
    pod_template_with_claims, port, preferred_terms, security_context, template_metadata,
    tolerations, volumes,
};
pub use sameness::{changed_fields, identical};
pub use server::{
    server_takes_additions, server_takes_claim, server_takes_pods, server_takes_stateful_pods,
};
pub use target::{api_group, api_version, complete_target};

use std::collections::HashSet;

use k8s_rules::Problems;

use super::{Check, Path, Rule};

/// Reports under one rule whatever a check from `k8s-rules` finds.
pub fn report(rule: Rule, check: &mut Check<'_>, find: impl FnOnce(&mut Problems)) {
    let mut problems = Problems::default();
    find(&mut problems);
    for problem in problems {
        check.fail(rule, problem.path.as_path(), problem.message);
    }
}

/// A name has the given form.
pub fn name(text: &str, form: Name, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    report(rule, check, |problems| form.check(text, at, problems));
}

/// The items of an optional list, with their indexes.
pub fn items<T>(list: &Option<Vec<T>>) -> impl Iterator<Item = (usize, &T)> + Clone {
    list.iter().flatten().enumerate()
}

/// A string or an open enum is unset, or one of `allowed`.
pub fn one_of(
    value: Option<impl AsRef<str>>,
    allowed: &[&str],
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let value = value.as_ref().map(AsRef::as_ref);
    if let Some(value) = value.filter(|it| !it.is_empty() && !allowed.contains(it)) {
        let message = format!(
            "{value:?} is not allowed; use one of {}",
            allowed.join(", ")
        );
        check.fail(rule, at, message);
    }
}

/// The items that equal an earlier one, with their indexes.
pub fn repeats<'a>(
    items: impl IntoIterator<Item = &'a String>,
) -> impl Iterator<Item = (usize, &'a String)> {
    let mut seen = HashSet::new();
    items
        .into_iter()
        .enumerate()
        .filter(move |(_, it)| !seen.insert(*it))
}

/// Kruise refuses a whole kind while its gate is off.
pub fn gate_is_on(is_on: bool, gate: &str, rule: Rule, check: &mut Check<'_>) {
    if !is_on {
        let message = format!("Kruise refuses this kind; turn on its feature gate {gate}");
        check.fail(rule, Path::root("kind"), message);
    }
}

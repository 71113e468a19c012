//! `resourcesPolicy`.

use k8s_rules::GoRegex;
use kcrd_admission::Check;
use kcrd_core::internal::Path;

use super::rules;
use crate::sidecar_set::common::SidecarContainer;
use crate::sidecar_set::expression::{Amount, evaluate, evaluate_for_pod, malformed_literal};
use crate::sidecar_set::sidecar::is_native;

pub(super) fn policy_is_valid(
    sidecar: &SidecarContainer,
    is_init: bool,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let Some(policy) = &sidecar.resources_policy else {
        return;
    };
    let at = at.field("resourcesPolicy");
    if is_init && !is_native(&sidecar.container) {
        let message = "an init container can have it only with restartPolicy: Always; give it resources instead";
        check.fail(rules::RESOURCES_POLICY_NATIVE_ONLY, at, message);
    }
    let own = sidecar
        .container
        .resources
        .iter()
        .flat_map(|it| [&it.limits, &it.requests]);
    if own.flatten().any(|it| !it.is_empty()) {
        let message = "it cannot go with limits or requests in resources; keep one of the two";
        return check.fail(rules::RESOURCES_POLICY_XOR_RESOURCES, at, message);
    }
    let pattern = policy.target_containers_name_regex.as_deref();
    if let Err(problem) = GoRegex::new(pattern.unwrap_or_default()) {
        let message =
            format!("{problem}; write a regular expression, such as .* for every container");
        let at = at.field("targetContainersNameRegex");
        check.fail(rules::RESOURCES_POLICY_REGEX, at, message);
    }
    let at = at.field("resourcesExpr");
    if policy.resources_expr.limits.is_none() && policy.resources_expr.requests.is_none() {
        let message = "it has no formula; add limits or requests";
        check.fail(rules::RESOURCES_EXPR_REQUIRED, at, message);
    }
    for (group, resource, formula) in sidecar.formulas() {
        formula_works(formula, resource, at.field(group).field(resource), check);
    }
}

fn formula_works(formula: &str, resource: &str, at: Path<'_>, check: &mut Check<'_>) {
    if let Err(problem) = evaluate(formula, resource, Amount::Number(1.0)) {
        let message = format!(
            "{problem}; write a formula that gives 0 or more for {resource} = 1, such as max({resource} * 25%, 1)"
        );
        check.fail(rules::RESOURCES_EXPR_VALID, at, message);
    } else if let Some(literal) = malformed_literal(formula) {
        let message = format!(
            "Kruise reads {literal} as 0; the suffixes are m, k, M, G, T, P, Ki, Mi, Gi, Ti and Pi"
        );
        check.fail(rules::RESOURCES_EXPR_WORKS, at, message);
    } else if let Err(problem) = evaluate_for_pod(formula, Amount::whole(1.0)) {
        let message = format!(
            "Kruise will refuse each matching pod, because there {problem}; write {resource} in lower case, and treat it as a quantity"
        );
        check.fail(rules::RESOURCES_EXPR_WORKS, at, message);
    }
}

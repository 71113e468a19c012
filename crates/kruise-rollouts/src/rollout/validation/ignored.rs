//! Warnings about the parts of a step that its traffic provider does not apply.

use kcrd_admission::Check;
use kcrd_core::internal::Path;

use super::rules::{STEP_DELETES_ROUTE, STEP_IGNORED};
use crate::rollout::plan::traffic::{Provider, Route, Traffic};
use crate::rollout::view::{Match, Step, View};
use crate::shared::types::IngressClassType;

const MODIFIER: &str = "requestHeaderModifier";

/// The name under which an Ingress script reads a header as a cookie.
const COOKIE: &str = "canary-by-cookie";

pub(super) fn steps_are_applied(view: &View<'_>, check: &mut Check<'_>) {
    let strategy = Path::root(view.strategy_path());
    let mut traffic = Traffic::new(view, None);
    for (index, step) in view.steps.iter().enumerate() {
        let at = strategy.item("steps", index);
        if traffic.routes.iter().any(|it| it.loses_rules_in(step)) {
            let message = "after a step with a weight, matches make the operator delete the \
                           HTTPRoute's rules for the Service; put the steps with matches first";
            check.fail(STEP_DELETES_ROUTE, at.field("matches"), message);
        }
        if step.routes_traffic() {
            for route in &traffic.routes {
                route_applies(route, view, step, at, check);
            }
        } else if step.modifier.is_some() {
            let message =
                "the step routes no requests, so no header is changed; add a weight or matches";
            check.fail(STEP_IGNORED, at.field(MODIFIER), message);
        }
        // A step that hangs has a warning of its own, and the later ones are still worth a look.
        traffic.prepare(index, step).ok();
        traffic.route(index, step).ok();
    }
}

/// `route` is as the step before left it.
fn route_applies(
    route: &Route,
    view: &View<'_>,
    step: &Step<'_>,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let (has_matches, has_modifier) = (!step.matches.is_empty(), step.modifier.is_some());
    let (provider, modifier_fault) = match &route.provider {
        Provider::OwnScript => return,
        Provider::Ingress(class) => {
            if route.split.is_none() && step.weight() == Some(0) && has_matches {
                let message = "a weight of 0 makes no canary Ingress, so these route nothing; \
                               leave the weight out";
                check.fail(STEP_IGNORED, at.field("matches"), message);
            }
            script_reads_matches(class, &step.matches, at, check);
            return script_reads_modifier(class, step, at.field(MODIFIER), check);
        }
        Provider::HttpRoute => (
            "an HTTPRoute",
            has_modifier
                .then_some("the operator changes no header in an HTTPRoute; leave this out"),
        ),
        Provider::VirtualService => (
            "a VirtualService",
            (has_modifier && !has_matches).then_some(
                "a VirtualService gets this only beside matches; add some, or leave this out",
            ),
        ),
    };
    if step.weight() > Some(0) && has_matches && !step.weight_counts_pods() {
        let message = format!("in {provider}, matches replace the weight; give each its own step");
        check.fail(STEP_IGNORED, at.field(view.traffic_field()), message);
    }
    if let Some(message) = modifier_fault {
        check.fail(STEP_IGNORED, at.field(MODIFIER), message);
    }
}

/// An Ingress has one annotation for a header, one for a cookie, and with mse one for a query.
fn script_reads_matches(
    class: &IngressClassType,
    matches: &[Match<'_>],
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    const OVERWRITTEN: &str = "lets a later match overwrite this one; use one regular expression";
    const ONLY_FIRST: &str = "reads only the first item of this list; keep one";

    let mut report = |at: Path<'_>, fault: &str| {
        check.fail(STEP_IGNORED, at, format!("the script for {class} {fault}"));
    };
    let is_cookie = |it: &Match<'_>| it.headers.first().map(|it| it.name == COOKIE);
    let last_of = |kind| matches.iter().rposition(|it| is_cookie(it) == Some(kind));
    let last_headers = [last_of(false), last_of(true)];
    let last_query = matches.iter().rposition(|it| it.query_params > 0);
    for (index, tests) in matches.iter().enumerate() {
        let at = at.item("matches", index);
        if tests.has_path {
            report(at.field("path"), "does not match a path; match a header");
        }
        match tests.headers.len() {
            0 => {}
            _ if !last_headers.contains(&Some(index)) => report(at.field("headers"), OVERWRITTEN),
            1 => {}
            _ => report(at.item("headers", 1), ONLY_FIRST),
        }
        match tests.query_params {
            0 => {}
            _ if *class != IngressClassType::Mse => {
                let at = at.field("queryParams");
                report(at, "does not match a query; match a header");
            }
            _ if last_query != Some(index) => report(at.field("queryParams"), OVERWRITTEN),
            1 => {}
            _ => report(at.item("queryParams", 1), ONLY_FIRST),
        }
    }
}

fn script_reads_modifier(
    class: &IngressClassType,
    step: &Step<'_>,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let Some(modifier) = step.modifier else {
        return;
    };
    if *class != IngressClassType::Mse {
        let message = format!("the script for {class} changes no header; leave this out");
        return check.fail(STEP_IGNORED, at, message);
    }
    let adds = modifier.add.as_ref().is_some_and(|it| !it.is_empty());
    let removes = modifier.remove.as_ref().is_some_and(|it| !it.is_empty());
    for (field, is_set) in [("add", adds), ("remove", removes)] {
        if is_set {
            let message = "the script for mse applies only `set`; leave this out";
            check.fail(STEP_IGNORED, at.field(field), message);
        }
    }
}

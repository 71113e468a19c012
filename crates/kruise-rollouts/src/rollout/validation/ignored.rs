//! Warnings about the parts of a step that its traffic provider does not apply.

use crd_support::internal::{Check, Path};

use super::rules;
use crate::rollout::plan::traffic::{Provider, Route, Traffic};
use crate::rollout::view::{Match, Step, View};
use crate::shared::types::IngressClassType;

const MODIFIER: &str = "requestHeaderModifier";

/// The name under which an Ingress script reads a header as a cookie.
const COOKIE: &str = "canary-by-cookie";

/// A field of a step, and why it does nothing.
type Ignored = (String, String);

pub(super) fn steps_are_applied(view: &View<'_>, check: &mut Check<'_>) {
    let strategy = Path::root(view.strategy_path());
    let mut traffic = Traffic::new(view, None);
    for (index, step) in view.steps.iter().enumerate() {
        let at = strategy.item("steps", index);
        if traffic.routes.iter().any(|it| it.loses_rules_in(step)) {
            let message = "after a step with a weight, matches make the operator delete the \
                           HTTPRoute's rules for the Service; put the steps with matches first";
            check.fail(rules::STEP_DELETES_ROUTE, at.field("matches"), message);
        }
        for (field, message) in ignored(view, step, &traffic.routes) {
            check.fail(rules::STEP_IGNORED, at.field(&field), message);
        }
        // A step that hangs has a warning of its own, and the later ones are still worth a look.
        traffic.prepare(index, step).ok();
        traffic.route(index, step).ok();
    }
}

/// `routes` are as the step before left them.
fn ignored(view: &View<'_>, step: &Step<'_>, routes: &[Route]) -> Vec<Ignored> {
    let mut found = Vec::new();
    let mut report = |field: &str, message: String| found.push((field.to_owned(), message));
    if !step.routes_traffic() {
        if step.modifier.is_some() {
            let message = "the step routes no requests, so no header is changed; add a weight or \
                           matches";
            report(MODIFIER, message.into());
        }
        return found;
    }
    for route in routes {
        match &route.provider {
            Provider::Ingress(class) => {
                if route.split.is_none() && step.weight() == Some(0) && !step.matches.is_empty() {
                    let message = "a weight of 0 makes no canary Ingress, so these route nothing; \
                                   leave the weight out";
                    report("matches", message.into());
                }
                ingress_matches(class, &step.matches, &mut report);
                ingress_modifier(class, step, &mut report);
            }
            Provider::HttpRoute => {
                weight_beside_matches("an HTTPRoute", view, step, &mut report);
                if step.modifier.is_some() {
                    let message = "the operator changes no header in an HTTPRoute; leave this out";
                    report(MODIFIER, message.into());
                }
            }
            Provider::VirtualService => {
                weight_beside_matches("a VirtualService", view, step, &mut report);
                if step.modifier.is_some() && step.matches.is_empty() {
                    let message = "a VirtualService gets this only in a step with matches; add \
                                   matches, or leave this out";
                    report(MODIFIER, message.into());
                }
            }
            Provider::OwnScript => {}
        }
    }
    found
}

fn weight_beside_matches(
    provider: &str,
    view: &View<'_>,
    step: &Step<'_>,
    report: &mut impl FnMut(&str, String),
) {
    if step.weight() > Some(0) && !step.matches.is_empty() && !step.weight_counts_pods() {
        let message = format!("in {provider}, matches replace the weight; give each its own step");
        report(view.traffic_field(), message);
    }
}

/// An Ingress has one annotation for a header, one for a cookie, and with mse one for a query.
fn ingress_matches(
    class: &IngressClassType,
    matches: &[Match<'_>],
    report: &mut impl FnMut(&str, String),
) {
    let script = format!("the script for {class}");
    let is_cookie = |it: &Match<'_>| it.headers.first().map(|it| it.name == COOKIE);
    let last_header = |kind| matches.iter().rposition(|it| is_cookie(it) == Some(kind));
    let (last_header, last_cookie) = (last_header(false), last_header(true));
    let last_query = matches.iter().rposition(|it| it.query_params > 0);
    for (index, tests) in matches.iter().enumerate() {
        let mut report = |field: &str, fault: &str| {
            report(
                &format!("matches[{index}].{field}"),
                format!("{script} {fault}"),
            );
        };
        if tests.has_path {
            report("path", "does not match a path; match a header");
        }
        if !tests.headers.is_empty() && ![last_header, last_cookie].contains(&Some(index)) {
            let fault = "lets a later match overwrite this one; use one regular expression";
            report("headers", fault);
        } else if tests.headers.len() > 1 {
            report("headers[1]", "reads only a match's first header; keep one");
        }
        match tests.query_params {
            0 => {}
            _ if *class != IngressClassType::Mse => {
                report("queryParams", "does not match a query; match a header");
            }
            _ if last_query != Some(index) => {
                let fault = "lets a later match overwrite this one; use one regular expression";
                report("queryParams", fault);
            }
            1 => {}
            _ => report(
                "queryParams[1]",
                "reads only a match's first parameter; keep one",
            ),
        }
    }
}

fn ingress_modifier(
    class: &IngressClassType,
    step: &Step<'_>,
    report: &mut impl FnMut(&str, String),
) {
    let Some(modifier) = step.modifier else {
        return;
    };
    if *class != IngressClassType::Mse {
        let message = format!("the script for {class} changes no header; leave this out");
        return report(MODIFIER, message);
    }
    let adds = modifier.add.as_ref().is_some_and(|it| !it.is_empty());
    let removes = modifier.remove.as_ref().is_some_and(|it| !it.is_empty());
    for (field, is_set) in [("add", adds), ("remove", removes)] {
        if is_set {
            let message = "the script for mse applies only `set`; leave this out";
            report(&format!("{MODIFIER}.{field}"), message.into());
        }
    }
}

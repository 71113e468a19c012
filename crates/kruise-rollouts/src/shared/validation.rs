//! Checks that several kinds share, each reported under the caller's rule.

use std::collections::HashSet;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::checks::items;
use kcrd_admission::{Check, Lookup, Rule};
use kcrd_core::internal::Path;
use kcrd_core::internal::percent::{self, Rounding};

use super::gateway::HTTPHeaderFilter;
use super::lookup::Reference;
use super::v1beta1::{HttpRouteMatch, ObjectRef, TrafficRoutingRef};

/// The list maps of the `requestHeaderModifier` below `at` have no key twice.
pub(crate) fn modifier_names_differ(
    modifier: Option<&HTTPHeaderFilter>,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let Some(HTTPHeaderFilter {
        set, add, remove, ..
    }) = modifier
    else {
        return;
    };
    let at = at.field("requestHeaderModifier");
    names_differ(set, |it| &it.name, rule, at.field("set"), check);
    names_differ(add, |it| &it.name, rule, at.field("add"), check);
    if check.config.is_at_least(kcrd_core::Release::RolloutsNext) {
        names_differ(remove, |it| it, rule, at.field("remove"), check);
    }
}

/// The list maps of the match at `at` have no key twice. In v1alpha1 its headers are a plain list.
pub(crate) fn match_names_differ(
    route: &HttpRouteMatch,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    names_differ(
        &route.headers,
        |it| &it.name,
        rule,
        at.field("headers"),
        check,
    );
    let at = at.field("queryParams");
    names_differ(&route.query_params, |it| &it.name, rule, at, check);
}

fn names_differ<T>(
    list: &Option<Vec<T>>,
    name: fn(&T) -> &String,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let mut seen = HashSet::new();
    for (index, item) in items(list) {
        if !seen.insert(name(item)) {
            let message = format!("an earlier item is named {:?} too; keep one", name(item));
            check.fail(rule, at.index(index), message);
        }
    }
}

/// A count or a percentage that the controller can read, and that is not negative.
pub(crate) fn is_readable(value: &IntOrString, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    if as_number(value).is_none_or(|it| it < 0) {
        let value = percent::quoted(value);
        let message = format!(
            "Kruise cannot use {value}; write a count such as 2, or a percentage such as 20%"
        );
        check.fail(rule, at, message);
    }
}

/// Something splits the traffic. An empty `customNetworkRefs` counts.
pub(crate) fn has_provider(
    routing: &TrafficRoutingRef,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let TrafficRoutingRef {
        ingress,
        gateway,
        custom_network_refs,
        ..
    } = routing;
    if ingress.is_none() && gateway.is_none() && custom_network_refs.is_none() {
        let message = "nothing splits the traffic; add ingress, gateway or customNetworkRefs";
        check.fail(rule, at, message);
    }
}

/// The workload at `at` is in the namespace of `owner`.
pub(crate) fn workload_exists(
    workload: &ObjectRef,
    owner: &ObjectMeta,
    others: &dyn Lookup,
    rule: Rule,
    at: &str,
    check: &mut Check<'_>,
) {
    let reference = Reference {
        path: Path::root(at).field("name").into(),
        kind: workload.group_and_kind(),
        name: &workload.name,
    };
    if let Some(message) = reference.absence(others, owner) {
        check.fail(rule, reference.path.as_path(), message);
    }
}

/// A weight is a percentage.
pub(crate) fn weight_is_a_share(weight: i32, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    if !(0..=100).contains(&weight) {
        let message = format!("{weight} is no share of traffic; use 0 to 100");
        check.fail(rule, at, message);
    }
}

/// A count, or the number before the `%`.
pub(crate) fn as_number(value: &IntOrString) -> Option<i32> {
    percent::scaled(value, 100, Rounding::Up)
}

impl super::v1alpha1::TrafficRoutingRef {
    /// The same without `type`, so that one piece of code can read both versions.
    pub(crate) fn to_v1beta1(&self) -> TrafficRoutingRef {
        TrafficRoutingRef {
            service: self.service.clone(),
            grace_period_seconds: self.grace_period_seconds,
            ingress: self.ingress.clone(),
            gateway: self.gateway.clone(),
            custom_network_refs: self.custom_network_refs.clone(),
            unknown: self.unknown.clone(),
        }
    }
}

//! Which pods and namespaces a set is aimed at.

use kcrd_admission::checks::{self, Name};
use kcrd_admission::{Check, Lookup, SPEC};
use kcrd_core::Release;
use kcrd_core::internal::Path;
use serde::Deserialize;

use super::rules;
use crate::sidecar_set::matching::{NAMESPACE_NAME_LABEL, demanded_values};
use crate::sidecar_set::view::View;

/// The label by which Kruise's pod webhook tells the namespaces that it skips.
const CONTROL_PLANE_LABEL: &str = "control-plane";

pub(super) fn are_valid(set: View<'_>, check: &mut Check<'_>) {
    let at = SPEC.field("selector");
    match set.selector {
        Some(selector) => checks::nonempty_selector(selector, rules::SELECTOR_VALID, at, check),
        None => {
            let message = "there is no selector; add one that matches the pods to inject";
            check.fail(rules::SELECTOR_REQUIRED, at, message);
        }
    }
    namespaces_are_chosen_once(set, check);
    namespaces_are_served(set, check);
}

fn namespaces_are_chosen_once(set: View<'_>, check: &mut Check<'_>) {
    let (rule, at) = (
        rules::NAMESPACE_SELECTOR_VALID,
        SPEC.field("namespaceSelector"),
    );
    match (set.namespace, set.namespace_selector) {
        (None, Some(selector)) => checks::nonempty_selector(selector, rule, at, check),
        (Some(_), Some(_)) => {
            let message = "it cannot go with spec.namespace; keep one of the two";
            check.fail(rules::NAMESPACE_XOR_SELECTOR, at, message);
            let message = "Kruise ignores it because spec.namespace is set; keep one of the two";
            check.fail(rules::NAMESPACE_SELECTOR_IGNORED, at, message);
        }
        (_, None) => {}
    }
    // Since 1.9 the name becomes a label's value in a selector, and is judged as that.
    let is_converted = check.config.is_at_least(Release::KruiseV1_9_0);
    if let Some(name) = set.namespace.filter(|_| is_converted) {
        checks::name(name, Name::LabelValue, rule, SPEC.field("namespace"), check);
    }
}

fn namespaces_are_served(set: View<'_>, check: &mut Check<'_>) {
    let (at, names) = named_namespaces(set);
    for name in names {
        if check.config.skips_namespace(name, None) {
            check.fail(rules::NAMESPACE_SERVED, at, is_skipped(name));
        }
    }
    let selector = set.namespace_selector.filter(|_| set.namespace.is_none());
    for value in selector
        .iter()
        .flat_map(|it| demanded_values(it, CONTROL_PLANE_LABEL))
    {
        let labels = [(CONTROL_PLANE_LABEL.to_owned(), value.to_owned())].into();
        if check.config.skips_namespace("", Some(&labels)) {
            let message = format!(
                "Kruise's pod webhook skips the namespaces whose label {CONTROL_PLANE_LABEL} is {value:?}, so their pods get no sidecars; select others"
            );
            check.fail(rules::NAMESPACE_SERVED, at, message);
        }
    }
}

/// Finds the named namespaces that only their own labels show to be skipped.
pub(super) fn labelled_namespaces_are_served(
    set: View<'_>,
    others: &dyn Lookup,
    check: &mut Check<'_>,
) {
    let (at, names) = named_namespaces(set);
    for name in names {
        let Some(namespace) = others.get("", "Namespace", None, name) else {
            continue;
        };
        let labels = Deserialize::deserialize(&namespace["metadata"]["labels"]).ok();
        let config = check.config;
        if config.skips_namespace(name, labels.as_ref()) && !config.skips_namespace(name, None) {
            check.fail_beside(rules::NAMESPACE_SERVED, at, namespace, is_skipped(name));
        }
    }
}

fn named_namespaces(set: View<'_>) -> (Path<'static>, Vec<&str>) {
    match (set.namespace, set.namespace_selector) {
        (Some(name), _) => (Path::root("spec.namespace"), vec![name]),
        (None, selector) => {
            let names = selector.map(|it| demanded_values(it, NAMESPACE_NAME_LABEL).collect());
            (
                Path::root("spec.namespaceSelector"),
                names.unwrap_or_default(),
            )
        }
    }
}

fn is_skipped(namespace: &str) -> String {
    format!(
        "Kruise's pod webhook skips the namespace {namespace:?}, so its pods get no sidecars; choose another, or change the webhook's namespaceSelector"
    )
}

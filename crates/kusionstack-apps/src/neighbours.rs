//! Which CollaSets, PodDecorations and PodTransitionRules of a cluster concern each other.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kcrd_admission::{Index, Lookup};
use kcrd_core::internal::{namespace_or_default, selector};
use kube_core::ObjectMeta;
use serde::Deserialize;
use serde_json::Value;

use crate::inject::pod_labels;

type Labels = BTreeMap<String, String>;

pub(crate) const DECORATIONS: Index = by_selector("poddecoration.selector", "PodDecoration");
pub(crate) const GUARDS: Index = by_selector("ptr.selector", "PodTransitionRule");

const SETS: Index = Index {
    name: "collaset.labels",
    group: GROUP,
    kind: "CollaSet",
    keys: |set| keys(set["metadata"]["namespace"].as_str(), &labels_of(set)),
};

pub(crate) const GROUP: &str = "apps.kusionstack.io";

/// Files each object under one of the labels that it demands, so that no pod is held against all.
const fn by_selector(name: &'static str, kind: &'static str) -> Index {
    Index {
        name,
        group: GROUP,
        kind,
        keys: |object| {
            let namespace = object["metadata"]["namespace"].as_str();
            Vec::from_iter(selector_of(object).map(|it| demanded(namespace, &it)))
        },
    }
}

/// The objects of [`DECORATIONS`] or [`GUARDS`] that select a pod of this CollaSet.
pub(crate) fn selecting<'a>(
    pod: &ObjectMeta,
    index: &Index,
    others: &'a dyn Lookup,
) -> Vec<&'a Value> {
    let keys = keys(
        pod.namespace.as_deref(),
        &pod.labels.clone().unwrap_or_default(),
    );
    let candidates = keys.iter().flat_map(|key| others.find(index, key));
    let selects = |it: &&Value| selector_of(it).is_some_and(|it| matches(&it, pod.labels.as_ref()));
    candidates.filter(selects).collect()
}

/// The CollaSets whose pods a selector matches, in the namespace of its `owner`.
pub(crate) fn selected_sets<'a>(
    owner: &ObjectMeta,
    selector: &LabelSelector,
    others: &'a dyn Lookup,
) -> Vec<&'a Value> {
    let sets = others.find(&SETS, &demanded(owner.namespace.as_deref(), selector));
    sets.filter(|it| matches(selector, Some(&labels_of(it))))
        .collect()
}

fn matches(selector: &LabelSelector, labels: Option<&Labels>) -> bool {
    selector::matches(selector, labels) == Some(true)
}

fn selector_of(object: &Value) -> Option<LabelSelector> {
    Option::deserialize(&object["spec"]["selector"]).ok()?
}

fn labels_of(set: &Value) -> Labels {
    let own = Labels::deserialize(&set["spec"]["template"]["metadata"]["labels"]);
    pod_labels(own.ok().as_ref())
}

fn key(namespace: Option<&str>, label: Option<(&String, &String)>) -> String {
    format!("{:?}", (namespace_or_default(namespace), label))
}

/// Every key under which a selector of these labels may be filed.
fn keys(namespace: Option<&str>, labels: &Labels) -> Vec<String> {
    let each = labels.iter().map(Some).chain([None]);
    each.map(|label| key(namespace, label)).collect()
}

fn demanded(namespace: Option<&str>, selector: &LabelSelector) -> String {
    key(namespace, selector.match_labels.iter().flatten().next())
}

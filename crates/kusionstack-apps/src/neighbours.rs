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
type Label<'a> = (&'a String, &'a String);

pub(crate) const DECORATIONS: Index = by_selector("poddecoration.selector", "PodDecoration");
pub(crate) const GUARDS: Index = by_selector("ptr.selector", "PodTransitionRule");

const SETS: Index = Index {
    name: "collaset.labels",
    group: GROUP,
    kind: "CollaSet",
    keys: |set| {
        let (namespace, labels) = (set["metadata"]["namespace"].as_str(), labels_of(set));
        let each = labels.iter().map(|it| key(namespace, &[it]));
        each.chain([key(namespace, &[])]).collect()
    },
};

pub(crate) const GROUP: &str = "apps.kusionstack.io";

/// How many of a selector's labels narrow a search.
const DEEPEST: usize = 8;

/// Files each object under the labels that it demands, and under each start of that list with `..`
/// after it. A pod is then held only against selectors of its own labels.
const fn by_selector(name: &'static str, kind: &'static str) -> Index {
    Index {
        name,
        group: GROUP,
        kind,
        keys: |object| {
            let Some(selector) = selector_of(object) else {
                return Vec::new();
            };
            let namespace = object["metadata"]["namespace"].as_str();
            let labels = Vec::from_iter(selector.match_labels.iter().flatten().take(DEEPEST));
            let starts = (0..labels.len()).map(|end| key(namespace, &labels[..end]) + "..");
            starts.chain([key(namespace, &labels)]).collect()
        },
    }
}

/// The objects of [`DECORATIONS`] or [`GUARDS`] that select a pod of this CollaSet.
pub(crate) fn selecting<'a>(
    pod: &ObjectMeta,
    index: &Index,
    others: &'a dyn Lookup,
) -> Vec<&'a Value> {
    let labels = Vec::from_iter(pod.labels.iter().flatten());
    let (mut found, mut starts) = (Vec::new(), vec![(Vec::new(), 0)]);
    while let Some((start, next)) = starts.pop() {
        let key = key(pod.namespace.as_deref(), &start);
        found.extend(others.find(index, &key));
        if others.find(index, &(key + "..")).len() > 0 {
            let longer = |at| ([&start[..], &labels[at..=at]].concat(), at + 1);
            starts.extend((next..labels.len()).map(longer));
        }
    }
    found.retain(|it| selector_of(it).is_some_and(|it| matches(&it, pod.labels.as_ref())));
    found
}

/// The CollaSets whose pods a selector matches, in the namespace of its `owner`.
pub(crate) fn selected_sets<'a>(
    owner: &ObjectMeta,
    selector: &LabelSelector,
    others: &'a dyn Lookup,
) -> Vec<&'a Value> {
    let having =
        |labels: &[Label<'_>]| others.find(&SETS, &key(owner.namespace.as_deref(), labels));
    let each = selector
        .match_labels
        .iter()
        .flatten()
        .map(|it| having(&[it]));
    let fewest = each
        .min_by_key(|it| it.len())
        .unwrap_or_else(|| having(&[]));
    fewest
        .filter(|it| matches(selector, Some(&labels_of(it))))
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

fn key(namespace: Option<&str>, labels: &[Label<'_>]) -> String {
    format!("{:?}", (namespace_or_default(namespace), labels))
}

//! Budgets whose selectors can match the same pod.
//!
//! Kruise sees an overlap only between selectors on exactly the same keys, so `app=web` and
//! `app=web,tier=front` may stand side by side.

use std::collections::BTreeMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use kcrd_admission::{Index, Lookup, checks};
use kcrd_core::internal::namespace_or_default;
use serde::Deserialize;
use serde_json::Value;

const BY_SELECTOR: Index = Index {
    name: "podunavailablebudget.selector",
    group: "policy.kruise.io",
    kind: "PodUnavailableBudget",
    keys: |budget| {
        let Some(selector) = selector_of(budget) else {
            return Vec::new();
        };
        let demands = demands(&selector);
        let family = family(budget["metadata"]["namespace"].as_str(), &demands);
        let places = demands.iter().flat_map(|(key, demand)| match demand {
            ("In", values) => Vec::from_iter(values.iter().map(|it| place(&family, key, Some(it)))),
            _ => vec![place(&family, key, None)],
        });
        places.chain([family.clone()]).collect()
    },
};

/// Another budget in the namespace whose selector overlaps this one.
pub(super) fn find<'a>(
    own: &ObjectMeta,
    selector: &LabelSelector,
    others: &'a dyn Lookup,
) -> Option<&'a Value> {
    let ours = demands(selector);
    let family = family(own.namespace.as_deref(), &ours);
    // A rival shares a value of each key for which we list values, or lists none. The key with the
    // fewest such budgets spares comparing each budget with every other.
    let listing = ours.iter().filter(|(_, (operator, _))| *operator == "In");
    let choices = listing.map(|(key, (_, values))| {
        let values = values.iter().map(Some).chain([None]);
        Vec::from_iter(values.map(|it| place(&family, key, it)))
    });
    let count = |it: &String| others.find(&BY_SELECTOR, it).len();
    let places = choices.min_by_key(|it| it.iter().map(count).sum::<usize>());
    let places = places.unwrap_or_else(|| vec![family.clone()]);
    let overlaps = |other: LabelSelector| {
        let mut pairs = ours.values().zip(demands(&other).into_values());
        pairs.all(|(ours, theirs)| can_both_hold(*ours, theirs))
    };
    let mut rivals = places
        .iter()
        .flat_map(|it| checks::rivals(own, &BY_SELECTOR, it, others));
    rivals.find(|it| selector_of(it).is_some_and(overlaps))
}

/// The index's key for all selectors on these label keys.
fn family(namespace: Option<&str>, demands: &BTreeMap<&String, Demand<'_>>) -> String {
    format!("{:?} {:?}", namespace_or_default(namespace), demands.keys())
}

/// The key for those of a family that take this value of a label, or that list no values for it.
fn place(family: &str, key: &str, value: Option<&String>) -> String {
    format!("{family} {key:?} {value:?}")
}

fn selector_of(budget: &Value) -> Option<LabelSelector> {
    Option::deserialize(&budget["spec"]["selector"]).ok()?
}

/// An operator and its values.
type Demand<'a> = (&'a str, &'a [String]);

/// Kruise reads one demand for each key: its label, or else its last expression.
fn demands(selector: &LabelSelector) -> BTreeMap<&String, Demand<'_>> {
    let expressions = selector.match_expressions.iter().flatten().map(|it| {
        let values = it.values.as_deref().unwrap_or_default();
        (&it.key, (it.operator.as_str(), values))
    });
    let labels = selector.match_labels.iter().flatten();
    let labels = labels.map(|(key, value)| (key, ("In", std::slice::from_ref(value))));
    expressions.chain(labels).collect()
}

fn can_both_hold(a: Demand<'_>, b: Demand<'_>) -> bool {
    // In alphabetical order, so that each pair of operators has one form.
    match (a.min(b), a.max(b)) {
        (("In", some), ("In", more)) => some.iter().any(|it| more.contains(it)),
        (("In", some), ("NotIn", barred)) => some.iter().any(|it| !barred.contains(it)),
        (("Exists", _), ("Exists" | "In" | "NotIn", _))
        | (("DoesNotExist", _), ("DoesNotExist" | "NotIn", _))
        | (("NotIn", _), ("NotIn", _)) => true,
        _ => false,
    }
}

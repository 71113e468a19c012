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
        let keys = Keys::of(budget["metadata"]["namespace"].as_str(), &selector);
        vec![keys.any, keys.plain.unwrap_or(keys.with_expressions)]
    },
};

/// Another budget in the namespace whose selector overlaps this one.
pub(super) fn find<'a>(
    own: &ObjectMeta,
    selector: &LabelSelector,
    others: &'a dyn Lookup,
) -> Option<&'a Value> {
    let keys = Keys::of(own.namespace.as_deref(), selector);
    let places = match keys.plain {
        Some(plain) => vec![plain, keys.with_expressions],
        None => vec![keys.any],
    };
    let ours = demands(selector);
    let overlaps = |other: LabelSelector| {
        let mut pairs = ours.values().zip(demands(&other).into_values());
        pairs.all(|(ours, theirs)| can_both_hold(*ours, theirs))
    };
    let mut rivals = places
        .iter()
        .flat_map(|it| checks::rivals(own, &BY_SELECTOR, it, others));
    rivals.find(|it| selector_of(it).is_some_and(overlaps))
}

/// A selector's places in the index, which spare comparing each budget with every other.
struct Keys {
    /// All selectors on these label keys.
    any: String,
    /// Those of them that have expressions.
    with_expressions: String,
    /// Those that have only these very `matchLabels`, if this one has no expressions.
    plain: Option<String>,
}

impl Keys {
    fn of(namespace: Option<&str>, selector: &LabelSelector) -> Self {
        let demands = demands(selector);
        let any = format!("{:?} {:?}", namespace_or_default(namespace), demands.keys());
        let is_plain = selector
            .match_expressions
            .as_ref()
            .is_none_or(Vec::is_empty);
        Self {
            with_expressions: format!("{any} *"),
            plain: is_plain.then(|| format!("{any} {:?}", demands.values())),
            any,
        }
    }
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

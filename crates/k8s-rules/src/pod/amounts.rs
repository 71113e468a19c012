//! Quantities in JSON, and what a pod's containers need together.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::Value;

use crate::json::list;
use crate::quantity::{self, Notation};

/// A quantity's text. It may be written as a number, and `null` is 0.
pub(crate) fn written(amount: &Value) -> Cow<'_, str> {
    match amount {
        Value::String(text) => text.into(),
        Value::Null => "0".into(),
        other => other.to_string().into(),
    }
}

pub(crate) fn nanos(amount: &Value) -> Option<i128> {
    quantity::nanos(&written(amount))
}

/// Rewrites a quantity, unless it is not one.
pub(super) fn respell(amount: &mut Value, spell: fn(&str) -> Option<String>) {
    if let Some(text) = spell(&written(amount)) {
        *amount = text.into();
    }
}

/// An amount of one resource for a whole pod.
#[derive(Clone, Copy)]
pub(super) struct Total {
    pub nanos: i128,
    notation: Notation,
}

impl Total {
    pub(super) fn text(self) -> String {
        quantity::from_nanos(self.nanos, self.notation)
    }
}

type Totals<'v> = BTreeMap<&'v str, Total>;

/// The most that the containers' `requests` or `limits` come to at one time. An init container
/// runs beside the sidecars before it, and the other containers beside all sidecars.
pub(super) fn totals<'v>(spec: &'v Value, side: &str) -> Totals<'v> {
    let add = |totals: &mut Totals<'v>, container: &'v Value| {
        for (name, amount) in container["resources"][side]
            .as_object()
            .into_iter()
            .flatten()
        {
            let notation = quantity::notation(&written(amount)).unwrap_or(Notation::Decimal);
            let total = totals.entry(name).or_insert(Total { nanos: 0, notation });
            total.nanos = total.nanos.saturating_add(nanos(amount).unwrap_or(0));
        }
    };
    let (mut running, mut moments) = (Totals::new(), Vec::new());
    for container in list(&spec["initContainers"]) {
        if container["restartPolicy"] == "Always" {
            add(&mut running, container);
        } else {
            let own = container["resources"][side]
                .as_object()
                .into_iter()
                .flatten();
            let beside =
                own.filter_map(|(name, _)| Some((name.as_str(), *running.get(name.as_str())?)));
            let mut moment = beside.collect();
            add(&mut moment, container);
            moments.extend(moment);
        }
    }
    for container in list(&spec["containers"]) {
        add(&mut running, container);
    }
    for (name, total) in moments {
        let most = running.entry(name).or_insert(total);
        if total.nanos > most.nanos {
            *most = total;
        }
    }
    running
}

pub(super) fn is_huge_pages(resource: &str) -> bool {
    resource.starts_with("hugepages-")
}

/// Whether a pod as a whole can ask for it.
pub(super) fn is_pod_level(resource: &str) -> bool {
    matches!(resource, "cpu" | "memory") || is_huge_pages(resource)
}

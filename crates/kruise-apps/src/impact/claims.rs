//! How a workload's claim templates changed.

use std::collections::HashMap;

use k8s_rules::{FieldPath, Path, quantity};
use kcrd_core::internal::pods::{self, Part};
use serde::Serialize;
use serde_json::Value;

use super::revision::Setting;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alteration {
    Added,
    Removed,
    /// It asks for more storage, of the same class and with the same access.
    Grown,
    /// It has another class or other access modes.
    Incompatible,
    /// Anything else in its spec, such as less storage.
    Other,
}

pub(super) struct ClaimChange {
    pub name: String,
    pub alteration: Alteration,
    pub at: FieldPath,
}

/// Compares two lists of claim templates, by name.
pub(super) fn changes(lists: [&impl Serialize; 2], setting: &Setting<'_>) -> Vec<ClaimChange> {
    let release = setting.config.kruise_release();
    let [new, old] = lists.map(|list| {
        let mut list = pods::decoded(list, Part::Claim, release);
        pods::rules(release).reencode(&mut list, Part::Claim);
        match list {
            Value::Array(claims) => claims,
            _ => Vec::new(),
        }
    });
    let name = |claim: &Value| {
        claim["metadata"]["name"]
            .as_str()
            .unwrap_or_default()
            .to_owned()
    };
    let mut left: HashMap<String, &Value> = old.iter().map(|it| (name(it), &it["spec"])).collect();
    let at = setting.at.field("spec.volumeClaimTemplates");
    let change = |claim: &Value, alteration, at: Path<'_>| ClaimChange {
        name: name(claim),
        alteration,
        at: at.into(),
    };
    let mut changes = Vec::new();
    for (index, claim) in new.iter().enumerate() {
        let alteration = match left.remove(&name(claim)) {
            Some(before) if *before == claim["spec"] => continue,
            Some(before) => alteration(&claim["spec"], before),
            None => Alteration::Added,
        };
        changes.push(change(claim, alteration, at.index(index)));
    }
    let removed = old.iter().filter(|it| left.contains_key(&name(it)));
    changes.extend(removed.map(|it| change(it, Alteration::Removed, at)));
    changes
}

fn alteration(new: &Value, old: &Value) -> Alteration {
    let [class, old_class] = [new, old].map(|it| it["storageClassName"].as_str());
    let [size, old_size] = [new, old].map(|it| {
        let text = it["resources"]["requests"]["storage"].as_str();
        text.and_then(quantity::nanos)
    });
    if new["accessModes"] != old["accessModes"] || class.zip(old_class).is_some_and(|(a, b)| a != b)
    {
        Alteration::Incompatible
    } else if size > old_size {
        Alteration::Grown
    } else {
        Alteration::Other
    }
}

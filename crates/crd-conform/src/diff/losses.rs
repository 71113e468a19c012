//! The data that is lost between the versions of a CRD that has no conversion webhook.
//!
//! The server then converts an object by changing its `apiVersion` and pruning it by the other
//! version's schema. So a field survives only if each version on its way has it.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use super::difference::{Change, Difference};
use super::path::{ancestors, child, values_of};
use super::walk::Side;

/// A field of one version that another lacks, or has with another type.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Loss<'a> {
    path: String,
    from: &'a str,
    into: &'a str,
    is_retyped: bool,
}

/// Marks as breaking each of the `differences` through which the new CRD starts to lose data.
pub(super) fn attribute(old: Side<'_>, new: Side<'_>, differences: &mut [Difference]) {
    let (old_spec, new_spec) = (&old.structure["spec"], &new.structure["spec"]);
    let Some(storage) =
        storage(new_spec).filter(|_| new_spec["conversion"]["strategy"] != "Webhook")
    else {
        return;
    };
    // Objects that are stored already are pruned when they are next written.
    let mut moved = BTreeSet::new();
    if let Some(before) = self::storage(old_spec).filter(|it| it["name"] != storage["name"]) {
        let kept = versions(new_spec).find(|it| it["name"] == before["name"]);
        between(kept.unwrap_or(before), storage, &mut moved);
    }
    let known = round_trips(old_spec);
    let named: BTreeSet<_> = moved.iter().map(|loss| loss.path.clone()).collect();
    let is_fresh = |loss: &Loss<'_>| !known.contains(loss) && !named.contains(&loss.path);

    let causes = Causes::among(differences);
    let moved = moved.into_iter().map(|loss| (causes.of_move(&loss), loss));
    let fresh = round_trips(new_spec).into_iter().filter(is_fresh);
    let mut listed = BTreeSet::new();
    for (cause, loss) in moved.chain(fresh.map(|loss| (causes.of(&loss), loss))) {
        let Loss {
            path,
            from,
            into,
            is_retyped,
        } = loss;
        if let Some(difference) = cause.and_then(|index| differences.get_mut(index))
            && listed.insert((cause, path.clone()))
        {
            difference.breaking = true;
            difference
                .consequences
                .push(match (is_retyped, into == name(storage)) {
                    (true, _) => format!("{path} has one type in {from} and another in {into}"),
                    (false, true) => {
                        format!("{path} of {from} is lost, since {into} is stored and lacks it")
                    }
                    (false, false) => format!(
                        "{path} of {from} is lost in a write through {into}, which lacks it"
                    ),
                });
        }
    }
}

/// The indexes of the differences that can make a loss begin, by version and path.
struct Causes(HashMap<(String, String), usize>);

impl Causes {
    fn among(differences: &[Difference]) -> Self {
        use Change::{FieldAdded, Served, Storage, UnknownFields, VersionAdded, VersionRemoved};
        let entry = |(index, it): (usize, &Difference)| {
            let can_cause = matches!(
                it.change,
                VersionAdded | VersionRemoved | Served | Storage | FieldAdded | UnknownFields
            );
            Some(((it.version.clone()?, it.path.clone()), index)).filter(|_| can_cause)
        };
        Self(differences.iter().enumerate().filter_map(entry).collect())
    }

    fn at(&self, version: &str, path: &str) -> Option<usize> {
        self.0.get(&(version.to_owned(), path.to_owned())).copied()
    }

    /// The change that takes the storage from a version.
    fn of_move(&self, loss: &Loss<'_>) -> Option<usize> {
        self.at(loss.from, "storage")
            .or_else(|| self.at(loss.from, ""))
    }

    /// The nearest new field, or else the change that pairs the two versions.
    fn of(&self, loss: &Loss<'_>) -> Option<usize> {
        let fields = ancestors(&loss.path).filter(|path| !path.is_empty());
        let mut paths = fields.chain(["", "served", "storage"]);
        paths.find_map(|path| {
            self.at(loss.from, path)
                .or_else(|| self.at(loss.into, path))
        })
    }
}

pub(super) fn versions(spec: &Value) -> impl Iterator<Item = &Value> {
    spec["versions"].as_array().into_iter().flatten()
}

pub(super) fn storage(spec: &Value) -> Option<&Value> {
    versions(spec).find(|version| version["storage"] == true)
}

fn name(version: &Value) -> &str {
    version["name"].as_str().unwrap_or_default()
}

/// What is lost on the way from each served version to the storage, and on the way back.
fn round_trips(spec: &Value) -> BTreeSet<Loss<'_>> {
    let mut losses = BTreeSet::new();
    if let Some(storage) = storage(spec) {
        for served in versions(spec).filter(|it| it["served"] == true && it["storage"] != true) {
            between(served, storage, &mut losses);
            between(storage, served, &mut losses);
        }
    }
    losses
}

fn between<'a>(from: &'a Value, into: &'a Value, losses: &mut BTreeSet<Loss<'a>>) {
    let [source, target] = [from, into].map(|version| &version["schema"]["openAPIV3Schema"]);
    compare(".", source, target, &mut |path, is_retyped| {
        losses.insert(Loss {
            path: path.to_owned(),
            from: name(from),
            into: name(into),
            is_retyped,
        });
    });
}

/// Reports each value of `source` that `target` prunes or has with another type.
fn compare(path: &str, source: &Value, target: &Value, report: &mut dyn FnMut(&str, bool)) {
    let preserves = |schema: &Value| schema["x-kubernetes-preserve-unknown-fields"] == true;
    match (type_of(source), type_of(target)) {
        ("", _) | (_, "") | ("integer", "number") | ("integer" | "string", "int-or-string") => {}
        (ours, theirs) if ours == theirs => {}
        _ => return report(path, true),
    }
    let mut visit = |path: &str, inner: &Value, counterpart: &Value| match counterpart {
        Value::Object(_) => compare(path, inner, counterpart, report),
        _ if preserves(target) || counterpart == true => {}
        _ => report(path, false),
    };
    let (entry, their_entry) = (
        &source["additionalProperties"],
        &target["additionalProperties"],
    );
    for (name, field) in source["properties"].as_object().into_iter().flatten() {
        if path != "." || !matches!(name.as_str(), "apiVersion" | "kind" | "metadata") {
            let counterpart = target["properties"].get(name).unwrap_or(their_entry);
            visit(&child(path, name), field, counterpart);
        }
    }
    if entry.is_object() || entry == true || preserves(source) {
        visit(&values_of(path), entry, their_entry);
    }
    if source["items"].is_object() {
        visit(&format!("{path}[]"), &source["items"], &target["items"]);
    }
}

fn type_of(schema: &Value) -> &str {
    match schema["x-kubernetes-int-or-string"] == true {
        true => "int-or-string",
        false => schema["type"].as_str().unwrap_or_default(),
    }
}

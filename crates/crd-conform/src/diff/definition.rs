//! Compares what stands around the schemas: names, scope, versions, subresources and columns.

use std::collections::HashSet;

use serde_json::Value;

use super::difference::{Change, Difference};
use super::losses::{self, storage, versions};
use super::path::child;
use super::walk::{At, Node, Pair, Recorder, Side, is_true};

/// The differences between two CRDs of one name, either of which may be absent.
pub(super) fn compare(old: Option<Side<'_>>, new: Option<Side<'_>>) -> Vec<Difference> {
    let Some(either) = old.or(new) else {
        return Vec::new();
    };
    let mut recorder = Recorder {
        crd: either.name,
        kind: either.kind,
        ..Recorder::default()
    };
    let crds = Pair {
        old: old.map(|side| side.structure),
        new: new.map(|side| side.structure),
    };
    let name = crds.get("metadata").get("name");
    match crds.sides() {
        [None, _] => recorder.record(At("", None), name, Change::CrdAdded, false),
        [_, None] => recorder.record(At("", None), name, Change::CrdRemoved, true),
        _ if crds.differs() => recorder.setting(crds, &[], "", crds),
        _ => {}
    }
    if let (Some(old), Some(new), false) = (old, new, recorder.found.is_empty()) {
        unused_versions_break_nothing(old, new, &mut recorder.found);
        stored_versions_stay(old, &mut recorder.found);
        losses::attribute(old, new, &mut recorder.found);
    }
    recorder.found
}

/// No client uses a version that was not served, and no object is read by one that is not stored.
fn unused_versions_break_nothing(old: Side<'_>, new: Side<'_>, differences: &mut [Difference]) {
    let is_unused = |version: &&Value| {
        let name = version["name"].as_str().unwrap_or_default();
        version["served"] != true
            && version["storage"] != true
            && !old.stored_versions.iter().any(|it| it == name)
            && storage(&new.structure["spec"]).is_none_or(|it| it["name"] != name)
    };
    let unused = versions(&old.structure["spec"]).filter(is_unused);
    let unused: HashSet<&str> = unused.filter_map(|it| it["name"].as_str()).collect();
    for difference in differences {
        let version = difference.version.as_deref();
        difference.breaking &= version.is_none_or(|it| !unused.contains(it));
    }
}

fn stored_versions_stay(old: Side<'_>, differences: &mut [Difference]) {
    for removal in differences
        .iter_mut()
        .filter(|it| it.change == Change::VersionRemoved)
    {
        if removal
            .version
            .as_ref()
            .is_some_and(|it| old.stored_versions.contains(it))
        {
            removal.breaking = true;
            let refusal = "the server refuses this while the version is in status.storedVersions";
            removal.consequences.push(refusal.to_owned());
        }
    }
}

impl Recorder<'_> {
    /// Compares the setting of the CRD that `keys` lead to.
    fn setting(&mut self, crds: Pair, keys: &[&str], path: &str, pair: Pair) {
        let at = At(path, None);
        let (change, breaking) = match keys {
            ["spec", "versions"] => return self.versions(at, crds.get("spec")),
            []
            | ["spec"]
            | ["spec", "names" | "conversion"]
            | ["metadata"]
            | ["metadata", "annotations" | "labels"] => {
                return self.descend(path, pair, |recorder, key, path, pair| {
                    recorder.setting(crds, &[keys, &[key]].concat(), path, pair);
                });
            }
            ["metadata", ..] => (Change::Metadata, false),
            ["spec", "scope"] => (Change::Scope, true),
            ["spec", "names", "categories" | "shortNames"] => (Change::Names, pair.loses_items()),
            ["spec", "group"] | ["spec", "names", _] => (Change::Names, true),
            ["spec", "conversion", "strategy"] => (Change::Conversion, !converts(crds.get("spec"))),
            ["spec", "conversion", "webhook"] => (Change::Conversion, false),
            ["spec", "preserveUnknownFields"] => (Change::UnknownFields, !is_true(pair.new)),
            _ => (Change::Unclassified, true),
        };
        self.record(at, pair, change, breaking);
    }

    fn versions(&mut self, at: At, spec: Pair) {
        let versions = spec.get("versions");
        self.keyed_list(at, versions, "name", |recorder, name, version| {
            recorder.version = Some(name.to_owned());
            let (at, name) = (At("", None), version.get("name"));
            match version.sides() {
                [None, _] => recorder.record(at, name, Change::VersionAdded, false),
                [_, None] => {
                    let used = ["served", "storage"].map(|flag| is_true(version.get(flag).old));
                    recorder.record(at, name, Change::VersionRemoved, used.contains(&true));
                }
                _ => recorder.version_setting(&[], "", version),
            }
            recorder.version = None;
        });
    }

    /// Compares the setting of one version that `keys` lead to.
    fn version_setting(&mut self, keys: &[&str], path: &str, pair: Pair) {
        let at = At(path, None);
        let (change, breaking) = match keys {
            ["schema", "openAPIV3Schema"] if pair.both(Value::is_object) => {
                return self.schema(".", &Node { pair, above: None });
            }
            ["additionalPrinterColumns"] => return self.columns(at, pair),
            // An empty `subresources` on one side, and none on the other.
            ["subresources"] if pair.sides().into_iter().flatten().all(is_empty_object) => {
                (Change::Subresource, false)
            }
            ["subresources", "scale"] if !pair.both(Value::is_object) => {
                (Change::Subresource, pair.old.is_some())
            }
            [] | ["schema" | "subresources"] | ["subresources", "scale"] => {
                return self.descend(path, pair, |recorder, key, path, pair| {
                    recorder.version_setting(&[keys, &[key]].concat(), path, pair);
                });
            }
            ["subresources", "scale", "labelSelectorPath"] => {
                (Change::Subresource, pair.old.is_some())
            }
            ["subresources", "scale" | "status", ..] => (Change::Subresource, true),
            ["served"] => (Change::Served, !is_true(pair.new)),
            ["storage"] => (Change::Storage, false),
            ["deprecated" | "deprecationWarning"] => (Change::Deprecation, false),
            ["selectableFields"] => (Change::SelectableFields, pair.loses_items()),
            _ => (Change::Unclassified, true),
        };
        self.record(at, pair, change, breaking);
    }

    fn columns(&mut self, at: At, columns: Pair) {
        self.keyed_list(at, columns, "name", |recorder, name, column| {
            let path = child(at.0, name);
            if column.both(Value::is_object) {
                recorder.descend(&path, column, |recorder, _, path, pair| {
                    recorder.record(At(path, None), pair, Change::Column, false);
                });
            } else {
                recorder.record(At(&path, None), column, Change::Column, false);
            }
        });
    }

    /// Visits each key at which two objects differ, with its path.
    fn descend(
        &mut self,
        path: &str,
        pair: Pair,
        mut visit: impl FnMut(&mut Self, &str, &str, Pair),
    ) {
        let Some(entries) = pair.entries() else {
            return self.unclassified(At(path, None), pair);
        };
        for (key, pair) in entries {
            visit(self, key, &child(path, key), pair);
        }
    }
}

fn is_empty_object(value: &Value) -> bool {
    value.as_object().is_some_and(|object| object.is_empty())
}

/// Whether the new CRD has a conversion webhook.
fn converts(spec: Pair) -> bool {
    let strategy = spec.get("conversion").get("strategy").new;
    strategy.is_some_and(|strategy| strategy == "Webhook")
}

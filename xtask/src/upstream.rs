//! Reads upstream's files of one release, and verifies them against the lock.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use crd_conform::diff::CrdStructure;
use crd_conform::manifest::Source;
use serde::Serialize;
use serde_json::Value;

use crate::catalog::Origin;
use crate::files;
use crate::lock::{Digests, Pinned};

/// What stands for a CEL rule's message. The lock's digests hold it.
pub(crate) const MESSAGE: &str = "(a message)";

pub(crate) struct Upstream {
    /// By file name.
    pub crds: BTreeMap<String, (CrdStructure, Digests)>,
}

impl Upstream {
    /// Reads the YAML files in `dir` whose names are `wanted`.
    pub(crate) fn read(dir: &Path, wanted: impl Fn(&str) -> bool) -> Result<Self> {
        let mut names = files::names_in(dir)?;
        names.retain(|name| name.ends_with(".yaml"));
        ensure!(!names.is_empty(), "{} holds no .yaml file", dir.display());
        let read = |name: String| files::read(&dir.join(&name)).map(|bytes| (name, bytes));
        let files = names.into_iter().filter(|name| wanted(name)).map(read);
        Self::parse(dir, &files.collect::<Result<Vec<_>>>()?)
    }

    /// From each file's name and bytes. `dir` is for messages.
    pub(crate) fn parse(dir: &Path, files: &[(String, Vec<u8>)]) -> Result<Self> {
        let mut crds = BTreeMap::new();
        for (name, bytes) in files {
            let crd = parse_crd(&Source::read(
                dir.join(name).display().to_string(),
                bytes.as_slice(),
            )?)?;
            let digests = Digests::of(bytes, &crd);
            crds.insert(name.clone(), (crd, digests));
        }
        Ok(Self { crds })
    }

    pub(crate) fn pinned(&self, origin: Origin) -> Pinned {
        let digests = self
            .crds
            .iter()
            .map(|(name, it)| (name.clone(), it.1.clone()));
        Pinned {
            origin,
            crds: digests.collect(),
        }
    }

    /// One line for each `wanted` file that is not as the lock has it.
    pub(crate) fn mismatches(
        &self,
        shown_dir: &str,
        pinned: &Pinned,
        wanted: impl Fn(&str) -> bool,
    ) -> Vec<String> {
        let names: BTreeSet<&String> = self.crds.keys().chain(pinned.crds.keys()).collect();
        let mismatch = |name: &String| {
            let fault = match (self.crds.get(name), pinned.crds.get(name)) {
                (None, _) => "is missing",
                (_, None) => "is not in the lock",
                (Some((_, found)), Some(locked)) if found == locked => return None,
                (Some((_, found)), Some(locked)) if found.file == locked.file => {
                    "has the locked bytes but another structure digest"
                }
                _ => "has another SHA-256",
            };
            Some(format!("{shown_dir}/{name} {fault}"))
        };
        names
            .into_iter()
            .filter(|name| wanted(name))
            .filter_map(mismatch)
            .collect()
    }
}

/// Turns [`Upstream::mismatches`] into an error, if there are any.
pub(crate) fn ensure_locked(mismatches: &[String]) -> Result<()> {
    ensure!(
        mismatches.is_empty(),
        "upstream's files do not match schemas/upstream.lock:\n  {}\n\
         `cargo xtask fetch` gets the pinned files, and `cargo xtask pin` rewrites the lock.",
        mismatches.join("\n  ")
    );
    Ok(())
}

/// A CRD as it is held against upstream's.
pub(crate) fn comparable(crd: impl Serialize) -> Result<CrdStructure> {
    Ok(CrdStructure::exact(without_messages(crd)?)?)
}

/// A CEL rule's `message` is prose, like a description, so only its presence counts.
pub(crate) fn without_messages(crd: impl Serialize) -> Result<Value> {
    fn blank_messages(value: &mut Value) {
        let rules = value
            .get_mut("x-kubernetes-validations")
            .and_then(Value::as_array_mut);
        for message in rules
            .into_iter()
            .flatten()
            .filter_map(|it| it.get_mut("message"))
        {
            *message = MESSAGE.into();
        }
        match value {
            Value::Array(items) => items.iter_mut().for_each(blank_messages),
            Value::Object(fields) => fields.values_mut().for_each(blank_messages),
            _ => {}
        }
    }
    let mut crd = serde_json::to_value(crd)?;
    blank_messages(&mut crd);
    Ok(crd)
}

/// The one CRD in a file.
pub(crate) fn parse_crd(file: &Source) -> Result<CrdStructure> {
    match file.objects()?.as_slice() {
        [crd] => comparable(crd).with_context(|| file.name().to_owned()),
        objects => bail!(
            "{} holds {} objects, not one CRD",
            file.name(),
            objects.len()
        ),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    #[test]
    fn of_a_cel_rule_only_the_words_of_its_message_may_differ() {
        let crd = |rule: Value| {
            let schema = json!({ "openAPIV3Schema": { "x-kubernetes-validations": [rule] } });
            let crd = json!({
                "apiVersion": "apiextensions.k8s.io/v1",
                "kind": "CustomResourceDefinition",
                "metadata": { "name": "as.example.com" },
                "spec": { "names": { "kind": "A" }, "versions": [{ "name": "v1", "schema": schema }] },
            });
            super::comparable(crd).unwrap().canonical_json()
        };
        let theirs = crd(json!({ "rule": "self.a", "message": "one" }));
        assert_eq!(theirs, crd(json!({ "rule": "self.a", "message": "two" })));
        for ours in [
            json!({ "rule": "self.b", "message": "one" }),
            json!({ "rule": "self.a" }),
            json!({ "rule": "self.a", "message": "one", "reason": "FieldValueForbidden" }),
        ] {
            assert_ne!(theirs, crd(ours));
        }
    }
}

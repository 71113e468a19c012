//! One version of a kind, and the order of the steps that judge an object.

use serde_json::Value;

use super::finding::{Rule, Verdict, shown};
use super::metadata;
use super::node::{Node, Type};
use super::place::Place;
use super::prune::Pruner;
use super::read::{SchemaError, read};
use super::suggest::prefer_missing;
use super::validate::validate;

/// How to judge. The default is the API server's verdict on a create.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(super) status: bool,
    pub(super) schemaless: bool,
    pub(super) mend: bool,
}

impl Options {
    /// Keeps `status` and judges its values, although it is a subresource.
    ///
    /// Its unknown fields are reported either way, as the server does.
    pub fn status(self, status: bool) -> Self {
        Self { status, ..self }
    }

    /// Also judges each schemaless part by the schema under its `x-holds` keyword, if it has one.
    ///
    /// The rules are those of Go's strict decoder: nothing is required, `null` is fine anywhere,
    /// and a value with `format: quantity` may be any number. An `int32` must fit in 32 bits,
    /// in the CRD's own fields too.
    pub fn schemaless(self, schemaless: bool) -> Self {
        Self { schemaless, ..self }
    }

    /// Gives one finding for one mistake, where the server would list its consequences too.
    ///
    /// A misspelt field gets its likely name, and the inside of a mistyped value is left alone.
    /// In `metadata` and schemaless parts, a `null` in a list or a map becomes Go's zero value.
    /// The object is then no longer what the server would store.
    pub fn mend(self, mend: bool) -> Self {
        Self { mend, ..self }
    }
}

/// One version of a kind, ready to judge any number of objects from any thread.
#[derive(Debug)]
pub struct Schema {
    root: Node,
    namespaced: bool,
    has_status: bool,
    /// The dotted path of the count that the scale subresource sets.
    replicas: Option<String>,
}

impl Schema {
    /// Reads an `openAPIV3Schema`. The kind is taken as namespaced and without subresources.
    pub fn new(open_api: &Value) -> Result<Self, SchemaError> {
        Ok(Self {
            root: read(open_api)?,
            namespaced: true,
            has_status: false,
            replicas: None,
        })
    }

    /// Sets the scope. The server ignores the namespace of a cluster-scoped object.
    #[must_use]
    pub fn namespaced(self, namespaced: bool) -> Self {
        Self { namespaced, ..self }
    }

    /// Sets the `subresources` block of the CRD's version.
    #[must_use]
    pub fn subresources(self, subresources: &Value) -> Self {
        let replicas = subresources["scale"]["specReplicasPath"].as_str();
        Self {
            has_status: subresources["status"].is_object(),
            replicas: replicas.map(String::from),
            ..self
        }
    }

    /// Judges `object`, and leaves it pruned and defaulted as the server would store it.
    ///
    /// Its `apiVersion` and `kind` are not looked at; [`Crd::judge`](super::Crd::judge) does that.
    pub fn judge(&self, object: &mut Value, options: Options) -> Verdict {
        let mut verdict = Verdict::default();
        let at = Place::root(&self.root);
        if !object.is_object() {
            verdict.add(Rule::Type, &at, Type::Object.complaint(object));
            return verdict;
        }
        let drops_status = self.has_status && !options.status;
        let mut pruner = Pruner {
            options,
            drops_status,
            verdict: &mut verdict,
        };
        pruner.value(object, &at, false);
        if let Some(fields) = object.as_object_mut().filter(|_| drops_status) {
            fields.remove("status");
        }
        let decoded = verdict.findings.len();
        metadata::check_root(object, self.namespaced, &at, &mut verdict);
        validate(object, &at, &mut verdict);
        if let Some(path) = &self.replicas {
            check_replicas(object, path.trim_start_matches('.'), &at, &mut verdict);
        }
        verdict.forget_mended(decoded);
        prefer_missing(&mut verdict.findings);
        verdict
    }

    /// Whether the schema, or a type that it holds, has a field at a [finding's](super::Finding) path.
    pub fn has_field(&self, path: &str) -> bool {
        let steps: Vec<_> = path.split(['.', '[']).collect();
        reaches(&self.root, &steps)
    }
}

fn reaches(node: &Node, steps: &[&str]) -> bool {
    let Some((step, rest)) = steps.split_first() else {
        return true;
    };
    let child = if step.ends_with(']') {
        node.items.as_deref()
    } else {
        node.property(step)
    };
    // A map's key may hold dots, so it may span several steps.
    let in_entry = |entry| {
        (0..rest.len())
            .filter_map(|skip| rest.get(skip..))
            .any(|rest| reaches(entry, rest))
    };
    child.is_some_and(|child| reaches(child, rest))
        || node.additional.as_deref().is_some_and(in_entry)
        || node
            .holds
            .as_deref()
            .is_some_and(|held| reaches(held, steps))
}

fn check_replicas(object: &Value, path: &str, root: &Place<'_>, verdict: &mut Verdict) {
    let Some(count) = path
        .split('.')
        .try_fold(object, |value, key| value.get(key))
    else {
        return;
    };
    let fits = count
        .as_i64()
        .is_some_and(|count| (0..=i32::MAX.into()).contains(&count));
    if !fits && verdict.findings.iter().all(|finding| finding.path != path) {
        let message = format!(
            "must be a count from 0 to {}, not {}",
            i32::MAX,
            shown(count)
        );
        verdict.add(Rule::Range, &root.key(path), message);
    }
}

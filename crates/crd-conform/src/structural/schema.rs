//! One version of a kind, and the order of the steps that judge an object.

use k8s_rules::{FieldPath, Path, Segment};
use serde_json::Value;

use super::cel;
use super::finding::{SchemaFinding, Verdict};
use super::metadata;
use super::node::{Node, Type};
use super::options::Options;
use super::place::Place;
use super::prune::Pruner;
use super::read::{SchemaError, read};
use super::rule::SchemaRule;
use super::suggest::{prefer_missing, withdraw_taken};
use super::validate::validate;
use super::validation_rule::Purpose;
use super::wording::shown;

/// One version of a kind, ready to judge any number of objects from any thread.
#[derive(Debug)]
pub struct Schema {
    root: Node,
    namespaced: bool,
    has_status: bool,
    /// The count that the scale subresource sets.
    replicas: Option<FieldPath>,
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
            replicas: replicas.map(|path| Path::root(path).into()),
            ..self
        }
    }

    /// Judges `object`, and leaves it pruned and defaulted as the server would store it.
    ///
    /// Its `apiVersion` and `kind` are not looked at; [`Crd::judge`](super::Crd::judge) does that.
    pub fn judge(&self, object: &mut Value, options: Options) -> Verdict {
        let pruned = self.prune(object, options);
        self.validate(object, None, pruned)
    }

    /// Judges `object` as an update of `old`, which is of the same version.
    ///
    /// The server lets a faulty value stay as long as it does not change, which it calls
    /// ratcheting. CEL rules that name `oldSelf` see `old`.
    pub fn judge_update(&self, object: &mut Value, old: &Value, options: Options) -> Verdict {
        let mut old = old.clone();
        let _ = self.prune(&mut old, Options::default().status(true));
        let pruned = self.prune(object, options);
        self.validate(object, Some(&old), pruned)
    }

    /// The first half of [`Self::judge`]: drops unknown fields and nulls, and sets defaults.
    ///
    /// It reports unknown fields and values that cannot be decoded. On a cluster the mutating
    /// webhooks run after this and before [`Self::validate`]. To drop the nulls that one adds,
    /// prune again and discard that second verdict.
    pub fn prune(&self, object: &mut Value, options: Options) -> Verdict {
        let mut verdict = Verdict::default();
        if !object.is_object() {
            return verdict;
        }
        let drops_status = self.has_status && !options.status;
        let mut pruner = Pruner {
            options,
            drops_status,
            verdict: &mut verdict,
        };
        pruner.value(object, &Place::root(&self.root), false);
        if let Some(fields) = object.as_object_mut().filter(|_| drops_status) {
            fields.remove("status");
        }
        withdraw_taken(&mut verdict.findings, object, &self.root);
        verdict
    }

    /// The second half of [`Self::judge`]: adds to the verdict that [`Self::prune`] gave.
    ///
    /// For an update, `old` is the stored object, pruned with [`Options::status`] on.
    pub fn validate(&self, object: &Value, old: Option<&Value>, pruned: Verdict) -> Verdict {
        let mut verdict = pruned;
        let at = Place::root(&self.root);
        if !object.is_object() {
            verdict.add(SchemaRule::Type, &at, Type::Object.complaint(object));
            return verdict;
        }
        let decoded = verdict.findings.len();
        metadata::check_root(object, self.namespaced, &at, &mut verdict);
        let named = metadata::with_generated_name(object);
        let object = named.as_ref().unwrap_or(object);
        validate(object, old, &at, &mut verdict);
        if let Some(old) = old {
            excuse_repeats(old, &at, &mut verdict);
        }
        if let Some(path) = &self.replicas {
            check_replicas(object, path, &mut verdict);
        }
        self.run_rules(object, old, &mut verdict);
        verdict.forget_mended(decoded);
        prefer_missing(&mut verdict.findings);
        verdict
    }

    fn run_rules(&self, object: &Value, old: Option<&Value>, verdict: &mut Verdict) {
        // An update keeps the stored status, and a rule at the top may read it.
        let sees_status =
            self.has_status && !self.root.rules().is_empty() && object["status"].is_null();
        let status = old
            .and_then(|old| old.get("status"))
            .filter(|_| sees_status);
        let whole = status.map(|status| {
            let mut whole = object.clone();
            whole["status"] = status.clone();
            whole
        });
        let object = whole.as_ref().unwrap_or(object);
        cel::judge(
            object,
            old,
            &Place::root(&self.root),
            Purpose::Object,
            verdict,
        );
    }

    /// Whether the schema, or a type that it holds, describes the value at `field`.
    pub fn describes(&self, field: &FieldPath) -> bool {
        leads_through(&self.root, field.segments())
    }

    /// As [`Self::describes`], for a printed path such as `spec.ports[0].name`.
    pub fn has_field(&self, path: &str) -> bool {
        let steps: Vec<_> = path.split(['.', '[']).collect();
        reaches(&self.root, &steps)
    }
}

/// The server checks no list for repeats while the stored object has one anywhere.
fn excuse_repeats(old: &Value, root: &Place<'_>, verdict: &mut Verdict) {
    let has_repeat = |it: &Verdict| {
        it.findings
            .iter()
            .any(|it| it.rule == SchemaRule::Duplicate)
    };
    if has_repeat(verdict) {
        let mut stored = Verdict::default();
        validate(old, None, root, &mut stored);
        if has_repeat(&stored) {
            verdict
                .findings
                .retain(|it| it.rule != SchemaRule::Duplicate);
        }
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

fn leads_through(node: &Node, segments: &[Segment]) -> bool {
    let Some((first, rest)) = segments.split_first() else {
        return true;
    };
    let child = first
        .name()
        .map_or(node.items.as_deref(), |it| node.field(it));
    let held = node.holds.as_deref();
    child.is_some_and(|child| leads_through(child, rest))
        || held.is_some_and(|held| leads_through(held, segments))
}

fn check_replicas(object: &Value, path: &FieldPath, verdict: &mut Verdict) {
    let mut segments = path.segments().iter();
    let Some(count) = segments.try_fold(object, |value, key| value.get(key.name()?)) else {
        return;
    };
    let fits = count
        .as_i64()
        .is_some_and(|count| (0..=i32::MAX.into()).contains(&count));
    if !fits
        && verdict
            .findings
            .iter()
            .all(|finding| finding.field != *path)
    {
        let message = format!(
            "must be a count from 0 to {}, not {}",
            i32::MAX,
            shown(count)
        );
        verdict.push(SchemaFinding::new(SchemaRule::Range, path.clone(), message));
    }
}

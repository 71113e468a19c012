//! One run of a kind's rules.

use std::collections::HashSet;

use k8s_rules::{FieldPath, Segment};
use kcrd_core::OperatorConfig;
use kcrd_core::Release;
use kcrd_core::internal::Field;
use kcrd_core::internal::Note;
use kcrd_core::internal::{Root, known};
use kcrd_core::internal::{WebhookDefaults, apply_defaults, mark_as_update};
use kube_core::ObjectMeta;
use serde_json::Value;

use super::checks::{self, Name};
use super::inspect::inspect;
use super::{Finding, Findings, Path, Rule, SPEC, Severity, common_rules};
use crate::{Lookup, ObjectName};

/// The validating webhook of one version of a kind. It sees defaulted objects.
pub trait Rules {
    /// Some webhook of the operator decodes each object, and so refuses one that it cannot.
    const HAS_WEBHOOK: bool = true;

    /// Judges a new object.
    fn on_create(&self, _check: &mut Check<'_>) {}

    /// Judges a changed object. An override calls `on_create` itself, if upstream does.
    fn on_update(&self, _old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
    }

    /// Judges a new or changed object beside the cluster's others, which may include itself.
    fn among(&self, _others: &dyn Lookup, _check: &mut Check<'_>) {}
}

/// Collects what the rules find.
pub struct Check<'a> {
    /// How the operator was started.
    pub config: &'a OperatorConfig,
    /// The release of the operator that serves the kind.
    pub(super) release: Release,
    findings: Vec<Finding>,
    paths: HashSet<FieldPath>,
    errors: usize,
    /// A rule of the kind has run [`checks::metadata`], which leaves the common rule nothing to find.
    pub(super) has_judged_metadata: bool,
}

impl<'a> Check<'a> {
    /// A run that has found nothing yet.
    pub fn new(config: &'a OperatorConfig) -> Self {
        Self {
            config,
            release: config.kruise_release(),
            findings: Vec::new(),
            paths: HashSet::new(),
            errors: 0,
            has_judged_metadata: false,
        }
    }

    /// Reports that a rule does not hold. The message says what is wrong and what would be right.
    pub fn fail(&mut self, rule: Rule, at: Path<'_>, message: impl Into<String>) {
        self.push(rule, at.into(), message.into(), None);
    }

    /// Like [`fail`](Self::fail), where `other` is the second object of the rule.
    pub fn fail_beside(
        &mut self,
        rule: Rule,
        at: Path<'_>,
        other: &Value,
        message: impl Into<String>,
    ) {
        self.push(rule, at.into(), message.into(), Some(other));
    }

    /// Like [`fail`](Self::fail), unless this path has an error already.
    pub fn fail_if_first(&mut self, rule: Rule, at: Path<'_>, message: impl Into<String>) {
        let path = at.into();
        if !self.paths.contains(&path) {
            self.push(rule, path, message.into(), None);
        }
    }

    /// The number of errors so far, for a rule that only runs when others held.
    pub fn errors(&self) -> usize {
        self.errors
    }

    /// Ends the run.
    pub fn finish(self) -> Findings {
        Findings(self.findings)
    }

    fn push(&mut self, rule: Rule, path: FieldPath, message: String, other: Option<&Value>) {
        if !rule.holds_for(self.config) {
            return;
        }
        let severity = rule.severity();
        // A warning must not hide an error of the CRD at the same place.
        if severity == Severity::Error {
            self.errors += 1;
            self.paths.insert(path.clone());
        }
        self.findings.push(Finding {
            severity,
            path: path.to_string(),
            field: path,
            rule: rule.id(),
            message,
            other: other.map(|it| Box::new(ObjectName::of(it))),
        });
    }
}

/// Judges what the operator would make of an object, as an update if there is an old one.
pub fn judge<K: Root + Rules + WebhookDefaults>(
    object: &K,
    old: Option<&K>,
    others: Option<&dyn Lookup>,
    config: &OperatorConfig,
) -> Findings {
    let (object, notes) = known(object);
    let mut check = Check::new(config);
    let is_status = |it: &Note| it.at.segments().first().and_then(Segment::name) == Some("status");
    for Note { at, expected } in notes.list.into_iter().filter(|it| !is_status(it)) {
        let (rule, message) = match expected {
            Some(expected) => (common_rules::UNREADABLE, format!("the operator cannot read this value; write {expected}")),
            None => (common_rules::UNKNOWN_FIELD, "no such field is known; correct its name, unless your cluster is newer than these types".to_owned()),
        };
        check.push(rule, at, message, None);
    }
    // The rules would take an unreadable value for a zero.
    if check.errors == 0 {
        let Findings(found) = admit(object, old.map(|it| known(it).0), others, config);
        check.findings.extend(found);
    }
    check.finish()
}

/// Defaults an object that holds only what the operator does, and judges it.
pub(crate) fn admit<K: Root + Rules + WebhookDefaults>(
    mut object: K,
    old: Option<K>,
    others: Option<&dyn Lookup>,
    config: &OperatorConfig,
) -> Findings {
    let mut check = Check::new(config);
    if old.is_some() {
        mark_as_update(&mut object);
    } else {
        // Else the defaults that only a create gets would take it for an update.
        object.meta_mut().resource_version = None;
    }
    check.release = config.release(K::GROUP).unwrap_or(check.release);
    apply_defaults(&mut object, config);
    match old {
        None => object.on_create(&mut check),
        Some(mut old) => {
            apply_defaults(&mut old, config);
            object.on_update(&old, &mut check);
        }
    }
    if let Some(others) = others {
        object.among(others, &mut check);
    }
    if !check.has_judged_metadata {
        metadata_is_valid(object.meta(), &mut check);
    }
    inspect(object.spec().view(), SPEC, &mut check);
    check.finish()
}

/// Judges a spec as that of a new object, and reports at `path` what is found in it.
pub fn judge_spec<K: Root + Rules + WebhookDefaults>(
    spec: K::Spec,
    path: &str,
    config: &OperatorConfig,
) -> Findings {
    let mut object = K::default();
    object.meta_mut().name = Some("spec".to_owned());
    *object.spec_mut() = spec;
    judge(&object, None, None, config).moved("spec", path)
}

/// What the API server demands of any object, at the paths where the kind's own rules found nothing.
fn metadata_is_valid(meta: &ObjectMeta, check: &mut Check<'_>) {
    let mut own = Check::new(check.config);
    checks::metadata(meta, Name::DnsSubdomain, common_rules::METADATA, &mut own);
    for Finding { field, message, .. } in own.findings {
        check.fail_if_first(common_rules::METADATA, field.as_path(), message);
    }
}

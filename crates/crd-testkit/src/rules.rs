//! A passing and a failing object for each rule of a kind.

use std::collections::BTreeSet;

use crd_support::{Findings, Kind, OperatorConfig, RuleClass, Version};
use serde_json::Value;

use crate::fixture::{edit, kind_named, yaml};

/// Runs cases made of [`edit`]s to valid objects, and fails at the end if a rule had none.
pub struct RuleSuite {
    /// The operator's settings for the cases that follow.
    pub config: OperatorConfig,
    kind: &'static Kind,
    bases: Vec<Value>,
    covered: BTreeSet<String>,
    failures: Vec<String>,
}

impl RuleSuite {
    /// A suite for the kind of this name.
    pub fn new(kinds: &[&'static Kind], name: &str) -> Self {
        Self {
            config: OperatorConfig::default(),
            kind: kind_named(kinds, name),
            bases: Vec::new(),
            covered: BTreeSet::new(),
            failures: Vec::new(),
        }
    }

    /// Sets the objects, as YAML or JSON, that each of the following cases edits.
    pub fn on(&mut self, bases: &[&str]) {
        self.bases = bases.iter().map(|base| yaml(base)).collect();
    }

    /// After the edits `good` the object is accepted without this finding; after `bad` it has this
    /// finding at `path`.
    pub fn rule(&mut self, id: &str, path: &str, good: &str, bad: &str) {
        self.run(id, path, None, good, bad);
    }

    /// Like [`rule`](Self::rule) for an update. `old` makes the old object, and `good` and `bad`
    /// then edit that.
    pub fn update(&mut self, id: &str, path: &str, old: &str, good: &str, bad: &str) {
        self.run(id, path, Some(old), good, bad);
    }

    /// The object is accepted with this feature gate on, and refused under this rule with it off.
    pub fn gate(&mut self, id: &str, gate: &str) {
        assert!(!self.bases.is_empty(), "call `on` first");
        self.covered.insert(id.to_owned());
        let before = self.config.clone();
        self.config.set(gate, "true").unwrap();
        self.accepts("");
        self.config.set(gate, "false").unwrap();
        for base in self.bases.clone() {
            let (version, findings) = self.judge(&base, None, "");
            if !findings
                .errors()
                .any(|it| it.rule == id && it.path == "kind")
            {
                self.failures.push(format!(
                    "{id}: {version} should fail at kind without {gate}, but:\n{findings}"
                ));
            }
        }
        self.config = before;
    }

    /// After these edits the object has no error.
    pub fn accepts(&mut self, edits: &str) {
        for base in self.bases.clone() {
            let (version, findings) = self.judge(&base, None, edits);
            if !findings.is_accepted() {
                self.failures
                    .push(format!("{version} `{edits}` should pass, but:\n{findings}"));
            }
        }
    }

    /// Fails if a case did, or if a rule of the kind had no case.
    #[track_caller]
    pub fn finish(mut self) {
        let rules = self.kind.rules().iter();
        for rule in rules.filter(|rule| rule.class() != RuleClass::Unchecked) {
            if !self.covered.contains(rule.id()) {
                self.failures.push(format!("{} has no case", rule.id()));
            }
        }
        assert!(self.failures.is_empty(), "{}", self.failures.join("\n\n"));
    }

    fn run(&mut self, id: &str, path: &str, old: Option<&str>, good: &str, bad: &str) {
        assert!(!self.bases.is_empty(), "call `on` first");
        self.covered.insert(id.to_owned());
        for base in self.bases.clone() {
            let (version, findings) = self.judge(&base, old, good);
            if !findings.is_accepted() || findings.iter().any(|it| it.rule == id) {
                self.failures.push(format!(
                    "{id}: {version} `{good}` should pass, but:\n{findings}"
                ));
            }
            let (version, findings) = self.judge(&base, old, bad);
            if !findings.iter().any(|it| it.rule == id && it.path == path) {
                self.failures.push(format!(
                    "{id}: {version} `{bad}` should fail at {path}, but:\n{findings}"
                ));
            }
            let warns = self.class(id) == RuleClass::Warning;
            if findings.is_accepted() != warns {
                let right = if warns { "only warn" } else { "be refused" };
                self.failures.push(format!(
                    "{id}: {version} `{bad}` should {right}, but:\n{findings}"
                ));
            }
        }
    }

    fn class(&self, id: &str) -> RuleClass {
        let mut rules = self.kind.rules().iter().chain(Kind::COMMON_RULES);
        let rule = rules.find(|rule| rule.id() == id);
        rule.unwrap_or_else(|| panic!("{:?} has no rule {id}", self.kind))
            .class()
    }

    fn judge(&self, base: &Value, old: Option<&str>, edits: &str) -> (&'static str, Findings) {
        let version = self.version(base);
        let mut before = base.clone();
        if let Some(old) = old {
            edit(&mut before, "metadata.resourceVersion='1'");
            edit(&mut before, old);
        }
        let mut object = before.clone();
        edit(&mut object, edits);
        let findings = match old {
            Some(_) => version.check_update(&object, &before, &self.config),
            None => version.check(&object, &self.config),
        };
        (
            version.name(),
            findings.unwrap_or_else(|error| panic!("`{edits}`: {error}")),
        )
    }

    fn version(&self, object: &Value) -> &'static Version {
        let mut versions = self.kind.versions().iter();
        let found = versions.find(|version| object["apiVersion"] == version.api_version());
        found.expect("an apiVersion of this kind")
    }
}

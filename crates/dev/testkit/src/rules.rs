//! A passing and a failing object for each rule of a kind.

use std::collections::BTreeMap;
use std::path::Path;

use kcrd_admission::{Findings, Kind, Lookup, Objects, Rule, RuleClass, Version};
use kcrd_core::{OperatorConfig, Release};
use serde_json::Value;

use crate::case::{Case, EXPORT_VARIABLE, Question};
use crate::fixture::{kind_named, yaml};

/// Runs cases made of [`edit`](crate::edit)s to valid objects, and fails at the end if a rule had
/// none. The id of one of the kind's own rules may be given without the kind's name.
///
/// `cargo xtask record` sends each case to every release of the kind's operator. So a cluster must
/// take the old objects and the neighbours, and the test's name must contain `rule`.
pub struct RuleSuite {
    /// The operator's settings and release for the cases that follow. The cases of a rule that
    /// this release lacks run in the newest that has it.
    pub config: OperatorConfig,
    kind: &'static Kind,
    bases: Vec<Value>,
    others: Option<Vec<Value>>,
    cases: Vec<Case>,
    failures: Vec<String>,
}

impl RuleSuite {
    /// A suite for the kind of this name.
    pub fn new(kinds: &[&'static Kind], name: &str) -> Self {
        Self {
            config: OperatorConfig::bare(),
            kind: kind_named(kinds, name),
            bases: Vec::new(),
            others: None,
            cases: Vec::new(),
            failures: Vec::new(),
        }
    }

    /// Sets the objects, as YAML or JSON, that each of the following cases edits.
    pub fn on(&mut self, bases: &[&str]) {
        self.bases = bases.iter().map(|base| yaml(base)).collect();
    }

    /// Judges the following cases in a cluster that holds just these objects, as YAML or JSON.
    pub fn among(&mut self, others: &[&str]) {
        self.others = Some(others.iter().map(|other| yaml(other)).collect());
    }

    /// Judges the following cases with no knowledge of other objects, as at the start.
    pub fn alone(&mut self) {
        self.others = None;
    }

    /// After the edits `good` the object is accepted without this finding. After `bad` it has this
    /// finding at `path`, and is refused unless the rule is a warning.
    pub fn rule(&mut self, id: &str, path: &str, good: &str, bad: &str) {
        self.passes(id, None, good);
        self.fails(id, path, None, bad);
    }

    /// Like [`rule`](Self::rule), where `good` and `bad` are values of the field at `path`.
    pub fn field(&mut self, id: &str, path: &str, good: &str, bad: &str) {
        let [good, bad] = [good, bad].map(|value| format!("{path}={value}"));
        self.rule(id, path, &good, &bad);
    }

    /// One case on each line: `ID | PATH | GOOD | BAD` as for [`rule`](Self::rule), or
    /// `ID | PATH | OLD | GOOD | BAD` as for [`update`](Self::update).
    ///
    /// The edit `=VALUE` sets the row's own path. After a line `~ PATH`, a `~` stands for that path.
    /// A line that begins with `//` is a comment.
    pub fn table(&mut self, rows: &str) {
        let mut stem = "~";
        for row in rows.lines().map(str::trim) {
            if let Some(path) = row.strip_prefix("~ ") {
                stem = path;
            } else if !row.starts_with("//") {
                self.row(&row.replace('~', stem));
            }
        }
    }

    fn row(&mut self, row: &str) {
        let cells = Vec::from_iter(row.split('|').map(str::trim));
        let (id, path) = (cells[0], cells[1]);
        let edits = cells[2..].iter().map(|it| match it.starts_with('=') {
            true => format!("{path}{it}"),
            false => (*it).to_owned(),
        });
        match &Vec::from_iter(edits)[..] {
            [good, bad] => self.rule(id, path, good, bad),
            [old, good, bad] => self.update(id, path, old, good, bad),
            _ => panic!("a row has four or five cells: {row}"),
        }
    }

    /// Like [`rule`](Self::rule) for an update. `old` makes the old object, and `good` and `bad`
    /// then edit that.
    pub fn update(&mut self, id: &str, path: &str, old: &str, good: &str, bad: &str) {
        self.passes(id, Some(old), good);
        self.fails(id, path, Some(old), bad);
    }

    /// Like [`rule`](Self::rule), where the neighbours differ and not the object: after `edits`
    /// it passes among `good` and fails among `bad`.
    pub fn rule_among(&mut self, id: &str, path: &str, edits: &str, good: &[&str], bad: &[&str]) {
        let before = self.others.take();
        self.among(good);
        self.passes(id, None, edits);
        self.among(bad);
        self.fails(id, path, None, edits);
        self.others = before;
    }

    /// The object is accepted with this feature gate on, and refused under this rule with it off.
    pub fn gate(&mut self, id: &str, gate: &str) {
        let before = self.config.clone();
        self.config.set(gate, "true").unwrap();
        self.passes(id, None, "");
        self.config.set(gate, "false").unwrap();
        self.fails(id, "kind", None, "");
        self.config = before;
    }

    /// After these edits the object has no error.
    pub fn accepts(&mut self, edits: &str) {
        self.run(None, None, edits, false, "pass", Findings::is_accepted);
    }

    /// Like [`accepts`](Self::accepts), in one release.
    pub fn accepts_in(&mut self, release: Release, edits: &str) {
        let before = self.config.clone();
        self.config.set_release(release);
        self.accepts(edits);
        self.config = before;
    }

    /// Fails if a case did, or if a rule of the kind had no case.
    #[track_caller]
    pub fn finish(mut self) {
        if let Some(dir) = std::env::var_os(EXPORT_VARIABLE) {
            Case::write(Path::new(&dir), self.kind, &self.cases).unwrap();
        }
        let rules = self.kind.rules().iter();
        for rule in rules.filter(|rule| rule.class() != RuleClass::Unchecked) {
            if !self.cases.iter().any(|case| case.rule == rule.id()) {
                self.failures.push(format!("{} has no case", rule.id()));
            }
        }
        assert!(self.failures.is_empty(), "{}", self.failures.join("\n\n"));
    }

    fn passes(&mut self, id: &str, old: Option<&str>, edits: &str) {
        let rule = self.find(id);
        self.run(Some(rule), old, edits, false, "pass", |findings| {
            findings.is_accepted() && findings.iter().all(|it| it.rule != rule.id())
        });
    }

    fn fails(&mut self, id: &str, path: &str, old: Option<&str>, edits: &str) {
        let rule = self.find(id);
        let warns = rule.class() == RuleClass::Warning;
        let verb = if warns { "only warn" } else { "be refused" };
        let right = format!("{verb} at {path}");
        self.run(Some(rule), old, edits, true, &right, |findings| {
            findings.is_accepted() == warns
                && (findings.iter()).any(|it| it.rule == rule.id() && it.path == path)
        });
    }

    fn find(&self, id: &str) -> &'static Rule {
        let mut rules = self.kind.rules().iter().chain(Kind::COMMON_RULES);
        let own = format!("{}.{id}", self.kind.name().to_lowercase());
        let rule = rules.find(|rule| rule.id() == id || rule.id() == own);
        rule.unwrap_or_else(|| panic!("{:?} has no rule {id}", self.kind))
    }

    /// Judges a case on each base whose version the release serves.
    fn run(
        &mut self,
        rule: Option<&Rule>,
        old: Option<&str>,
        edits: &str,
        fails: bool,
        right: &str,
        is_right: impl Fn(&Findings) -> bool,
    ) {
        let (id, release) = (rule.map_or("", Rule::id), self.release_with(rule));
        let mut config = self.config.clone();
        config.set_release(release);
        let count = self.cases.len();
        for base in &self.bases {
            let version = self.version(base);
            if !self.kind.is_served(version.name(), release) {
                continue;
            }
            let case = Case {
                base: base.clone(),
                rule: id.to_owned(),
                fails,
                old: old.map(str::to_owned),
                edits: edits.to_owned(),
                others: self.others.clone(),
                settings: changed_settings(&self.config),
                accepted: BTreeMap::new(),
            };
            let Question { object, old, .. } = case.question();
            let others = case.others.as_ref().map(Objects::from_iter);
            let others = others.as_ref().map(|it| it as &dyn Lookup);
            let findings = version.check_among(&object, old.as_ref(), others, &config);
            let findings = findings.unwrap_or_else(|error| panic!("`{edits}`: {error}"));
            if !is_right(&findings) {
                let version = version.name();
                self.failures.push(format!(
                    "{id}: {version} `{edits}` should {right} in {release}, but:\n{findings}"
                ));
            }
            self.cases.push(case);
        }
        assert!(
            self.cases.len() > count,
            "{id} `{edits}`: call `on` first, with a version that {release} serves"
        );
    }

    fn release_with(&self, rule: Option<&Rule>) -> Release {
        let chosen = self.config.release(self.kind.group());
        let mut releases = chosen.into_iter().chain(self.kind.releases().rev());
        let release = releases.find(|release| rule.is_none_or(|it| it.holds_in(*release)));
        release.expect("a release that has the rule")
    }

    fn version(&self, object: &Value) -> &'static Version {
        let mut versions = self.kind.versions().iter();
        let found = versions.find(|version| object["apiVersion"] == version.api_version());
        found.expect("an apiVersion of this kind")
    }
}

/// The settings that differ from a bare binary's, as [`OperatorConfig::set`] takes them.
fn changed_settings(config: &OperatorConfig) -> BTreeMap<String, String> {
    let bare = OperatorConfig::bare();
    let has = |config: &OperatorConfig, name: &str, value: &str| {
        let mut changed = config.clone();
        changed.set(name, value).is_ok() && changed == *config
    };
    let values = ["true", "false", &config.partition_percent_limit.to_string()].map(str::to_owned);
    let setting = |name: &&str| {
        let value = values.iter().find(|value| has(config, name, value))?;
        (!has(&bare, name, value)).then(|| ((*name).to_owned(), value.clone()))
    };
    OperatorConfig::SETTINGS
        .iter()
        .filter_map(setting)
        .collect()
}

//! Runs the three layers on an object, so that one mistake gives one finding.

use std::collections::HashSet;

use crd_conform::structural::{self, Options, Rule, Suggestion, Verdict};
use crd_support::Version;
use serde_json::Value;

use super::catalog::{BuiltIn, Target};
use super::checker::{Checker, Context, Coverage};
use super::finding::Problem;
use super::hint;

impl Checker {
    /// Leaves the object pruned and defaulted.
    pub(super) fn check_in(
        &self,
        object: &mut Value,
        context: Context<'_>,
    ) -> (Coverage, Vec<Problem>) {
        let target = match self.catalog.target(object) {
            Ok(target) => target,
            Err(problem) => return (Coverage::Full, vec![problem]),
        };
        let Some(verdict) = self.structure(object, target) else {
            return (
                Coverage::Skipped,
                hint::misspelt_group(object).into_iter().collect(),
            );
        };
        let mut coverage = if verdict.unevaluated.is_empty() {
            Coverage::Full
        } else {
            Coverage::WithoutCel
        };
        let mut findings = verdict.findings;
        let mut admission = Vec::new();
        if !self.schema_only {
            if let Some(own) = target.built_in {
                self.excuse_defaulted(object, own.version, &mut findings);
            }
            let explained = Explained::by(&findings);
            let is_whole = !findings.iter().any(leaves_a_gap);
            findings.retain(|it| {
                it.rule != Rule::Required || !explained.intended.contains(&dotted(&it.path))
            });
            if let Some(own) = target.built_in.filter(|_| is_whole) {
                admission = self.admission(object, own.version, context, findings.is_empty());
                admission.retain(|problem| !explained.covers(&problem.path));
            }
            if target.built_in.is_some() && (!is_whole || findings.iter().any(is_mistyped)) {
                coverage = Coverage::WithoutAdmission;
            }
        }
        let own = target.built_in.filter(|_| target.given.is_none());
        let mut problems: Vec<_> = findings
            .into_iter()
            .map(|it| self.problem(it, own))
            .collect();
        problems.append(&mut admission);
        problems.iter_mut().for_each(hint::mention_template);
        problems.iter_mut().for_each(hint::mention_settings);
        (coverage, problems)
    }

    /// Layers 1 and 2.
    fn structure(&self, object: &mut Value, target: Target<'_>) -> Option<Verdict> {
        let deep = !self.schema_only;
        let options = Options::default().status(self.status).mend(deep);
        let own = target.built_in.and_then(BuiltIn::schema);
        let Some(given) = target.given else {
            return Some(own?.judge(object, options.schemaless(deep)));
        };
        let mut verdict = given.judge(object, options);
        // A given CRD of one of our kinds does not say what its schemaless parts hold.
        if let Some(own) = own.filter(|_| deep) {
            let reported = Explained::by(&verdict.findings);
            let more = own
                .judge(object, options.schemaless(true))
                .findings
                .into_iter();
            verdict
                .findings
                .extend(more.filter(|finding| match finding.rule {
                    Rule::SchemalessUnknownField => !given.has_field(&finding.path),
                    Rule::SchemalessType | Rule::SchemalessFormat => {
                        !reported.covers(&finding.path)
                    }
                    _ => false,
                }));
        }
        Some(verdict)
    }

    /// On a cluster the mutating webhook runs before the schema, and may set a required field.
    fn excuse_defaulted(
        &self,
        object: &Value,
        version: &Version,
        findings: &mut Vec<structural::Finding>,
    ) {
        if findings.iter().any(|it| it.rule == Rule::Required)
            && let Ok(plain) = version.round_trip(object)
            && let Ok(defaulted) = version.with_defaults(object, &self.config)
        {
            findings.retain(|it| {
                let pointer = format!("/{}", dotted(&it.path).replace('.', "/"));
                // An object may differ only because something inside it has a default.
                let default = defaulted.pointer(&pointer).filter(|it| !it.is_object());
                it.rule != Rule::Required || default.is_none() || default == plain.pointer(&pointer)
            });
        }
    }

    /// Layer 3. An object that does not decode needs a finding only if it has none yet.
    fn admission(
        &self,
        object: &Value,
        version: &Version,
        context: Context<'_>,
        was_clean: bool,
    ) -> Vec<Problem> {
        let problem = |finding: crd_support::Finding| Problem {
            severity: finding.severity,
            rule: finding.rule,
            path: finding.path,
            message: finding.message,
            other: finding.other,
        };
        match version.check_among(object, context.old, context.others, &self.config) {
            Ok(findings) => findings.into_iter().map(problem).collect(),
            Err(error) if was_clean => vec![Problem::undecodable(&error)],
            Err(_) => Vec::new(),
        }
    }

    fn problem(&self, finding: structural::Finding, own: Option<&BuiltIn>) -> Problem {
        let own = own.filter(|_| is_unknown_field(finding.rule));
        let exists =
            own.and_then(|own| hint::where_field_exists(&self.catalog, own, &finding.path));
        let message = match exists.or_else(|| finding.suggestion.map(|it| it.to_string())) {
            Some(hint) => format!("{}; {hint}", finding.message),
            None => finding.message,
        };
        Problem::error(finding.rule.id(), finding.path, message)
    }
}

/// Whether a value is missing from its place. Admission rules would then fail far from the cause.
fn leaves_a_gap(finding: &structural::Finding) -> bool {
    finding.rule == Rule::Required && finding.path.starts_with("spec")
        || matches!(finding.suggestion, Some(Suggestion::Elsewhere(_)))
}

fn is_mistyped(finding: &structural::Finding) -> bool {
    matches!(finding.rule, Rule::Type | Rule::SchemalessType)
}

fn is_unknown_field(rule: Rule) -> bool {
    matches!(rule, Rule::UnknownField | Rule::SchemalessUnknownField)
}

/// The places where a later finding would only repeat an earlier one.
#[derive(Default)]
struct Explained {
    faulty: HashSet<String>,
    /// Where unknown fields were meant to be.
    intended: HashSet<String>,
}

impl Explained {
    fn by(findings: &[structural::Finding]) -> Self {
        let mut explained = Self::default();
        for finding in findings {
            let path = dotted(&finding.path);
            match &finding.suggestion {
                Some(Suggestion::Spelling(name)) => {
                    let parent = path
                        .rsplit_once('.')
                        .map(|(parent, _)| format!("{parent}."));
                    explained.intended.insert(parent.unwrap_or_default() + name);
                }
                Some(Suggestion::Elsewhere(place)) => {
                    explained.intended.insert(dotted(place));
                }
                _ => {}
            }
            explained.faulty.insert(path);
        }
        explained
    }

    /// Whether `path` is at or below such a place.
    fn covers(&self, path: &str) -> bool {
        let path = dotted(path);
        let ancestors = path
            .match_indices('.')
            .filter_map(|(end, _)| path.get(..end));
        let mut places = ancestors.chain([path.as_str()]);
        places.any(|place| self.faulty.contains(place) || self.intended.contains(place))
    }
}

/// One spelling for `labels[app]` and `labels.app`.
fn dotted(path: &str) -> String {
    path.replace('[', ".").replace(']', "")
}

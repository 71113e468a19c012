//! Runs the three layers on an object, with the verdict that a cluster's order gives.
//!
//! A cluster prunes, sets the CRD's defaults, asks the mutating webhook, validates the schema and
//! asks the validating webhook. The mutating webhook's answer is costly to work out, and matters to
//! the schema only where the object as written does not fit it. So it is asked only then.

use std::borrow::Cow;

use crd_conform::structural::{self, Options, Schema, SchemaRule, Suggestion, Verdict};
use kcrd_admission::Version;
use serde_json::Value;

use super::catalog::{BuiltIn, Target};
use super::checker::{Checker, Context, Coverage};
use super::explained::{Explained, is_within};
use super::finding::Problem;
use super::{hint, strays};

impl Checker {
    /// Leaves the object pruned and defaulted.
    pub(super) fn layers(
        &self,
        object: &mut Value,
        target: Target<'_>,
        context: Context<'_>,
    ) -> (Coverage, Vec<Problem>) {
        let old = context.old.map(|old| self.in_version(old, target));
        let context = Context {
            old: old.as_deref(),
            ..context
        };
        let Some(verdict) = self.structure(object, context.old, target) else {
            return (Coverage::Skipped, Vec::new());
        };
        let unevaluated = unevaluated(&verdict);
        let mut coverage = if verdict.unevaluated.is_empty() {
            Coverage::Full
        } else {
            Coverage::WithoutCel(verdict.unevaluated)
        };
        let mut findings = verdict.findings;
        let mut admission = Vec::new();
        if !self.schema_only {
            let excused = self.ask_mutating_webhook(object, context.old, target, &mut findings);
            let explained = Explained::by(&findings);
            let is_whole = !findings.iter().any(leaves_a_gap);
            findings.retain(|it| it.rule != SchemaRule::Required || !explained.intends(&it.field));
            if let Some(own) = target.built_in.filter(|_| is_whole) {
                admission = self.admission(object, own.version, context, findings.is_empty());
                admission.retain(|problem| {
                    !problem
                        .field
                        .as_ref()
                        .is_some_and(|it| explained.covers(it))
                });
                name_first_causes(excused, &mut admission, &mut findings);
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
        if let Some(own) = own.filter(|_| !self.schema_only) {
            let is_stray = |it: &Problem| hint::is_of_another_version(&self.catalog, own, it);
            if strays::absorb_gaps(&mut problems, object, is_stray) {
                // Ignoring the one finding must not hide the other without a word.
                coverage = Coverage::WithoutAdmission;
            }
        }
        if let Some(own) = target.built_in
            && !own.kind.is_decoded_on_admission(own.version, &self.config)
        {
            problems.iter_mut().for_each(stored_undecoded);
        }
        problems.extend(unevaluated);
        (coverage, problems)
    }

    /// The earlier form of an object, as the server hands it to a request in the target's version.
    fn in_version<'a>(&self, old: &'a Value, target: Target<'_>) -> Cow<'a, Value> {
        let Some(own) = target.built_in else {
            return Cow::Borrowed(old);
        };
        let mut old = if old["apiVersion"] == own.version.api_version() {
            old.clone()
        } else {
            let converted = own.kind.through_webhook(old, own.version, &self.config);
            converted.unwrap_or_else(|_| old.clone())
        };
        if let Some(schema) = target.given.or_else(|| own.schema()) {
            let _ = schema.prune(&mut old, Options::default().status(true));
        }
        Cow::Owned(old)
    }

    /// Layers 1 and 2.
    fn structure(
        &self,
        object: &mut Value,
        old: Option<&Value>,
        target: Target<'_>,
    ) -> Option<Verdict> {
        let deep = !self.schema_only;
        let options = Options::default().status(self.status).mend(deep);
        let own = target.built_in.and_then(BuiltIn::schema);
        let Some(given) = target.given else {
            return Some(judge(own?, object, old, options.schemaless(deep)));
        };
        let mut verdict = judge(given, object, old, options);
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
                    SchemaRule::SchemalessUnknownField => !given.describes(&finding.field),
                    SchemaRule::SchemalessType | SchemaRule::SchemalessFormat => {
                        !reported.covers(&finding.field)
                    }
                    _ => false,
                }));
        }
        Some(verdict)
    }

    /// Takes out of `findings`, and returns, those that the mutating webhook's answer does not
    /// have. It may set a required field, drop an empty one, or fill in a `null`.
    fn ask_mutating_webhook(
        &self,
        object: &Value,
        old: Option<&Value>,
        target: Target<'_>,
        findings: &mut Vec<structural::SchemaFinding>,
    ) -> Vec<structural::SchemaFinding> {
        let answer = || {
            let own = target
                .built_in
                .filter(|_| findings.iter().any(may_be_mended))?;
            let answer = own.version.mutated(object, old, &self.config).ok()??;
            Some((answer, target.given.or_else(|| own.schema())?))
        };
        let Some((mut answer, schema)) = answer() else {
            return Vec::new();
        };
        let options = Options::default().status(self.status).mend(true);
        let left = judge(schema, &mut answer, old, options).findings;
        let is_gone = |finding: &mut structural::SchemaFinding| {
            may_be_mended(finding) && !left.iter().any(|it| is_within(&it.field, &finding.field))
        };
        let excused = findings.extract_if(.., is_gone).collect();
        let explained = Explained::by(findings);
        let is_new =
            |it: &structural::SchemaFinding| may_be_mended(it) && !explained.covers(&it.field);
        findings.extend(left.into_iter().filter(is_new));
        excused
    }

    /// Layer 3. An object that does not decode needs a finding only if it has none yet.
    fn admission(
        &self,
        object: &Value,
        version: &Version,
        context: Context<'_>,
        was_clean: bool,
    ) -> Vec<Problem> {
        let check = |old| version.check_among(object, old, context.others, &self.config);
        // No operator has run an earlier form that it cannot decode, so mending one is a create.
        match check(context.old).or_else(|error| context.old.map_or(Err(error), |_| check(None))) {
            Ok(findings) => findings.into_iter().map(Problem::from).collect(),
            Err(error) if was_clean => vec![Problem::undecodable(&error)],
            Err(_) => Vec::new(),
        }
    }

    fn problem(&self, finding: structural::SchemaFinding, own: Option<&BuiltIn>) -> Problem {
        let own = own.filter(|_| is_unknown_field(finding.rule));
        match own.and_then(|own| hint::where_field_exists(&self.catalog, own, &finding.field)) {
            Some(hint) => Problem::at(
                finding.rule.id(),
                finding.field,
                format!("{}; {hint}", finding.message),
            ),
            None => finding.into(),
        }
    }
}

fn judge(schema: &Schema, object: &mut Value, old: Option<&Value>, options: Options) -> Verdict {
    match old {
        Some(old) => schema.judge_update(object, old, options),
        None => schema.judge(object, options),
    }
}

/// A CEL rule that only waits for a value to get its shape adds nothing to that value's finding.
fn unevaluated(verdict: &Verdict) -> Vec<Problem> {
    let is_misshapen = |it: &&structural::SchemaFinding| {
        matches!(
            it.rule,
            SchemaRule::Type | SchemaRule::Required | SchemaRule::Format
        )
    };
    let misshapen = Vec::from_iter(verdict.findings.iter().filter(is_misshapen).cloned());
    let explained = Explained::by(&misshapen);
    let rules = verdict.unevaluated.iter();
    let rules = rules.filter(|it| !explained.lies_in(&it.field));
    rules.cloned().map(Problem::from).collect()
}

/// With no webhook to refuse it, a value that the operator cannot decode is stored.
fn stored_undecoded(problem: &mut Problem) {
    if ["schemaless.type", "schemaless.format", "operator.decode"].contains(&problem.rule) {
        problem.severity = kcrd_admission::Severity::Warning;
        problem.message += "; the cluster stores it, and the operator then fails to read this kind";
    }
}

/// Whether the server finds it only after the mutating webhook has answered.
fn may_be_mended(finding: &structural::SchemaFinding) -> bool {
    let is_decoding = matches!(
        finding.rule,
        SchemaRule::SchemalessType | SchemaRule::SchemalessFormat
    );
    !is_decoding && !is_unknown_field(finding.rule) && !finding.path.starts_with("metadata")
}

/// Where admission refuses the zero value that the mutating webhook filled in, the cause is that
/// the value is missing. So the schema's finding takes the place of admission's.
fn name_first_causes(
    excused: Vec<structural::SchemaFinding>,
    admission: &mut Vec<Problem>,
    findings: &mut Vec<structural::SchemaFinding>,
) {
    for cause in excused {
        let follows = |it: &Problem| {
            it.is_error()
                && it
                    .field
                    .as_ref()
                    .is_some_and(|at| is_within(at, &cause.field))
        };
        if admission.iter().any(follows) {
            admission.retain(|it| !follows(it));
            findings.push(cause);
        }
    }
}

/// Whether a value is missing from its place. Admission rules would then fail far from the cause.
fn leaves_a_gap(finding: &structural::SchemaFinding) -> bool {
    finding.rule == SchemaRule::Required && finding.path.starts_with("spec")
        || matches!(finding.suggestion, Some(Suggestion::Elsewhere(_)))
}

fn is_mistyped(finding: &structural::SchemaFinding) -> bool {
    matches!(finding.rule, SchemaRule::Type | SchemaRule::SchemalessType)
}

fn is_unknown_field(rule: SchemaRule) -> bool {
    matches!(
        rule,
        SchemaRule::UnknownField | SchemaRule::SchemalessUnknownField
    )
}

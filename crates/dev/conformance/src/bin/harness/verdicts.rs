//! Replays the rules' recorded cases through the judge of `kcrd check`.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::Write;

use anyhow::Result;
use kcrd::{Checker, Context, Problem, Severity};
use kcrd_admission::{Kind, Objects, Rule, RuleClass};
use kcrd_core::Release;
use rayon::prelude::*;
use testkit::{Case, is_set_aside};

use crate::project::Project;

/// How the cases of one release came out.
#[derive(Default)]
struct Tally {
    equal: usize,
    /// A line for each case on which the verdicts differ.
    different: Vec<String>,
    /// The rules of which a passing and a failing case were answered.
    rules: usize,
    /// A line for each other rule of a current or an unreleased one. An older one may lack the rule's fields.
    unproven: Vec<String>,
}

/// Prints each difference and a table, and says whether there was none.
pub(crate) fn check(
    project: &Project,
    kinds: impl Iterator<Item = &'static Kind>,
    out: &mut dyn Write,
) -> Result<bool> {
    let mut suites = Vec::new();
    for kind in kinds {
        suites.push((kind, Case::read(&project.verdicts(), kind)?));
    }
    let mut tallies = Vec::new();
    for &release in Release::ALL {
        let has_kind = |(kind, _): &&(&Kind, _)| kind.releases().any(|it| it == release);
        let parts = suites.par_iter().filter(has_kind);
        let parts = parts.map(|(kind, cases)| replay(kind, cases, release));
        let parts = parts.collect::<Result<Vec<_>>>()?;
        tallies.extend(parts.into_iter().reduce(Tally::add).map(|it| (release, it)));
    }
    writeln!(out)?;
    let mut is_clean = true;
    for (_, tally) in &tallies {
        is_clean &= tally.equal > 0;
        for line in tally.different.iter().chain(&tally.unproven) {
            writeln!(out, "{line}")?;
            is_clean = false;
        }
    }
    let gap = if is_clean { "" } else { "\n" };
    writeln!(
        out,
        "{gap}{:<17}  Cases  {:<12}  Compared with",
        "", "Result"
    )?;
    for (release, tally) in &tallies {
        let result = match (tally.different.len(), tally.unproven.len()) {
            (0, 0) if tally.equal == 0 => "not recorded".to_owned(),
            (0, 0) => "equal".to_owned(),
            (0, rules) => format!("{rules} unproven"),
            (cases, _) => format!("{cases} different"),
        };
        let (cases, rules) = (tally.equal + tally.different.len(), tally.rules);
        let source = format!("its recorded verdicts, on {rules} rules");
        writeln!(out, "{release:<17}  {cases:>5}  {result:<12}  {source}")?;
    }
    Ok(is_clean)
}

impl Tally {
    fn add(mut self, other: Self) -> Self {
        self.equal += other.equal;
        self.rules += other.rules;
        self.different.extend(other.different);
        self.unproven.extend(other.unproven);
        self
    }
}

fn replay(kind: &Kind, cases: &[Case], release: Release) -> Result<Tally> {
    let verdict = |case: &Case| case.accepted.get(release.tag()).copied().flatten();
    let (mut tally, mut checkers) = (Tally::default(), BTreeMap::new());
    for (case, accepted) in cases.iter().filter_map(|it| Some((it, verdict(it)?))) {
        let checker = match checkers.entry(&case.settings) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Checker::new(case.config(release)?)),
        };
        let errors = errors(checker, case);
        let difference = match errors.iter().find(|it| !is_set_aside(it.rule)) {
            Some(Problem { rule, path, .. }) if accepted => {
                format!("the operator accepts it, but {rule} refuses {path}")
            }
            _ if !accepted && errors.is_empty() => "only the operator refuses it".to_owned(),
            _ => {
                tally.equal += 1;
                continue;
            }
        };
        let case = describe(case, release);
        tally.different.push(format!("{case}: {difference}"));
    }
    for rule in kind.rules().iter().filter(|it| it.holds_in(release)) {
        let own = cases.iter().filter(|case| case.rule == rule.id());
        if is_proven(rule, own.filter_map(|it| Some((it.fails, verdict(it)?)))) {
            tally.rules += 1;
        } else if rule.class() != RuleClass::Unchecked
            && (release.is_current() || !release.is_released())
        {
            tally.unproven.push(format!(
                "{release} {}: no passing and failing case is on record; see `cargo xtask record`",
                rule.id()
            ));
        }
    }
    Ok(tally)
}

/// Whether the operator took a passing case, and did with a failing one what the rule's class says.
fn is_proven(rule: &Rule, outcomes: impl Iterator<Item = (bool, bool)>) -> bool {
    let outcomes: Vec<_> = outcomes.collect();
    let warns = rule.class() == RuleClass::Warning;
    outcomes.contains(&(false, true)) && outcomes.contains(&(true, warns))
}

fn errors(checker: &Checker, case: &Case) -> Vec<Problem> {
    let (question, mut context) = (case.question(), Context::default());
    let others = Objects::from_iter(question.others);
    if let Some(old) = &question.old {
        context = context.old(old);
    }
    if case.others.is_some() {
        context = context.among(&others);
    }
    let mut problems = checker.judge(question.object, context).problems;
    problems.retain(|it| it.severity == Severity::Error);
    problems
}

/// One line that leads to a case in its test.
pub(crate) fn describe(case: &Case, release: Release) -> String {
    let text = |field| case.base[field].as_str().unwrap_or_default();
    let version = text("apiVersion").rsplit('/').next().unwrap_or_default();
    let short = |edits: &str| {
        edits
            .replace('\n', " ")
            .chars()
            .take(200)
            .collect::<String>()
    };
    let mut line = format!("{release} {} {version}", text("kind"));
    if !case.rule.is_empty() {
        let sort = if case.fails { "failing" } else { "passing" };
        line += &format!(", {sort} {}", case.rule);
    }
    if let Some(old) = &case.old {
        line += &format!(", from `{}`", short(old));
    }
    for (name, value) in &case.settings {
        line += &format!(", {name}={value}");
    }
    format!("{line}, `{}`", short(&case.edits))
}

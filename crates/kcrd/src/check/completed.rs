//! Withdraws the errors that kustomize would mend, such as a selector that an overlay adds.

use std::collections::HashSet;

use k8s_rules::Segment;
use serde_json::Value;

use super::checker::{Checker, Coverage};
use super::finding::Problem;
use crate::repository::{Completed, Overlays};

/// An error goes if the object alone causes it, and one of the overlays gives a form without it.
pub(super) fn withdraw(
    verdict: &mut (Coverage, Vec<Problem>),
    written: &Value,
    overlays: &Overlays,
    checker: &Checker,
) {
    let (coverage, problems) = verdict;
    if !problems.iter().any(Problem::is_error) {
        return;
    }
    let (own_coverage, mut own) = checker.check(&mut written.clone());
    own.retain(Problem::is_error);
    let mut mended: HashSet<Mark> = HashSet::new();
    for form in overlays.completed(written) {
        let (reach, left) = match &form.object {
            Value::Null => (Coverage::Full, Vec::new()),
            object => checker.check(&mut object.clone()),
        };
        // A fault of a patch can keep the later rules from running, and then nothing is shown.
        if reach == Coverage::WithoutAdmission && own_coverage != reach {
            continue;
        }
        let left = left.iter().filter(|it| !is_about_unknown(it, &form));
        let left: HashSet<Mark> = left.map(mark).collect();
        mended.extend(own.iter().map(mark).filter(|it| !left.contains(it)));
        if own.iter().all(|it| mended.contains(&mark(it))) {
            break;
        }
    }
    let count = problems.len();
    problems.retain(|it| !mended.contains(&mark(it)));
    if problems.len() < count {
        *coverage = Coverage::Completed;
    }
}

/// Whether the fault is in a value that kustomize takes from elsewhere.
pub(crate) fn is_about_unknown(problem: &Problem, form: &Completed) -> bool {
    let field = problem.field.as_ref().map(|it| it.segments());
    !problem.rule.ends_with(".unknown-field") && field.is_some_and(|it| form.is_unknown(it))
}

/// A rule and a path without its indexes, which a patch can shift.
type Mark = (&'static str, String);

fn mark(problem: &Problem) -> Mark {
    let path = match &problem.field {
        Some(field) => Vec::from_iter(field.segments().iter().filter_map(Segment::name)).join("."),
        None => problem.path.clone(),
    };
    (problem.rule, path)
}

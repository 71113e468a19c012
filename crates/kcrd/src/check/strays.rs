//! A field of another API version, such as `weight` in a v1beta1 step, usually stands in the place
//! of one that this version needs. That is one mistake, so it gets one finding.

use std::collections::HashMap;

use k8s_rules::Segment;
use serde_json::Value;

use super::finding::Problem;
use crate::repository::child;

/// Moves each error for a missing field into the finding of a stray field beside it. Returns whether
/// there was any.
pub(super) fn absorb_gaps(
    problems: &mut Vec<Problem>,
    object: &Value,
    is_stray: impl Fn(&Problem) -> bool,
) -> bool {
    let mut strays = HashMap::new();
    for (index, problem) in problems.iter().enumerate().filter(|(_, it)| is_stray(it)) {
        if let Some((_, parent)) = segments(problem).split_last() {
            strays.entry(parent.to_vec()).or_insert(index);
        }
    }
    if strays.is_empty() {
        return false;
    }
    let gap = |problem: &Problem| match segments(problem) {
        _ if !problem.is_error() || problem.rule.ends_with(".unknown-field") => None,
        item @ [.., Segment::Index(_)] => Some((
            *strays.get(item)?,
            format!("without it, {}", problem.message),
        )),
        path @ [parent @ .., Segment::Field(name)]
            if path.iter().try_fold(object, child).is_none() =>
        {
            Some((*strays.get(parent)?, format!("this version needs `{name}`")))
        }
        _ => None,
    };
    let gaps: Vec<_> = problems.iter().map(gap).collect();
    for (stray, remark) in gaps.iter().flatten() {
        if let Some(stray) = problems.get_mut(*stray) {
            stray.message += &format!("; {remark}");
        }
    }
    let mut is_kept = gaps.iter().map(Option::is_none);
    problems.retain(|_| is_kept.next().unwrap_or(true));
    problems.len() < gaps.len()
}

fn segments(problem: &Problem) -> &[Segment] {
    problem.field.as_ref().map_or(&[], |it| it.segments())
}

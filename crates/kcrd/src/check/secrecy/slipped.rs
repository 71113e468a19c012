//! Hides what a wrong indentation may have moved out of a secret value.
//!
//! Such a line becomes a field of one of the maps around the value, further down in that map.

use std::cmp::Ordering;

use crd_conform::manifest::{Location, Source};
use k8s_rules::Segment;

use super::line::may_hold_a_secret;
use super::message::{HIDDEN, with_quotes, with_word};
use super::places::SECRET_FIELDS;
use crate::check::finding::{Problem, REPEATED_KEY};

/// How many lines above a field are searched for a secret value.
const REACH: usize = 512;

/// Only a block of text has lines that read as fields once they are moved. So in a map that has
/// one above a field, and a secret value, the field's value is hidden, and its key is named only if
/// it is like a known one.
pub(in crate::check) fn hide_slipped(problem: &mut Problem, source: &Source, at: Location) {
    let (earlier, line, column) = line_at(source, at);
    let entry = line.trim_start_matches([' ', '-']);
    if column > 1 + line.len() - entry.len() {
        return;
    }
    let above = (1..at.line).rev().map_while(|it| source.line(it));
    let above = earlier.rsplit_terminator('\r').chain(above);
    let above = above.take_while(|it| !it.starts_with("---"));
    let Some(above) = map_above(line, above) else {
        return;
    };
    let is_unknown = problem.is_like_no_field();
    let has_block = above.iter().any(|it| starts_a_block(it));
    let may_be_slip = match above.len() == REACH && !entry.starts_with('"') {
        true => is_unknown || has_block,
        false => has_block && above.iter().any(|it| may_hold_a_secret(it)),
    };
    if !may_be_slip {
        return;
    }
    let (key, value) = entry.split_once(':').unwrap_or(("", entry));
    let steps = problem.steps();
    let mut names = steps.iter().rev().map(Segment::name);
    // A path that was given as text does not show which of its dots are a key's.
    let last = names.next().flatten().filter(|_| problem.field.is_some());
    let last = last.unwrap_or(key);
    let is_entry =
        matches!(names.next(), Some(Some("data" | "stringData"))) && entry.contains(last);
    let is_repeat = problem.rule == REPEATED_KEY && !SECRET_FIELDS.contains(&last);
    if is_unknown || is_entry || is_repeat {
        hide_key(problem, last);
    } else if value.trim().is_empty() {
        return;
    }
    problem.is_secret = true;
    problem.message = with_quotes(&problem.message, |_| Some(HIDDEN.to_owned()));
    if value.trim().parse::<f64>().is_ok() {
        problem.message = with_word(&problem.message, value.trim(), HIDDEN);
    }
}

/// The line of a place, after the earlier lines that count as the same one if they end in CR alone,
/// and its column there.
fn line_at(source: &Source, at: Location) -> (&str, &str, usize) {
    let whole = source.line(at.line).unwrap_or_default();
    if !whole.bytes().take(REACH).any(|it| it == b'\r') {
        return ("", whole, at.column);
    }
    let before = whole.char_indices().take(at.column);
    let start = before
        .filter(|it| it.1 == '\r')
        .last()
        .map_or(0, |it| it.0 + 1);
    let (earlier, rest) = whole.split_at(start);
    let line = rest.split('\r').next().unwrap_or_default();
    (earlier, line, at.column - earlier.chars().count())
}

fn hide_key(problem: &mut Problem, key: &str) {
    let ends = [format!(".{key}"), format!("[{key}]")];
    let parent = ends.iter().find_map(|it| problem.path.strip_suffix(it));
    if let Some(parent) = parent.or((problem.path == key).then_some("")) {
        problem.path = parent.to_owned();
        problem.message += "; the key is not shown, since it may belong to a value above it";
    }
}

/// The earlier lines of the map that `line` is in, and the line that opens it. `None` if that is a
/// bracket, inside which indentation means nothing. In a list, they end with the last item of
/// several lines.
fn map_above<'a>(line: &str, above: impl Iterator<Item = &'a str>) -> Option<Vec<&'a str>> {
    let indent = |it: &str| it.len() - it.trim_start_matches(' ').len();
    let (mut lines, mut was_deeper) = (Vec::new(), false);
    let is_item = line.trim_start().starts_with("- ");
    for earlier in above.take(REACH) {
        lines.push(earlier);
        let text = earlier.trim();
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        match indent(earlier).cmp(&indent(line)) {
            Ordering::Less => return (!text.ends_with(['{', '['])).then_some(lines),
            Ordering::Equal if is_item && was_deeper => break,
            order => was_deeper |= order.is_gt(),
        }
    }
    Some(lines)
}

/// As `value: |` and `value: >- # Comment.` do.
fn starts_a_block(line: &str) -> bool {
    let code = line.split_once(" #").map_or(line, |it| it.0);
    let code = code.trim_end_matches(|it: char| it.is_ascii_digit() || " +-".contains(it));
    code.ends_with(" |") || code.ends_with(" >")
}

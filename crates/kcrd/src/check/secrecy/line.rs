//! Decides from the text alone whether a line of it can be shown.

use crd_conform::manifest::{Location, Source};

use super::{is_variable_name, names_a_value, names_an_environment, resembles};

/// A longer line is minified, and showing a piece of it helps nobody.
const LONGEST_LINE: usize = 2000;

/// How far the start and the end of a line's document are looked for, in bytes.
const REACH: usize = 16 << 10;

/// What is known about the place that a finding points at.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::check) enum Placement {
    /// It is a field that holds nothing secret.
    Open,
    /// Its document is broken there, so it may be a piece of any value.
    Unknown,
}

/// The line at `at`, unless it may hold a secret value.
pub(in crate::check) fn shown_line(
    source: &Source,
    at: Location,
    placement: Placement,
) -> Option<&str> {
    let line = source.line(at.line).filter(|it| it.len() <= LONGEST_LINE)?;
    // What stands before the place on its line may be the end of a value from the line above.
    let before: String = line.chars().take(at.column.saturating_sub(1)).collect();
    let before = before.trim_start_matches([' ', '-']);
    let is_key = |(lead, _, after): (Option<char>, &str, _)| lead.is_none() && after == Some(':');
    let starts_here =
        before.is_empty() || before.starts_with('{') || words(before).next().is_some_and(is_key);
    let has_anchor = words(line).any(|(before, ..)| before == Some('&'));
    let is_safe = !has_anchor && !may_hold_a_secret(line);
    let is_known = placement == Placement::Open && starts_here;
    (is_safe && (is_known || has_safe_surroundings(source.text(), line)?)).then_some(line)
}

/// Whether the document says that it is no Secret, and has no variable above `line`, which is a
/// slice of `text`.
fn has_safe_surroundings(text: &str, line: &str) -> Option<bool> {
    let at = line.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
    let from = text.floor_char_boundary(at.saturating_sub(REACH));
    let to = text.floor_char_boundary(at + REACH);
    let start = text.get(from..at)?.rfind("\n---").map(|it| from + it);
    let end = text.get(at..to)?.find("\n---").map(|it| at + it);
    let start = start.or((from == 0).then_some(0))?;
    let document = text.get(start..end.or((to == text.len()).then_some(to))?)?;
    let has = |name: &str| words(document).any(|(_, word, _)| word == name);
    let is_config_map = document.contains("kind: ConfigMap") && !document.contains("Secret");
    Some(
        has("kind")
            && (is_config_map || !has_secret(document))
            && !has_variables(text.get(start..at)?),
    )
}

/// Whether a string spells out a Secret or variables, as after a stray `|` above a list of containers.
pub(super) fn embeds_a_secret(text: &str) -> bool {
    text.contains([':', '=']) && may_hold_a_secret(text)
}

pub(super) fn may_hold_a_secret(text: &str) -> bool {
    has_secret(text) || has_variables(text)
}

fn has_secret(text: &str) -> bool {
    words(text).any(|(_, word, after)| {
        let is_kind = word.starts_with(char::is_uppercase) && resembles(word, "Secret");
        let is_data = after == Some(':') && resembles(word, "data");
        is_kind || is_data || resembles(word, "stringData") || word == "secretGenerator"
    })
}

fn has_variables(text: &str) -> bool {
    words(text).any(|(_, word, after)| {
        let is_assigned = matches!(after, Some('=' | ':')) && is_variable_name(word);
        is_assigned || names_an_environment(word) || names_a_value(word)
    })
}

/// Each word, with the character before it, and the first one after it that is no quote.
fn words(text: &str) -> impl Iterator<Item = (Option<char>, &str, Option<char>)> {
    let is_part = |it: char| it.is_ascii_alphanumeric() || it == '_';
    let mut rest = text;
    std::iter::from_fn(move || {
        let (before, start) = rest.split_at(rest.find(is_part)?);
        let (word, after) = start.split_at(start.find(|it| !is_part(it)).unwrap_or(start.len()));
        rest = after;
        let next = after.chars().find(|it| !"\"'\\".contains(*it));
        Some((before.chars().next_back(), word, next))
    })
}

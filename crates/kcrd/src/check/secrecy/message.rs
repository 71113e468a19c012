//! Takes secret values out of messages and paths.

use std::cell::LazyCell;
use std::collections::HashSet;

use crd_conform::structural::SchemaRule;
use k8s_rules::FieldPath;
use serde_json::Value;

use super::is_variable_name;
use super::line::embeds_a_secret;
use super::places::{Place, follow};
use crate::check::finding::Problem;

pub(super) const HIDDEN: &str = "(hidden)";

/// A message cuts a long value, so only this many characters tell which one it quotes.
const TELLING: usize = 32;

/// Rewords the problems of `object`. Each keeps its `field`, by which it is located.
pub(in crate::check) fn hide_values(problems: &mut [Problem], object: &Value) {
    if !problems.is_empty() {
        hide(problems, object, Place::of_document(object));
    }
}

/// As [`hide_values`], for an object that may be a Secret although it does not say so.
pub(in crate::check) fn hide_values_of_secret(problems: &mut [Problem], object: &Value) {
    hide(problems, object, Place::Secret);
}

fn hide(problems: &mut [Problem], object: &Value, top: Place) {
    // Most findings are far from any secret, and need neither.
    let secrets = LazyCell::new(|| {
        let mut secrets: Vec<&Value> = Vec::new();
        top.each_secret(object, &mut |it| secrets.push(it));
        secrets
    });
    let starts = LazyCell::new(|| -> HashSet<String> {
        let texts = secrets.iter().filter_map(|it| it.as_str());
        texts.map(start_when_quoted).collect()
    });
    for problem in problems {
        let steps = problem.steps();
        let (place, value, shown) = follow(object, top, &steps);
        let (shown, cut) = steps.split_at_checked(shown).unwrap_or_default();
        if !cut.is_empty() {
            problem.path = FieldPath::from_iter(shown.iter().cloned()).to_string();
        }
        let mut is_near = !place.is_open() || !cut.is_empty();
        problem.is_secret |= is_near;
        place.each_secret(value, &mut |_| is_near = true);
        if is_near {
            let keys = cut.iter().filter_map(|it| it.name());
            let keys: Vec<String> = keys.map(start_when_quoted).collect();
            problem.message = with_quotes(&problem.message, |inner| {
                let start = start_of(inner);
                (starts.contains(&start) || keys.contains(&start)).then(|| HIDDEN.to_owned())
            });
        }
        // A text in the place of a list or a map may be anything, such as `name=value`.
        let is_compound = |it: &&str| it.contains('=') || embeds_a_secret(it);
        if let Some(text) = value.as_str().filter(is_compound)
            && problem.rule.ends_with(".type")
        {
            let start = start_when_quoted(text);
            problem.is_secret = true;
            problem.message = with_quotes(&problem.message, |inner| {
                (start_of(inner) == start).then(|| HIDDEN.to_owned())
            });
        }
        if !place.is_open() && (value.is_number() || value.is_boolean()) {
            problem.message = with_word(&problem.message, &value.to_string(), HIDDEN);
        }
        if problem.rule.ends_with(".type") {
            let [hidden, named] = [HIDDEN, type_of(value)].map(|it| format!("not {it}"));
            problem.message = problem.message.replace(&hidden, &named);
        }
        if problem.rule == SchemaRule::Cel.id() {
            // A rule that fails on the way quotes what it has made of a value.
            if let Some((rule, cause)) = problem.message.split_once(" ends in an error: ")
                && is_near
            {
                let cause = with_quotes(cause, |_| Some(HIDDEN.to_owned()));
                problem.message = format!("{rule} ends in an error: {cause}");
            }
            problem.message = without_pieces(&problem.message, &secrets);
        }
        problem.message = scrubbed(&problem.message);
    }
}

/// A CRD's message without each secret and each longer word of one. Its schema does not show every
/// secret place, such as a key `DB_PIN` of a map.
fn without_pieces(message: &str, secrets: &[&Value]) -> String {
    let mut message = message.to_owned();
    for secret in secrets {
        let text = secret.as_str().map_or(secret.to_string(), String::from);
        let words = text.split_whitespace().filter(|it| it.len() > 3);
        for piece in [text.trim()].into_iter().chain(words) {
            message = match piece.len() > HIDDEN.len() {
                true => message.replace(piece, HIDDEN),
                false => with_word(&message, piece, HIDDEN),
            };
        }
    }
    message
}

/// What is still said of a value of the wrong type.
fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Bool(_) => "a boolean",
        Value::Number(_) => "a number",
        Value::String(_) => "a string",
        _ => HIDDEN,
    }
}

/// The text without what can be seen to be a value: that in a decoder's complaint, which does not
/// say where it stood, that of a quoted `NAME=value`, and the lines that an open quote has swallowed.
pub(crate) fn scrubbed(text: &str) -> String {
    let text = with_quotes(text, |inner| {
        if inner.contains(": ") && embeds_a_secret(inner) {
            return Some(HIDDEN.to_owned());
        }
        let (name, _) = inner.split_once('=')?;
        is_variable_name(name).then(|| format!("\"{name}={HIDDEN}\""))
    });
    let lead = ["invalid type: ", "invalid value: "].map(|it| text.find(it));
    let complaint = lead.into_iter().flatten().min().and_then(|lead| {
        let value = lead + text.get(lead..)?.find(['"', '`'])?;
        let rest = text.rfind(", expected ").filter(|it| *it > value)?;
        Some([text.get(..value)?.trim_end(), text.get(rest..)?].concat())
    });
    complaint.unwrap_or(text)
}

fn start_when_quoted(text: &str) -> String {
    let quoted = format!("{:?}", start_of(text));
    start_of(quoted.get(1..quoted.len() - 1).unwrap_or_default())
}

fn start_of(text: &str) -> String {
    text.chars().take(TELLING).collect()
}

/// Lets `replace` stand something else in the place of each text in double quotes.
pub(super) fn with_quotes(text: &str, replace: impl Fn(&str) -> Option<String>) -> String {
    let (mut done, mut rest) = (String::new(), text);
    while let Some((before, opened)) = rest.split_once('"') {
        let mut is_escaped = false;
        let closes = |c: char| {
            let was_escaped = is_escaped;
            is_escaped = c == '\\' && !was_escaped;
            c == '"' && !was_escaped
        };
        let Some((inner, after)) = opened.split_once(closes) else {
            break;
        };
        done += before;
        done += &replace(inner).unwrap_or_else(|| format!("\"{inner}\""));
        rest = after;
    }
    done + rest
}

/// Replaces `word` where it is not part of a longer one.
pub(super) fn with_word(text: &str, word: &str, replacement: &str) -> String {
    let (mut done, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(word).filter(|_| !word.is_empty()) {
        done += before;
        let is_inside =
            done.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
        done += if is_inside { word } else { replacement };
        rest = after;
    }
    done + rest
}

//! Keeps the values of Secrets and of environment variables out of all that is printed.
//!
//! A finding is about a document that is wrong in some way, so names are recognised even when they
//! are misspelt, and what is in doubt is hidden.

mod expressions;
mod line;
mod message;
mod places;
mod slipped;

use crd_conform::structural::closest;

pub(super) use expressions::without_quoting_messages;
pub(super) use line::{Placement, shown_line};
pub(crate) use message::scrubbed;
pub(super) use message::{hide_values, hide_values_of_secret};
pub(super) use slipped::hide_slipped;

/// Whether `word` is `name`, or a likely slip for it.
fn resembles(word: &str, name: &str) -> bool {
    let initial = |it: &str| it.bytes().next().map(|it| it.to_ascii_lowercase());
    let last = |it: &str| it.bytes().last().map(|it| it.to_ascii_lowercase());
    // Nearly every word fails these tests, which are much cheaper than the distance.
    let is_alike = initial(word) == initial(name)
        || last(word) == last(name)
        || initial(word) == initial(name.get(1..).unwrap_or_default());
    word.len().abs_diff(name.len()) <= 2 && is_alike && closest(word, [name]).is_some()
}

fn names_an_environment(key: &str) -> bool {
    // A SidecarSet's `transferEnv` holds only names.
    let is_compound = ["Env", "Envs", "nvVars"].iter().any(|it| key.ends_with(it));
    let names = ["env", "envFrom", "environment"];
    names.iter().any(|it| resembles(key, it)) || is_compound && key != "transferEnv"
}

fn names_a_value(key: &str) -> bool {
    key != "values" && resembles(key, "value")
}

/// As in `DB_PASSWORD`.
fn is_variable_name(word: &str) -> bool {
    let is_part = |it: char| it.is_ascii_uppercase() || it.is_ascii_digit() || it == '_';
    word.starts_with(|it: char| it.is_ascii_uppercase()) && word.chars().all(is_part)
}

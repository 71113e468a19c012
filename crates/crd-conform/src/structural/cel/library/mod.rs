//! The functions that Kubernetes gives a rule.
//!
//! Each file answers `None` for a call that is not one of its own.

mod conversions;
mod formats;
mod lists;
mod network;
mod strings;
mod time;
mod versions;

use super::budget::{Budget, Stop, error, unsupported};
use super::value::Val;
use crate::structural::pattern::Pattern;

pub(super) use lists::sorted_by_keys;

/// `pattern` is the second argument, if that is a literal string.
pub(super) fn call<'a>(
    name: &str,
    arguments: &[Val<'a>],
    pattern: Option<&Pattern>,
    budget: &mut Budget,
) -> Result<Val<'a>, Stop> {
    for argument in arguments {
        if let Val::Text(text) | Val::Url(text) | Val::Semver(text) = argument {
            budget.spend_bytes(text.len())?;
        }
    }
    if let Some(value) = strings::call(name, arguments, pattern, budget)? {
        return Ok(value);
    }
    if let Some(value) = lists::call(name, arguments, budget)? {
        return Ok(value);
    }
    let others = [
        conversions::call,
        time::call,
        network::call,
        versions::call,
        formats::call,
    ];
    let answer = others
        .iter()
        .find_map(|call| call(name, arguments).transpose());
    answer.unwrap_or_else(|| match (name, arguments) {
        // An int-or-string that holds an integer.
        ("size" | "contains" | "startsWith" | "endsWith" | "matches", [Val::Int(_), ..]) => {
            error(format!("`{name}` does not take an int"))
        }
        _ => unsupported(format!("this use of `{name}`")),
    })
}

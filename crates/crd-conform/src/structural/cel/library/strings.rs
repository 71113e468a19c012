//! Functions on strings. Indexes count characters.

use super::template;
use crate::structural::cel::budget::{Budget, Stop, error};
use crate::structural::cel::value::Val;
use crate::structural::pattern::Pattern;

/// The steps that compiling a pattern counts for, if it is not a literal.
const COMPILING: usize = 1000;

pub(super) fn call<'a>(
    name: &str,
    arguments: &[Val<'a>],
    pattern: Option<&Pattern>,
    budget: &mut Budget,
) -> Result<Option<Val<'a>>, Stop> {
    let [Val::Text(text), rest @ ..] = arguments else {
        return Ok(None);
    };
    // A negative limit is none.
    let limit = match rest.last() {
        Some(Val::Int(limit)) => usize::try_from(*limit).unwrap_or(usize::MAX),
        _ => usize::MAX,
    };
    Ok(Some(match (name, rest) {
        ("size", []) => Val::count(text.chars().count()),
        ("contains", [Val::Text(part)]) => Val::Bool(text.contains(&**part)),
        ("startsWith", [Val::Text(part)]) => Val::Bool(text.starts_with(&**part)),
        ("endsWith", [Val::Text(part)]) => Val::Bool(text.ends_with(&**part)),
        ("lowerAscii", []) => Val::text(text.to_ascii_lowercase()),
        ("upperAscii", []) => Val::text(text.to_ascii_uppercase()),
        ("trim", []) => Val::text(text.trim()),
        ("charAt", [Val::Int(index)]) => {
            Val::text(split(text, *index)?.1.chars().take(1).collect::<String>())
        }
        ("substring", [Val::Int(from)]) => Val::text(split(text, *from)?.1),
        ("substring", [Val::Int(from), Val::Int(to)]) => {
            Val::text(split(split(text, *to)?.0, *from)?.1)
        }
        ("indexOf", [Val::Text(part)]) => index(text, text.find(&**part)),
        ("lastIndexOf", [Val::Text(part)]) => index(text, text.rfind(&**part)),
        ("indexOf" | "lastIndexOf", [Val::Text(part), Val::Int(from)]) if part.is_empty() => {
            Val::Int(*from)
        }
        ("indexOf" | "lastIndexOf", [Val::Text(part), Val::Int(from)]) => {
            let found = match split(text, *from) {
                Err(outside) if *from < 0 => return Err(outside),
                Err(_) | Ok((_, "")) => None,
                Ok((before, after)) if name == "indexOf" => {
                    after.find(&**part).map(|at| before.len() + at)
                }
                Ok((before, _)) => {
                    let mut ends = (0..=before.len() + part.len()).rev();
                    let reach = ends.find_map(|end| text.get(..end));
                    reach.and_then(|it| it.rfind(&**part))
                }
            };
            index(text, found)
        }
        (
            "replace",
            [Val::Text(old), Val::Text(new)] | [Val::Text(old), Val::Text(new), Val::Int(_)],
        ) => {
            let count = text.matches(&**old).take(limit).count();
            budget.spend_bytes(count.saturating_mul(new.len()))?;
            Val::text(text.replacen(&**old, new, limit))
        }
        ("split", [Val::Text(separator)] | [Val::Text(separator), Val::Int(_)]) => {
            let parts: Vec<_> = match separator.is_empty() {
                false => text.splitn(limit, &**separator).collect(),
                // The empty separator also matches before the first character and after the last.
                true => {
                    let parts = text.splitn(limit.saturating_add(1), "");
                    parts.filter(|it| limit > 0 && !it.is_empty()).collect()
                }
            };
            budget.spend(parts.len())?;
            Val::list(parts.into_iter().map(Val::text))
        }
        (
            "matches" | "find" | "findAll",
            [Val::Text(source)] | [Val::Text(source), Val::Int(_)],
        ) => {
            budget.spend_bytes(text.len().saturating_mul(source.len() / 4))?;
            budget.spend(pattern.map_or(COMPILING, |_| 0))?;
            search(name, text, pattern.unwrap_or(&Pattern::new(source)), limit)?
        }
        ("format", [Val::List(values)]) => Val::text(template::fill(text, values, budget)?),
        ("strings.quote", []) => Val::text(template::quote(text, false)),
        _ => return Ok(None),
    }))
}

/// The first `count` characters, and the rest.
fn split(text: &str, count: i64) -> Result<(&str, &str), Stop> {
    let mut starts = text.char_indices().map(|(at, _)| at).chain([text.len()]);
    let at = usize::try_from(count).ok().and_then(|it| starts.nth(it));
    let halves = at.and_then(|at| text.split_at_checked(at));
    halves.map_or_else(
        || error(format!("the index {count} is outside the string")),
        Ok,
    )
}

fn index<'a>(text: &str, byte: Option<usize>) -> Val<'a> {
    let before = byte.and_then(|byte| text.get(..byte));
    before.map_or(Val::Int(-1), |it| Val::count(it.chars().count()))
}

fn search<'a>(name: &str, text: &str, pattern: &Pattern, limit: usize) -> Result<Val<'a>, Stop> {
    let regex = pattern
        .regex()
        .or_else(|why| error(format!("a pattern is invalid: {why}")))?;
    let found = match name {
        "matches" => regex.matches(text).map(Val::Bool),
        "find" => regex
            .find_all(text)
            .map(|all| Val::text(all.first().unwrap_or(&""))),
        _ => regex
            .find_all(text)
            .map(|all| Val::list(all.iter().take(limit).map(Val::text))),
    };
    found.ok_or(Stop::Unsupported("so large a pattern"))
}

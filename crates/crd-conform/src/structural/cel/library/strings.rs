//! Functions on strings. Indexes count characters.

use crate::structural::cel::budget::{Budget, Stop, error, unsupported};
use crate::structural::cel::value::{List, Val};
use crate::structural::pattern::Pattern;

/// What compiling a pattern that is not a literal costs.
const COMPILING: usize = 5000;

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
        ("reverse", []) => Val::text(text.chars().rev().collect::<String>()),
        ("charAt", [Val::Int(index)]) => {
            Val::text(split(text, *index)?.1.chars().take(1).collect::<String>())
        }
        ("substring", [Val::Int(from)]) => Val::text(split(text, *from)?.1),
        ("substring", [Val::Int(from), Val::Int(to)]) => {
            Val::text(split(split(text, *to)?.0, *from)?.1)
        }
        ("indexOf", [Val::Text(part)]) => index(text, text.find(&**part)),
        ("lastIndexOf", [Val::Text(part)]) => index(text, text.rfind(&**part)),
        ("indexOf", [Val::Text(part), Val::Int(from)]) => {
            let Ok((before, after)) = split(text, *from) else {
                return unsupported("`indexOf` from outside the string");
            };
            index(text, after.find(&**part).map(|at| before.len() + at))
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
            let parts: Vec<_> = match (separator.is_empty(), limit) {
                (false, _) => text.splitn(limit, &**separator).collect(),
                (true, usize::MAX) => text.split_inclusive(|_| true).collect(),
                (true, _) => return unsupported("`split` into so many characters"),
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
        ("format", [Val::List(values)]) => Val::text(format(text, values, budget)?),
        ("strings.quote", []) if !text.contains(char::is_control) => Val::text(format!(
            "\"{}\"",
            text.replace('\\', "\\\\").replace('"', "\\\"")
        )),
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
    found.map_or_else(|| unsupported("so large a pattern"), Ok)
}

/// Knows `%s` and `%d` on strings, integers and booleans, which is what messages use.
fn format(template: &str, values: &List<'_>, budget: &mut Budget) -> Result<String, Stop> {
    let (mut out, mut rest, mut values) = (String::new(), template, values.iter());
    while let Some((before, after)) = rest.split_once('%') {
        let (verb, after) = after.split_at_checked(1).unwrap_or_default();
        let value = if verb == "%" { None } else { values.next() };
        let written = match (verb, value.transpose()?) {
            ("%", _) => "%".to_owned(),
            ("s", Some(Val::Text(text))) => String::from(&*text),
            ("s", Some(Val::Bool(flag))) => flag.to_string(),
            ("s" | "d", Some(Val::Int(number))) => number.to_string(),
            ("s" | "d", Some(Val::Uint(number))) => number.to_string(),
            _ => return unsupported(format!("this use of `%{verb}` in `format`")),
        };
        budget.spend_bytes(written.len())?;
        out.extend([before, &written]);
        rest = after;
    }
    Ok(out + rest)
}

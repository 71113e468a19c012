//! Ranges, lengths and patterns.

use std::cmp::Ordering;

use serde_json::{Number, Value};

use super::finding::Verdict;
use super::node::{Constraints, Span, is_whole};
use super::place::Place;
use super::rule::SchemaRule;

pub(super) fn check(value: &Value, limits: &Constraints, at: &Place<'_>, verdict: &mut Verdict) {
    let (span, size, unit) = match value {
        Value::Number(number) => return range(number, limits, at, verdict),
        Value::String(text) => {
            if let Some(pattern) = &limits.pattern {
                match pattern.matches(text) {
                    Ok(true) => {}
                    Ok(false) => {
                        return verdict.add(SchemaRule::Pattern, at, pattern.complaint(text));
                    }
                    Err(reason) => verdict.skip(at, &pattern.source, reason),
                }
            }
            (limits.characters, text.chars().count(), "character")
        }
        Value::Array(items) => (limits.items, items.len(), "item"),
        Value::Object(fields) => (limits.fields, fields.len(), "field"),
        _ => return,
    };
    let (side, limit) = match span {
        Span {
            least: Some(least), ..
        } if (size as u64) < least => ("least", least),
        Span {
            most: Some(most), ..
        } if size as u64 > most => ("most", most),
        _ => return,
    };
    let plural = if limit == 1 { "" } else { "s" };
    let message = format!("must have at {side} {limit} {unit}{plural}, not {size}");
    verdict.add(SchemaRule::Length, at, message);
}

fn range(number: &Number, limits: &Constraints, at: &Place<'_>, verdict: &mut Verdict) {
    let mut refuse = |relation: &str, bound: &Number| {
        let effective = as_integer(bound);
        let quirk = match number.is_i64() && float(bound) != effective as f64 {
            true => format!("; for an integer, the API server reads that bound as {effective}"),
            false => String::new(),
        };
        let message = format!("must be {relation} {bound}, not {number}{quirk}");
        verdict.add(SchemaRule::Range, at, message);
    };
    match &limits.minimum {
        Some((bound, false)) if compare(number, bound).is_lt() => refuse("at least", bound),
        Some((bound, true)) if compare(number, bound).is_le() => refuse("above", bound),
        _ => {}
    }
    match &limits.maximum {
        Some((bound, false)) if compare(number, bound).is_gt() => refuse("at most", bound),
        Some((bound, true)) if compare(number, bound).is_ge() => refuse("below", bound),
        _ => {}
    }
    let factor = limits.multiple_of.as_ref();
    if let Some(factor) = factor.filter(|it| !is_multiple(number, it)) {
        refuse("a multiple of", factor);
    }
}

fn float(number: &Number) -> f64 {
    number.as_f64().unwrap_or_default()
}

/// The server holds a bound as a float, and cuts off its fraction to judge an integer. On x86-64,
/// one that does not fit in 64 bits becomes the lowest integer.
fn as_integer(bound: &Number) -> i64 {
    let bound = float(bound);
    if bound < i64::MAX as f64 {
        bound as i64
    } else {
        i64::MIN
    }
}

fn compare(number: &Number, bound: &Number) -> Ordering {
    match number.as_i64() {
        Some(number) => number.cmp(&as_integer(bound)),
        None => (float(number).partial_cmp(&float(bound))).unwrap_or(Ordering::Equal),
    }
}

fn is_multiple(number: &Number, factor: &Number) -> bool {
    match (number.as_i64(), float(factor)) {
        (Some(number), _) => as_integer(factor) > 0 && number % as_integer(factor) == 0,
        (None, ..=0.0) => false,
        (None, factor @ ..1.0) => is_whole(factor.recip() * float(number)),
        (None, factor) => is_whole(float(number) / factor),
    }
}

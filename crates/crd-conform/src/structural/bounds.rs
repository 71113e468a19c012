//! Ranges, lengths and patterns.

use std::cmp::Ordering;

use serde_json::{Number, Value};

use super::finding::{Rule, Verdict};
use super::node::{Constraints, Span};
use super::place::Place;

pub(super) fn check(value: &Value, limits: &Constraints, at: &Place<'_>, verdict: &mut Verdict) {
    let (span, size, unit) = match value {
        Value::Number(number) => return range(number, limits, at, verdict),
        Value::String(text) => {
            if let Some(pattern) = &limits.pattern {
                match pattern.matches(text) {
                    Some(true) => {}
                    Some(false) => return verdict.add(Rule::Pattern, at, pattern.complaint(text)),
                    None => verdict.skip(at, &pattern.source),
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
    verdict.add(Rule::Length, at, message);
}

fn range(number: &Number, limits: &Constraints, at: &Place<'_>, verdict: &mut Verdict) {
    let mut refuse = |relation: &str, bound: &Number| {
        let message = format!("must be {relation} {bound}, not {number}");
        verdict.add(Rule::Range, at, message);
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
    if let Some(factor) = limits
        .multiple_of
        .as_ref()
        .filter(|it| !is_multiple(number, it))
    {
        refuse("a multiple of", factor);
    }
}

fn float(number: &Number) -> f64 {
    number.as_f64().unwrap_or_default()
}

pub(super) fn compare(a: &Number, b: &Number) -> Ordering {
    match (a.as_i64(), b.as_i64()) {
        (Some(a), Some(b)) => a.cmp(&b),
        _ => float(a).partial_cmp(&float(b)).unwrap_or(Ordering::Equal),
    }
}

fn is_multiple(number: &Number, factor: &Number) -> bool {
    if let (Some(number), Some(factor)) = (number.as_i64(), factor.as_i64()) {
        return number.checked_rem(factor) == Some(0);
    }
    let quotient = float(number) / float(factor);
    (quotient - quotient.round()).abs() <= quotient.abs() * 1e-9
}

//! Counts, and counts that may be percentages.

use std::fmt::Display;
use std::ops::RangeInclusive;

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::percent::{parse, quoted};

use crate::{Check, Path, Rule};

/// An integer is absent, or not below `least`.
pub fn at_least<T: PartialOrd + Display>(
    value: Option<T>,
    least: T,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if let Some(value) = value.filter(|it| *it < least) {
        check.fail(rule, at, format!("{value} is too low; use {least} or more"));
    }
}

/// An integer is absent, or within `range`.
pub fn within(
    value: Option<i32>,
    range: RangeInclusive<i32>,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if let Some(value) = value.filter(|it| !range.contains(it)) {
        let (least, most) = range.into_inner();
        check.fail(
            rule,
            at,
            format!("{value} is out of range; use {least} to {most}"),
        );
    }
}

/// An integer from 0 up, or digits followed by `%`. Returns whether that holds.
pub fn count_or_percent(
    value: &IntOrString,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let holds = match value {
        IntOrString::Int(count) => *count >= 0,
        IntOrString::String(text) => text.strip_suffix('%').is_some_and(is_digits),
    };
    if !holds {
        let advice = "use an unquoted integer from 0 up, or a whole percentage such as \"25%\"";
        check.fail(
            rule,
            at,
            format!("{} is not valid; {advice}", quoted(value)),
        );
    }
    holds
}

/// Like [`count_or_percent`], and a percentage is at most 100.
pub fn count_or_percent_to_100(
    value: &IntOrString,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if count_or_percent(value, rule, at, check)
        && let IntOrString::String(text) = value
        && parse(text).is_none_or(|percent| percent > 100)
    {
        check.fail(
            rule,
            at,
            format!("{text:?} is too much; use at most \"100%\""),
        );
    }
}

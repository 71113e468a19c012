//! Turns what garde's derive finds in one field into findings at its JSON path.

use garde::Validate;

use super::{Check, Path, Rule, common_rules};

/// Checks a field with `#[garde(length(..))]`.
pub fn length(field: &impl Validate<Context = ()>, at: Path<'_>, check: &mut Check<'_>) {
    report(common_rules::LENGTH, field, at, check);
}

/// Checks a field with `#[garde(pattern(..))]`.
pub fn pattern(field: &impl Validate<Context = ()>, at: Path<'_>, check: &mut Check<'_>) {
    report(common_rules::PATTERN, field, at, check);
}

fn report(rule: Rule, field: &impl Validate<Context = ()>, at: Path<'_>, check: &mut Check<'_>) {
    let Err(report) = field.validate() else {
        return;
    };
    for (_, error) in report.iter() {
        check.fail_if_first(rule, at, format!("the CRD refuses this value: {error}"));
    }
}

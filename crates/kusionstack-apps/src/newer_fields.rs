//! Kuperator reads the parts of a pod with the types of Kubernetes 1.22, and writes them back from
//! those. What came later is lost without a word.

use kcrd_admission::{Check, Rule};
use kcrd_core::internal::Path;
use kcrd_core::internal::pods::{self, Part};
use serde::Serialize;
use serde_json::Value;

/// Warns of each field that Kuperator drops from this part, or from this list of parts.
pub(crate) fn are_kept(
    value: &impl Serialize,
    part: Part,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let written = serde_json::to_value(value).unwrap_or_default();
    let mut kept = written.clone();
    pods::rules(crate::RELEASE).decode(&mut kept, part);
    report_losses(&written, &kept, rule, at, check);
}

fn report_losses(written: &Value, kept: &Value, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    match written {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                report_losses(item, &kept[index], rule, at.index(index), check);
            }
        }
        Value::Object(fields) => {
            for (name, value) in fields {
                match kept.get(name) {
                    Some(kept) => report_losses(value, kept, rule, at.member(name), check),
                    None if value.as_array().is_some_and(Vec::is_empty) => {}
                    None => {
                        let message = "Kuperator knows only the fields of Kubernetes 1.22, and \
                                       drops this one; do without it";
                        check.fail(rule, at.member(name), message);
                    }
                }
            }
        }
        _ => {}
    }
}

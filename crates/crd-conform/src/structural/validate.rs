//! Validates a pruned and defaulted value against its schema.

use std::collections::HashMap;
use std::hash::Hash;

use serde_json::{Map, Value};

use super::finding::Verdict;
use super::node::{Constraints, Node, Type};
use super::place::Place;
use super::rule::SchemaRule;
use super::update::{OldItems, identity, is_unchanged};
use super::wording::did_you_mean;
use super::wording::shown;
use super::{bounds, metadata};

/// `old` is what an update replaces. A value that does not change is not judged.
pub(super) fn validate(value: &Value, old: Option<&Value>, at: &Place<'_>, verdict: &mut Verdict) {
    let node = at.node;
    if is_unchanged(value, old, at) {
        return;
    }
    if !has_type(value, node) {
        return verdict.add(SchemaRule::Type, at, node.json_type.complaint(value));
    }
    match value {
        Value::Object(fields) => map(fields, old, at, verdict),
        Value::Array(items) => {
            let old = OldItems::new(old, node);
            if let Some(node) = &node.items {
                for (index, item) in items.iter().enumerate() {
                    validate(item, old.of(item), &at.item(index, node), verdict);
                }
            }
        }
        Value::String(text) => {
            if let Some(format) = node.format.filter(|format| !(format.admits)(text)) {
                verdict.add(SchemaRule::Format, at, format.complaint(text));
            }
        }
        _ => {}
    }
    if let Some(constraints) = &node.constraints {
        among_choices(value, &constraints.choices, at, verdict);
        if !value.is_null() {
            bounds::check(value, constraints, at, verdict);
            unique_items(value, constraints, at, verdict);
            combinations(value, constraints, at, verdict);
        }
    }
}

fn has_type(value: &Value, node: &Node) -> bool {
    node.json_type.admits(value)
        || node.nullable && value.is_null()
        // The server lets a list stand for a string that has a format.
        || node.json_type == Type::String && node.format.is_some() && value.is_array()
}

fn map(fields: &Map<String, Value>, old: Option<&Value>, at: &Place<'_>, verdict: &mut Verdict) {
    for (key, value) in fields {
        // Decoding has reported metadata that is not a map.
        let reported = key == "metadata" && at.is_resource() && !value.is_object();
        if let Some(node) = at.node.field(key).filter(|_| !reported) {
            validate(
                value,
                old.and_then(|old| old.get(key)),
                &at.field(key, node),
                verdict,
            );
        }
    }
    for key in at
        .node
        .required
        .iter()
        .filter(|key| !fields.contains_key(*key))
    {
        verdict.add(
            SchemaRule::Required,
            &at.key(key),
            "required field is missing",
        );
    }
    if at.node.embedded && at.parent().is_some() {
        metadata::check_embedded(fields, at, verdict);
    }
}

fn among_choices(value: &Value, choices: &[Value], at: &Place<'_>, verdict: &mut Verdict) {
    let equal = |choice: &Value| match (choice, value) {
        (_, Value::Null) => false,
        // The server converts the value to the type of the choice, as Go's casts do.
        (Value::Number(choice), Value::Number(number)) => match choice.as_i64() {
            Some(choice) if number.is_f64() => {
                number.as_f64().map(f64::trunc) == Some(choice as f64)
            }
            Some(choice) => number.as_i64() == Some(choice),
            None => choice.as_f64() == number.as_f64(),
        },
        (Value::String(choice), Value::Number(number)) => {
            let code = number.as_u64().and_then(|it| u32::try_from(it).ok());
            code.is_some_and(|code| choice.chars().map(u32::from).eq([code]))
        }
        _ => choice == value,
    };
    if choices.is_empty() || choices.iter().any(equal) || !verdict.has_room(SchemaRule::Enum) {
        return;
    }
    let choice = |choice: &Value| match choice {
        Value::String(_) => shown(choice),
        _ => choice.to_string(),
    };
    let listed = choices.iter().filter(|choice| !choice.is_null());
    let listed: Vec<_> = listed.map(choice).collect();
    let mut message = format!("must be one of {}, not {}", listed.join(", "), shown(value));
    let words = choices.iter().filter_map(Value::as_str);
    message += &did_you_mean(value.as_str().unwrap_or_default(), words);
    verdict.add(SchemaRule::Enum, at, message);
}

fn unique_items(value: &Value, constraints: &Constraints, at: &Place<'_>, verdict: &mut Verdict) {
    let Some(items) = value.as_array().filter(|items| items.len() > 1) else {
        return;
    };
    let keys = &constraints.map_keys;
    if constraints.is_set {
        report_repeats(items.iter().enumerate(), "value", at, verdict);
    } else if !keys.is_empty() {
        let maps = items
            .iter()
            .enumerate()
            .filter(|(_, item)| item.is_object());
        let identities = maps.map(|(index, item)| (index, identity(item, keys)));
        report_repeats(identities, &keys.join(" and "), at, verdict);
    }
}

fn report_repeats<K: Eq + Hash>(
    identities: impl Iterator<Item = (usize, K)>,
    what: &str,
    at: &Place<'_>,
    verdict: &mut Verdict,
) {
    let mut seen = HashMap::new();
    for (index, identity) in identities {
        let first = *seen.entry(identity).or_insert(index);
        if first != index {
            let message = format!("has the same {what} as item {first}");
            verdict.add(
                SchemaRule::Duplicate,
                &at.item(index, Node::empty()),
                message,
            );
        }
    }
}

fn combinations(value: &Value, constraints: &Constraints, at: &Place<'_>, verdict: &mut Verdict) {
    for node in &constraints.all_of {
        validate(value, None, &at.under(node), verdict);
    }
    // The first complaint of a branch, or `None` if it matches.
    let mut complaint = |node: &Node| {
        let mut trial = Verdict::default();
        validate(value, None, &at.under(node), &mut trial);
        verdict.unevaluated.append(&mut trial.unevaluated);
        let first = trial.findings.into_iter().next()?;
        Some(format!("{}: {}", first.path, first.message))
    };
    let mut broken = Vec::new();
    for (branches, exclusive) in [(&constraints.any_of, false), (&constraints.one_of, true)] {
        let complaints: Vec<_> = branches.iter().filter_map(&mut complaint).collect();
        match branches.len() - complaints.len() {
            0 if !branches.is_empty() => {
                broken.push(format!(
                    "fits none of the allowed forms ({})",
                    complaints.join(", or ")
                ));
            }
            many @ 2.. if exclusive => {
                broken.push(format!(
                    "must fit exactly one of the allowed forms, and fits {many}"
                ));
            }
            _ => {}
        }
    }
    if constraints
        .not
        .as_ref()
        .is_some_and(|node| complaint(node).is_none())
    {
        broken.push("has a form that the schema's `not` forbids".into());
    }
    for message in broken {
        verdict.add(SchemaRule::Combination, at, message);
    }
}

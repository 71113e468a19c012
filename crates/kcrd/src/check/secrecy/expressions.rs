//! Takes from a CRD each `messageExpression` that reads a secret value.
//!
//! Such an expression can cut the value up or recode it, and then no search finds it in the message.
//! The rule's fixed `message`, or the rule itself, is shown in its place.

use std::borrow::Cow;

use serde_json::Value;

use super::places::Place;

const EXPRESSION: &str = "messageExpression";

pub(in crate::check) fn without_quoting_messages(crd: &Value) -> Cow<'_, Value> {
    if !has_expression(crd) {
        return Cow::Borrowed(crd);
    }
    let mut crd = crd.clone();
    for version in items_of(crd.pointer_mut("/spec/versions")) {
        if let Some(schema) = version.pointer_mut("/schema/openAPIV3Schema") {
            let place = Place::Open.below(&Value::Null, None, &schema["properties"]);
            strip(schema, place);
        }
    }
    Cow::Owned(crd)
}

fn has_expression(value: &Value) -> bool {
    match value {
        Value::Object(it) => it.contains_key(EXPRESSION) || it.values().any(has_expression),
        Value::Array(items) => items.iter().any(has_expression),
        _ => false,
    }
}

fn items_of(list: Option<&mut Value>) -> impl Iterator<Item = &mut Value> {
    list.and_then(Value::as_array_mut).into_iter().flatten()
}

/// Returns the names of the secret fields below `schema`. CEL can read a field only by its name.
fn strip(schema: &mut Value, place: Place) -> Vec<String> {
    let (mut secret, properties) = (Vec::new(), &schema["properties"]);
    let below = |(name, inner): (&String, &Value)| {
        place.below(properties, Some(name), &inner["properties"])
    };
    let places = Vec::from_iter(properties.as_object().into_iter().flatten().map(below));
    let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
    for ((name, inner), place) in properties.into_iter().flatten().zip(places) {
        secret.extend(strip(inner, place));
        secret.extend(holds_values(place).then(|| name.clone()));
    }
    for key in ["items", "additionalProperties"] {
        if let Some(inner) = schema.get_mut(key) {
            let place = place.below(&Value::Null, None, &inner["properties"]);
            secret.extend(strip(inner, place));
        }
    }
    for rule in items_of(schema.get_mut("x-kubernetes-validations")) {
        let expression = rule[EXPRESSION].as_str().unwrap_or_default();
        let mut words = expression.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
        if (holds_values(place) || words.any(|word| secret.iter().any(|it| it == word)))
            && let Value::Object(rule) = rule
        {
            rule.remove(EXPRESSION);
        }
    }
    secret
}

fn holds_values(place: Place) -> bool {
    matches!(place, Place::Environment | Place::Entries | Place::Hidden)
}

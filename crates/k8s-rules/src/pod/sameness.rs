//! Whether two values are the same to Kubernetes.

use serde_json::{Map, Value};

use super::amounts::nanos;
use super::rules::PodRules;
use super::shape::{Field, Holds, Part};
use crate::path::{FieldPath, Path};

impl PodRules {
    /// The places below `at` where two parts, or two lists of parts, differ once they are decoded.
    ///
    /// Quantities are compared by value. What Go holds by value is the same at zero and absent, and
    /// what it holds by pointer is not. A list that changed its length is one place. No defaults
    /// are applied, so apply them to both first where the program does.
    pub fn differences(
        &self,
        new: &Value,
        old: &Value,
        part: Part,
        at: Path<'_>,
    ) -> Vec<FieldPath> {
        let mut found = Vec::new();
        if new != old {
            let [mut new, mut old] = [new.clone(), old.clone()];
            self.reencode(&mut new, part);
            self.reencode(&mut old, part);
            compare(&new, &old, Holds::Optional(part.shape()), at, &mut found);
        }
        found
    }
}

fn compare(new: &Value, old: &Value, holds: Holds, at: Path<'_>, found: &mut Vec<FieldPath>) {
    let nothing = Map::new();
    match (new, old, holds) {
        _ if new == old => {}
        (_, _, Holds::Map | Holds::Amounts) => {
            let [new, old] = [new, old].map(|it| it.as_object().unwrap_or(&nothing));
            let holds = match holds {
                Holds::Amounts => Holds::Amount,
                _ => Holds::Pointer,
            };
            for (key, new, old) in pairs(new, old) {
                compare(new, old, holds, at.key(key), found);
            }
        }
        (Value::Object(new), Value::Object(old), _) => {
            let shape = match holds {
                Holds::Struct(shape) | Holds::Optional(shape) | Holds::List(shape) => shape,
                _ => &[],
            };
            for (name, new, old) in pairs(new, old) {
                let holds = Field::of(shape, name).holds;
                compare(new, old, holds, at.member(name), found);
            }
        }
        (Value::Array(new), Value::Array(old), _) if new.len() == old.len() => {
            for (index, (new, old)) in new.iter().zip(old).enumerate() {
                compare(new, old, holds, at.index(index), found);
            }
        }
        (Value::Array(only), Value::Null, _) | (Value::Null, Value::Array(only), _)
            if only.is_empty() => {}
        (Value::String(_), Value::String(_), Holds::Amount)
            if nanos(new).is_some_and(|it| Some(it) == nanos(old)) => {}
        _ => found.push(at.into()),
    }
}

/// Each key of either, with its value in both.
fn pairs<'v>(
    new: &'v Map<String, Value>,
    old: &'v Map<String, Value>,
) -> impl Iterator<Item = (&'v str, &'v Value, &'v Value)> {
    let removed = old.keys().filter(|it| !new.contains_key(*it));
    new.keys().chain(removed).map(move |key| {
        let [new, old] = [new, old].map(|it| it.get(key).unwrap_or(&Value::Null));
        (key.as_str(), new, old)
    })
}

//! What is known of an expression, on all the values that the old schema allowed.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::structural::cel::declared::unescape;
use crate::structural::cel::expression::Operator;
use crate::structural::language::all_match;
use crate::structural::pattern::Pattern;

/// The least and the greatest value. `false` is 0 and `true` is 1.
pub(super) type Range = (i128, i128);

pub(super) const FALSE: Range = (0, 0);
pub(super) const TRUE: Range = (1, 1);
pub(super) const EITHER: Range = (0, 1);
const ANY: Range = (i64::MIN as i128, i64::MAX as i128);

/// The expression with this text has a value in this range.
pub(super) type Fact = (String, Range);

/// Where in an object a value is.
#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    /// A user wrote it. These are its old and its new schema.
    Written([&'a Value; 2]),
    /// It is the default of a new field, or a part of that. These are the value and its schema.
    Default(&'a Value, &'a Value),
}

/// Each field that is set also says that the expression ends in no error.
#[derive(Clone, Default)]
pub(super) struct Term<'a> {
    /// Equal for two expressions that mean the same on old values.
    pub text: String,
    /// Of an integer or a boolean.
    pub range: Option<Range>,
    /// Of a list, a map or a string.
    pub size: Option<Range>,
    /// The strings that it can be.
    pub choices: Option<Vec<&'a str>>,
    pub origin: Option<Origin<'a>>,
    /// What else follows if it is false, and if it is true.
    pub implies: [Vec<Fact>; 2],
}

impl<'a> Term<'a> {
    pub(super) fn new(text: String, range: Option<Range>) -> Self {
        Self {
            text,
            range,
            ..Self::default()
        }
    }

    pub(super) fn number(value: i128) -> Self {
        Self::new(value.to_string(), Some((value, value)))
    }

    pub(super) fn string(value: &'a str) -> Self {
        Self {
            size: Some(exactly(value.chars().count())),
            choices: Some(vec![value]),
            ..Self::new(format!("{value:?}"), None)
        }
    }

    /// A value that is there, if it has an origin.
    pub(super) fn at(text: String, origin: Option<Origin<'a>>) -> Self {
        let mut term = Self::new(text, None);
        match origin {
            Some(Origin::Written([old, new]))
                if old.is_object() && old["nullable"] != true && old["type"] == new["type"] =>
            {
                term.bound_by(old, new);
            }
            Some(Origin::Default(value, schema)) => match (value, schema["type"].as_str()) {
                (Value::Bool(flag), Some("boolean")) => return Self::number((*flag).into()),
                (_, Some("integer")) => {
                    term.range = value.as_i64().map(|it| (it.into(), it.into()))
                }
                (Value::String(it), _) if is_plain_string(schema) => return Self::string(it),
                (Value::Array(items), _) => term.size = Some(exactly(items.len())),
                (Value::Object(entries), _) if schema["properties"].is_null() => {
                    term.size = Some(exactly(entries.len()));
                }
                (Value::Object(_), _) => {}
                _ => return term,
            },
            _ => return term,
        }
        Self { origin, ..term }
    }

    fn bound_by(&mut self, old: &'a Value, new: &Value) {
        let bound = |key: &str, unset: i128| old[key].as_i64().map_or(unset, i128::from);
        let size = |least: &str, most: &str| Some((bound(least, 0), bound(most, ANY.1)));
        match old["type"].as_str().unwrap_or_default() {
            "boolean" => self.range = Some(EITHER),
            "integer" => self.range = Some((bound("minimum", ANY.0), bound("maximum", ANY.1))),
            "array" => self.size = size("minItems", "maxItems"),
            "object" => self.size = size("minProperties", "maxProperties"),
            _ if is_plain_string(new) => {
                self.size = size("minLength", "maxLength");
                let choices = old["enum"].as_array();
                self.choices = choices.and_then(|it| it.iter().map(Value::as_str).collect());
            }
            _ => {}
        }
    }

    /// Whether it has the field that CEL spells as `name`, and where that is.
    pub(super) fn field(&self, name: &str) -> (Option<Range>, Option<Origin<'a>>) {
        let name = &*unescape(name);
        let default = |schema: &'a Value| match &schema["default"] {
            Value::Null => (Some(FALSE), None),
            value => (Some(TRUE), Some(Origin::Default(value, schema))),
        };
        match self.origin {
            None => (None, None),
            Some(Origin::Default(value, schema)) => {
                match (value.get(name), &schema["properties"][name]) {
                    (Some(Value::Null), _) | (_, Value::Null) => (Some(EITHER), None),
                    (Some(value), schema) => (Some(TRUE), Some(Origin::Default(value, schema))),
                    (None, schema) => default(schema),
                }
            }
            Some(Origin::Written([old, new])) => {
                let [was, is] = [old, new].map(|it| &it["properties"][name]);
                // The server keeps the standard fields of an object although its schema lacks them.
                let was_pruned = old["properties"].is_object()
                    && old["x-kubernetes-preserve-unknown-fields"] != true
                    && old["additionalProperties"].is_null()
                    && !["apiVersion", "kind", "metadata"].contains(&name);
                if was.is_null() && is.is_object() && was_pruned {
                    return default(is);
                }
                let required = old["required"].as_array();
                let is_set = required.is_some_and(|it| it.contains(&name.into()))
                    || !was["default"].is_null() && was["default"] == is["default"];
                let is_there = is_set && was["nullable"] != true;
                let range = if is_there { TRUE } else { EITHER };
                (Some(range), Some(Origin::Written([was, is])))
            }
        }
    }

    /// Where its items are, or its keys.
    pub(super) fn item(&self) -> Option<Origin<'a>> {
        static KEY: LazyLock<Value> = LazyLock::new(|| json!({"type": "string"}));
        match self.origin? {
            Origin::Written([old, _]) if old["type"] == "object" => {
                Some(Origin::Written([&*KEY; 2]))
            }
            Origin::Written(node) => Some(Origin::Written(node.map(|it| &it["items"]))),
            Origin::Default(list, schema) => match list.as_array()?.as_slice() {
                [only] => Some(Origin::Default(only, &schema["items"])),
                _ => None,
            },
        }
    }

    /// What the method `name` of strings gives for this literal argument.
    pub(super) fn test(&self, name: &str, argument: &Pattern) -> Option<Range> {
        let part = argument.source.as_str();
        let answer = |text: &&str| match name {
            "matches" => argument.matches(text).ok(),
            "startsWith" => Some(text.starts_with(part)),
            "endsWith" => Some(text.ends_with(part)),
            "contains" => Some(text.contains(part)),
            _ => None,
        };
        if let Some(choices) = &self.choices {
            let answers: Vec<bool> = choices.iter().map(answer).collect::<Option<_>>()?;
            return Some(decided(!answers.contains(&false), !answers.contains(&true)));
        }
        let Origin::Written([old, new]) = self.origin? else {
            return None;
        };
        answer(&"").filter(|_| is_plain_string(new))?;
        Some(decided(name == "matches" && all_match(old, part), false))
    }

    pub(super) fn facts(&self, is_true: bool) -> Vec<Fact> {
        let own = (self.text.clone(), if is_true { TRUE } else { FALSE });
        [&self.implies[usize::from(is_true)][..], &[own]].concat()
    }

    pub(super) fn negated(&self) -> Self {
        Self {
            implies: [self.facts(true), self.facts(false)],
            ..Self::new(format!("!({})", self.text), self.range.map(negated))
        }
    }

    pub(super) fn binary(&self, operator: Operator, right: &Self) -> Self {
        let mut texts = [&self.text, &right.text];
        if matches!(operator, Operator::Equal | Operator::Unequal) {
            texts.sort();
        }
        let text = format!("({} {operator:?} {})", texts[0], texts[1]);
        let ranges = self.range.zip(right.range);
        let range = match operator {
            Operator::Less => return order(self, 1, right),
            Operator::AtMost => return order(self, 0, right),
            Operator::Greater => return order(right, 1, self),
            Operator::AtLeast => return order(right, 0, self),
            Operator::Equal => self.equals(right),
            Operator::Unequal => self.equals(right).map(negated),
            Operator::Add => ranges.map(|(a, b)| (a.0 + b.0, a.1 + b.1)),
            Operator::Subtract => ranges.map(|(a, b)| (a.0 - b.1, a.1 - b.0)),
            _ => None,
        };
        Self::new(text, range.filter(|it| ANY.0 <= it.0 && it.1 <= ANY.1))
    }

    fn equals(&self, other: &Self) -> Option<Range> {
        if let (Some(ours), Some(theirs)) = (&self.choices, &other.choices) {
            let is_apart = ours.iter().all(|it| !theirs.contains(it));
            return Some(decided(ours.len() == 1 && ours == theirs, is_apart));
        }
        if self.size.is_some() && other.choices.is_some() {
            return Some(EITHER);
        }
        let (a, b) = self.range.zip(other.range)?;
        Some(decided(a.0 == a.1 && a == b, a.1 < b.0 || b.1 < a.0))
    }
}

/// `low + gap <= high`.
fn order<'a>(low: &Term<'a>, gap: i128, high: &Term<'a>) -> Term<'a> {
    let mut term = Term::new(format!("({}+{gap}<={})", low.text, high.text), None);
    if let (Some(lows), Some(highs)) = (low.range, high.range) {
        term.range = Some(decided(lows.1 + gap <= highs.0, lows.0 + gap > highs.1));
        let facts = |a, b| vec![(low.text.clone(), a), (high.text.clone(), b)];
        term.implies = [
            facts((highs.0 + 1 - gap, lows.1), (highs.0, lows.1 + gap - 1)),
            facts((lows.0, highs.1 - gap), (lows.0 + gap, highs.1)),
        ];
    }
    term
}

/// A format can make a string a timestamp or bytes.
fn is_plain_string(schema: &Value) -> bool {
    schema["type"] == "string" && schema["format"].is_null()
}

fn exactly(size: usize) -> Range {
    (size as i128, size as i128)
}

fn decided(always: bool, never: bool) -> Range {
    (always.into(), (!never).into())
}

fn negated((least, most): Range) -> Range {
    (1 - most, 1 - least)
}

//! Label selectors.

use serde_json::Value;

use crate::json::{list, pairs, text};
use crate::labels::check_labels;
use crate::name::Name;
use crate::path::Path;
use crate::problem::{Problems, quoted};

/// A view of a `LabelSelector`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selector<'a> {
    /// Its `matchLabels`.
    pub labels: Vec<(&'a str, &'a str)>,
    /// Its `matchExpressions`.
    pub expressions: Vec<Expression<'a>>,
}

/// One of a selector's `matchExpressions`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression<'a> {
    /// The label's key.
    pub key: &'a str,
    /// `In`, `NotIn`, `Exists` or `DoesNotExist`.
    pub operator: &'a str,
    /// What `In` and `NotIn` compare the label's value with.
    pub values: Vec<&'a str>,
}

impl<'a> Selector<'a> {
    /// Reads a selector. A value of the wrong type counts as absent.
    pub fn from_json(selector: &'a Value) -> Self {
        let expressions = list(&selector["matchExpressions"]).iter();
        Self {
            labels: pairs(&selector["matchLabels"]).collect(),
            expressions: expressions.map(Expression::from_json).collect(),
        }
    }

    /// Whether it has neither a label nor an expression, and so matches everything.
    pub fn is_empty(&self) -> bool {
        self.labels.is_empty() && self.expressions.is_empty()
    }

    /// Whether it selects an object whose labels `label` looks up. It is `None` if an operator is
    /// unknown or does not fit its values.
    pub fn matches<'b>(&self, label: impl Fn(&str) -> Option<&'b str>) -> Option<bool> {
        let mut labels = self.labels.iter();
        let mut matches = labels.all(|&(key, value)| label(key) == Some(value));
        for expression in &self.expressions {
            matches &= expression.matches(label(expression.key))?;
        }
        Some(matches)
    }

    /// Its keys, operators and values are valid. It may be empty.
    pub fn check(&self, at: Path<'_>, problems: &mut Problems) {
        self.check_with(true, at, problems);
    }

    pub(crate) fn check_with(&self, judge_values: bool, at: Path<'_>, problems: &mut Problems) {
        check_labels(
            self.labels.iter().copied(),
            at.field("matchLabels"),
            problems,
        );
        for (index, expression) in self.expressions.iter().enumerate() {
            let at = at.item("matchExpressions", index);
            Name::Qualified.check(expression.key, at.field("key"), problems);
            expression.check_operator("In, NotIn, Exists or DoesNotExist", at, problems);
            if judge_values {
                expression.check_values(at, problems);
            }
        }
    }
}

impl<'a> Expression<'a> {
    pub(crate) fn from_json(expression: &'a Value) -> Self {
        Self {
            key: text(&expression["key"]),
            operator: text(&expression["operator"]),
            values: list(&expression["values"]).iter().map(text).collect(),
        }
    }

    fn matches(&self, found: Option<&str>) -> Option<bool> {
        let is_listed = found.is_some_and(|it| self.values.contains(&it));
        match (self.operator, self.values.is_empty()) {
            ("In", false) => Some(is_listed),
            ("NotIn", false) => Some(!is_listed),
            ("Exists", true) => Some(found.is_some()),
            ("DoesNotExist", true) => Some(found.is_none()),
            _ => None,
        }
    }

    /// The operator is known and fits the values. `known` words the choice for a message.
    pub(crate) fn check_operator(&self, known: &str, at: Path<'_>, problems: &mut Problems) {
        let operator = self.operator;
        let (field, message) = match operator {
            _ if self.matches(None).is_some() => return,
            "In" | "NotIn" => (
                "values",
                format!("the operator {operator} needs at least one value"),
            ),
            "Exists" | "DoesNotExist" => {
                ("values", format!("the operator {operator} takes no values"))
            }
            _ => (
                "operator",
                format!("{} is not an operator; use {known}", quoted(operator)),
            ),
        };
        problems.add(at.field(field), message);
    }

    pub(crate) fn check_values(&self, at: Path<'_>, problems: &mut Problems) {
        for (index, value) in self.values.iter().enumerate() {
            Name::LabelValue.check(value, at.item("values", index), problems);
        }
    }
}

//! An entry of `x-kubernetes-validations`.

use k8s_rules::Kubernetes;
use serde_json::Value;

use super::cel::Program;

/// What the rules are run on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// A value that does not change may break a rule.
    Object,
    /// A schema's default, for which nothing is excused.
    Default,
}

/// Where in its schema a rule stands.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub version: Kubernetes,
    pub is_resource: bool,
    /// Whether the value that an update replaces can be told.
    pub has_old_self: bool,
    /// How many such values one object may hold. `None` if a list or a map above has no bound.
    pub occurrences: Option<u64>,
}

#[derive(Debug)]
pub(super) struct CelRule {
    pub condition: Program,
    /// Empty if the rule has none, as is `field_path`.
    pub message: String,
    pub message_expression: Option<Program>,
    pub field_path: String,
    pub optional_old_self: bool,
}

impl CelRule {
    pub(super) fn new(rule: &Value) -> Option<Self> {
        let text = |key: &str| rule[key].as_str().filter(|text| !text.is_empty());
        Some(Self {
            condition: Program::new(rule["rule"].as_str()?),
            message: text("message").unwrap_or_default().trim().to_owned(),
            message_expression: text("messageExpression").map(Program::new),
            field_path: text("fieldPath").unwrap_or_default().to_owned(),
            optional_old_self: rule["optionalOldSelf"] == true,
        })
    }
}

/// The names in a path such as `.spec['a.b']`, or `None` if it is not one.
pub(super) fn path_names(mut path: &str) -> Option<Vec<String>> {
    let mut names = Vec::new();
    while !path.is_empty() {
        let (name, rest) = if let Some(quoted) = path.strip_prefix("['") {
            let (name, rest) = quoted_name(quoted)?;
            (name, rest.strip_prefix(']')?)
        } else {
            let plain = path.strip_prefix('.')?;
            let end = plain.find(['.', '[', ']']).unwrap_or(plain.len());
            let (name, rest) = plain.split_at_checked(end).filter(|_| end > 0)?;
            (name.to_owned(), rest)
        };
        names.push(name);
        path = rest;
    }
    Some(names)
}

/// The text up to the closing quote, and what follows that.
fn quoted_name(text: &str) -> Option<(String, &str)> {
    let (mut name, mut rest) = (String::new(), text.chars());
    loop {
        name.push(match rest.next()? {
            '\'' => return Some((name, rest.as_str())),
            '\\' => {
                let position = "abfnrtv'\\".find(rest.next()?)?;
                "\x07\x08\x0c\n\r\t\x0b'\\".chars().nth(position)?
            }
            other => other,
        });
    }
}

//! The syntax of CEL, and a rule of `x-kubernetes-validations`.

mod lexer;
mod parser;
mod tree;

use std::sync::OnceLock;

use serde_json::Value;

pub(super) use self::tree::{Expr, Literal, Loop, Operator, ParseError};

/// A CEL expression, parsed when it is first used.
#[derive(Debug)]
pub(super) struct Program {
    pub source: String,
    parsed: OnceLock<Result<parser::Parsed, ParseError>>,
}

impl Program {
    fn new(source: &str) -> Self {
        Self {
            source: source.trim().to_owned(),
            parsed: OnceLock::new(),
        }
    }

    pub(super) fn tree(&self) -> Result<&Expr, &ParseError> {
        self.parsed().as_ref().map(|parsed| &parsed.tree)
    }

    /// Whether it names `oldSelf`, which makes a rule a transition rule.
    pub(super) fn uses_old_self(&self) -> bool {
        match self.parsed() {
            Ok(parsed) => parsed.uses_old_self,
            Err(_) => self.source.contains("oldSelf"),
        }
    }

    fn parsed(&self) -> &Result<parser::Parsed, ParseError> {
        self.parsed.get_or_init(|| parser::parse(&self.source))
    }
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
            let (name, rest) = quoted.split_once("']")?;
            (name.replace("\\'", "'").replace("\\\\", "\\"), rest)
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

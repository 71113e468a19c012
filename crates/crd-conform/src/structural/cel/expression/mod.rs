//! The syntax of CEL.

mod lexer;
mod parser;
mod tree;

use std::sync::OnceLock;

pub(super) use self::tree::{Expr, Literal, Loop, Operator, ParseError};

/// A CEL expression, parsed when it is first used.
#[derive(Debug)]
pub(in crate::structural) struct Program {
    pub source: String,
    parsed: OnceLock<Result<parser::Parsed, ParseError>>,
}

impl Program {
    pub(in crate::structural) fn new(source: &str) -> Self {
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

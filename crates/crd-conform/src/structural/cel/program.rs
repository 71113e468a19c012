//! The text of an expression, which is parsed and compiled when it is first used.

use std::sync::OnceLock;

use super::checker::{Scope, compile};
use super::code::Code;
use super::expression::{CompileError, Expr, Parsed, parse};
use super::types::Ty;

#[derive(Debug)]
pub(in crate::structural) struct Program {
    pub source: String,
    parsed: OnceLock<Result<Parsed, CompileError>>,
    code: OnceLock<Result<Code, CompileError>>,
}

impl Program {
    pub(in crate::structural) fn new(source: &str) -> Self {
        Self {
            source: source.trim().to_owned(),
            parsed: OnceLock::new(),
            code: OnceLock::new(),
        }
    }

    pub(super) fn tree(&self) -> Result<&Expr, CompileError> {
        let parsed = self.parsed().as_ref();
        parsed.map(|it| &it.tree).map_err(Clone::clone)
    }

    /// A program stands at one place in its schema, so each call has the same arguments.
    pub(super) fn code(&self, scope: Scope<'_>, wanted: &Ty) -> Result<&Code, &CompileError> {
        let compile = || compile(self.tree()?, scope, wanted).map(|(code, _)| code);
        self.code.get_or_init(compile).as_ref()
    }

    /// Whether it names `oldSelf`, which makes a rule a transition rule.
    pub(super) fn uses_old_self(&self) -> bool {
        match self.parsed() {
            Ok(parsed) => parsed.uses_old_self,
            Err(_) => self.source.contains("oldSelf"),
        }
    }

    fn parsed(&self) -> &Result<Parsed, CompileError> {
        self.parsed.get_or_init(|| parse(&self.source))
    }
}

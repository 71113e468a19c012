//! The syntax of CEL.

mod lexer;
mod parser;
mod tree;

pub(super) use self::parser::{Parsed, RESERVED, parse};
pub(super) use self::tree::{CompileError, Expr, Literal, Loop, Operator, invalid};

//! Evaluates and checks the rules of `x-kubernetes-validations`.
//!
//! The interpreter works on the object and its schema as they are. It needs the schema, since a
//! number's type, a string's format and the order of a list all come from there.

mod admission;
mod budget;
mod checker;
mod eval;
mod expression;
mod foregone;
mod library;
mod loops;
mod operators;
mod rules;
mod signatures;
mod types;
mod value;

pub(super) use admission::admit;
pub(super) use expression::Program;
pub(crate) use foregone::always_holds;
pub(super) use rules::judge;

//! Evaluates and checks the rules of `x-kubernetes-validations`.
//!
//! An expression is parsed (`expression`), and checked against its schema and the table of functions
//! (`checker`, `signatures`), which gives its `code`. For a new CRD the cost of that is estimated
//! (`admission`), and for an object it is run (`rules`). The interpreter works on the object as it
//! is, with the schema, which gives a number's type, a string's format and the order of a list.

mod admission;
mod budget;
mod checker;
mod code;
mod cost;
mod declared;
mod eval;
mod expression;
mod foregone;
mod library;
mod loops;
mod operators;
mod program;
mod quantity;
mod rules;
mod signatures;
mod types;
mod value;

pub(super) use admission::admit;
pub(crate) use foregone::{always_holds, field_of};
pub(super) use program::Program;
pub(super) use rules::judge;

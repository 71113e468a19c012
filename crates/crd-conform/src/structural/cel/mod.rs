//! Evaluates and checks the rules of `x-kubernetes-validations`.
//!
//! The interpreter works on the object and its schema as they are. It needs the schema, since a
//! number's type, a string's format and the order of a list all come from there.

mod budget;
mod checker;
mod eval;
mod library;
mod loops;
mod operators;
mod rules;
mod signatures;
mod types;
mod value;

pub(super) use checker::check;
pub(super) use rules::{Purpose, judge};
pub(super) use types::{REQUEST_BYTES, Ty, least_bytes};

//! How API types are read and written, here and by the operators.
//!
//! A type only says where its parts are, through [`field`]. One reader and one writer serve all
//! types, so what they keep is decided once, and a program compiles them once for each format.

pub mod field;
pub(crate) mod kubernetes;
pub(crate) mod lenient;
pub(crate) mod merge;
pub(crate) mod misfit;
pub(crate) mod notes;
pub mod open_enum;
mod pairing;
pub(crate) mod read;
#[cfg(feature = "pod")]
mod rewrite;
pub mod shape;
mod standard;
pub(crate) mod tape;
pub(crate) mod text;
pub(crate) mod unknown;
pub(crate) mod write;

use kcrd_macros::api;

/// Whether a condition holds.
#[api]
pub enum ConditionStatus {
    /// It holds.
    True,
    /// It does not hold.
    False,
    /// The controller cannot tell.
    Unknown,
}

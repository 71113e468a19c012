//! How API types are read from JSON, here and by the operators.

pub mod claims;
pub mod decode;
pub mod open_enum;
#[cfg(feature = "validate")]
pub mod shape;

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

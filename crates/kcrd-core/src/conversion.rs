//! Moving an object between the two versions of its kind.

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Gives what upstream's conversion webhook would, and says what that loses.
pub trait Convert<To> {
    /// The object in the other version. Fails where upstream would panic or return an empty object.
    fn convert(&self) -> Result<Converted<To>, ConversionError>;
}

/// The result of a conversion.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Converted<T> {
    /// The object in the other version.
    pub object: T,
    /// The values of the input that `object` does not hold.
    pub lost: Vec<Loss>,
}

impl<T> Converted<T> {
    #[doc(hidden)]
    pub fn new(object: T, lost: Vec<Loss>) -> Self {
        Self { object, lost }
    }
}

/// A value that a conversion did not carry over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// Its JSON path in the input.
    pub path: String,
    /// Why it was lost.
    pub reason: &'static str,
}

impl Loss {
    #[doc(hidden)]
    pub fn new(path: impl Into<String>, reason: &'static str) -> Self {
        Self {
            path: path.into(),
            reason,
        }
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.reason)
    }
}

/// Why an object was not converted.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ConversionError {
    /// The other version has no form for the object.
    #[error("{path}: {reason}")]
    #[non_exhaustive]
    Unconvertible {
        /// The JSON path of the cause.
        path: String,
        /// What stands in the way.
        reason: String,
    },
    /// The kind has no version of this name.
    #[error("{kind} has no version {version:?}")]
    #[non_exhaustive]
    UnknownVersion {
        /// The kind's name.
        kind: &'static str,
        /// What was asked for.
        version: String,
    },
    /// The JSON does not fit the types.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl ConversionError {
    #[doc(hidden)]
    pub fn unconvertible(path: impl Into<String>, reason: impl Into<String>) -> Self {
        Self::Unconvertible {
            path: path.into(),
            reason: reason.into(),
        }
    }
}

/// Copies the fields that two types share by JSON name, and leaves out the rest.
pub fn recast<To: DeserializeOwned>(from: &impl Serialize) -> Result<To, ConversionError> {
    Ok(To::deserialize(&serde_json::to_value(from)?)?)
}

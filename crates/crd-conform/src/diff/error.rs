//! Why a comparison could not be made.

use std::fmt::Display;

use crate::printable::escaped;

/// An input of a comparison is unreadable, or is not what it should be.
///
/// The message names the cause and, where the input came from a file, the file. It is one
/// line, in which the control characters of the input are escaped.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
}

impl Error {
    pub(super) fn invalid(cause: impl Display) -> Self {
        let message = escaped(&cause.to_string());
        Self { message }
    }

    pub(super) fn at(place: impl Display, cause: impl Display) -> Self {
        Self::invalid(format!("{place}: {cause}"))
    }
}

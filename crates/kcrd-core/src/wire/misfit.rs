//! The error of a value that its type cannot hold.

use std::fmt;

use serde::de::{self, Expected, Unexpected};

/// Why a value did not decode. Boxed, to keep each `Result` on the way small.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Misfit(Box<Cause>);

#[derive(Debug)]
struct Cause {
    message: String,
    /// What the type holds. Unlike the message, this never quotes the value.
    expected: String,
}

impl Misfit {
    pub(crate) fn expecting(expected: &str) -> Self {
        let expected = match expected {
            "i32" => "a 32-bit integer",
            "i64" => "a 64-bit integer",
            "a sequence" => "a list",
            "IntOrString" => "a 32-bit integer or a string",
            "Quantity" => "a quantity",
            name if name.starts_with(char::is_uppercase) => "an object",
            other => other,
        };
        let (message, expected) = (format!("expected {expected}"), expected.to_owned());
        Self(Box::new(Cause { message, expected }))
    }

    pub(crate) fn expected(&self) -> &str {
        &self.0.expected
    }
}

impl de::Error for Misfit {
    fn custom<T: fmt::Display>(message: T) -> Self {
        let (message, expected) = (message.to_string(), "a value in its format".to_owned());
        Self(Box::new(Cause { message, expected }))
    }

    fn invalid_type(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::expecting(&expected.to_string())
    }

    fn invalid_value(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::expecting(&expected.to_string())
    }
}

impl From<serde_json::Error> for Misfit {
    fn from(error: serde_json::Error) -> Self {
        de::Error::custom(error)
    }
}

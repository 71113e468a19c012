//! Versions of Kubernetes.

use std::fmt;
use std::str::FromStr;

use crate::problem::quoted;

/// A minor version of Kubernetes, such as 1.34.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kubernetes(u16);

impl Kubernetes {
    /// The version against whose API server the rules are tested.
    pub const RECORDED: Self = Self::v1(34);

    /// Kubernetes 1.`minor`.
    pub const fn v1(minor: u16) -> Self {
        Self(minor)
    }

    /// The 34 of 1.34.
    pub const fn minor(self) -> u16 {
        self.0
    }
}

impl fmt::Display for Kubernetes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1.{}", self.0)
    }
}

/// Reads `1.34`. A `v` before it and a patch level after it are passed over.
impl FromStr for Kubernetes {
    type Err = VersionError;

    fn from_str(text: &str) -> Result<Self, VersionError> {
        let mut parts = text.strip_prefix('v').unwrap_or(text).splitn(3, '.');
        match (parts.next(), parts.next().map(str::parse)) {
            (Some("1"), Some(Ok(minor))) => Ok(Self(minor)),
            _ => Err(VersionError(quoted(text))),
        }
    }
}

/// Text that names no version of Kubernetes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VersionError(String);

impl fmt::Display for VersionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, example) = (&self.0, Kubernetes::RECORDED);
        write!(
            f,
            "{text} is not a Kubernetes version; write one such as {example}"
        )
    }
}

impl std::error::Error for VersionError {}

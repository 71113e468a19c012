#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "cron")]
pub mod cron;
mod difference;
#[cfg(feature = "regex")]
mod go_regex;
mod json;
pub mod labels;
mod metadata;
mod name;
#[cfg(feature = "native")]
pub mod native;
#[cfg(feature = "pod")]
mod node;
mod path;
#[cfg(feature = "pod")]
pub mod pod;
mod problem;
pub mod quantity;
mod selector;
mod url;
mod version;

#[doc(hidden)]
pub use difference::{Difference, differences};
#[cfg(feature = "regex")]
pub use go_regex::{GoRegex, RegexError};
pub use metadata::{Metadata, Owner};
pub use name::Name;
pub use path::{FieldPath, Path, Segment};
pub use problem::{FieldProblem, Problems};
pub use selector::{Expression, Selector};
pub use url::Url;
pub use version::{Kubernetes, VersionError};

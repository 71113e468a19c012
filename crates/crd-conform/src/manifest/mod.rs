//! Reads YAML and JSON as kubectl does, and remembers where each value stood.
//!
//! [`read_objects`] is the short way. To go on after a broken document, or to point at a line,
//! take a [`Source`] and walk its [`Document`]s:
//!
//! ```
//! use crd_conform::manifest::Source;
//!
//! let source = Source::new("app.yaml", "kind: [\n---\nspec:\n  paused: yes\n");
//! let mut documents = source.documents();
//! assert!(documents.next().unwrap().is_err());
//!
//! let document = documents.next().unwrap()?;
//! assert_eq!(document.value["spec"]["paused"], true);
//! assert_eq!(document.locate("spec.paused").line, 4);
//! # Ok::<(), crd_conform::manifest::Error>(())
//! ```
//!
//! # Limits
//!
//! | What | Limit |
//! |---|---|
//! | A file, or one of the [`Pieces`] of a stream | 256 MiB |
//! | Values in one document, or in one item of a `List` | 2,000,000, where a map counts as 8 |
//! | Nesting | 200 levels |
//! | What aliases add to one document | 250,000 values and 16 MiB of text |
//! | What they may add besides for each item of a `List` | 1,000 values and 64 KiB of text |

mod anchors;
mod blame;
mod build;
mod document;
mod error;
mod files;
mod json;
mod limits;
mod outline;
mod pieces;
mod repeats;
mod scalar;
mod sections;
mod source;
mod stream;
#[doc(hidden)]
pub mod syntax;
mod text;

pub use document::{Document, DuplicateKey};
pub use error::{Error, ErrorKind, Location};
pub use files::{find_files, read_objects};
pub use outline::Span;
pub use pieces::Pieces;
pub use source::Source;

//! The syntax of YAML in kubectl's dialect, and of JSON.
//!
//! kubectl reads YAML 1.1 with a parser of its own, and general libraries disagree with it on
//! texts that people do write, such as `[apply, -f, -]` and `[http://host?a=1]`. This parser
//! follows kubectl, borrows each scalar that needs no unescaping, and can be copied to resume at
//! any value, which is how a `List` is read an item at a time.

mod block;
mod cursor;
mod parser;
mod plain;
mod quoted;
mod scanner;

pub use parser::{Content, Frame, Node, Parser};
pub(super) use scanner::Dialect;
pub use scanner::Style;

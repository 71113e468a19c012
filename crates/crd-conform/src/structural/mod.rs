//! The API server's verdict on an object, for anyone's CRD.
//!
//! The steps are those of a create with strict field validation: unknown fields are pruned and
//! reported, nulls are dropped, defaults are set, and what remains is validated. CEL rules run
//! last, and [`Verdict::unevaluated`] lists any that could not be evaluated.
//! [`Crd::judge_update`] judges a change to an object, and [`judge_crd`] a CRD itself.
//!
//! A test needs only [`assert_accepted`]. [`Crd`] gives the findings and the stored object:
//!
//! ```
//! use crd_conform::structural::{Crd, Options};
//! use serde_json::json;
//!
//! let crd = Crd::new(&json!({"spec": {
//!     "group": "example.com",
//!     "names": {"kind": "Widget"},
//!     "versions": [{"name": "v1", "served": true, "schema": {"openAPIV3Schema": {
//!         "type": "object",
//!         "properties": {"size": {"type": "integer", "default": 1}},
//!     }}}],
//! }}))?;
//! let mut widget = json!({
//!     "apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "a"}, "szie": 2,
//! });
//!
//! let verdict = crd.judge(&mut widget, Options::default());
//! assert_eq!(verdict.to_string(), "szie: unknown field; did you mean `size`? [schema.unknown-field]\n");
//! assert_eq!(widget["size"], 1);
//! # Ok::<(), crd_conform::structural::SchemaError>(())
//! ```
// Some of what the other modules offer is only for the interpreter.
#![cfg_attr(not(feature = "cel"), allow(dead_code))]

mod bounds;
#[cfg_attr(not(feature = "cel"), path = "without_cel.rs")]
mod cel;
mod clock;
mod crd;
mod decode;
mod definition;
mod finding;
mod format;
pub(crate) mod language;
mod metadata;
mod node;
mod options;
mod pattern;
mod place;
mod prune;
mod read;
mod rule;
mod schema;
mod suggest;
mod update;
mod validate;
mod validation_rule;
mod wording;

pub(crate) use cel::{always_holds, field_of};
pub use crd::{Crd, assert_accepted};
pub use definition::{judge_crd, judge_crd_on};
pub use finding::{SchemaFinding, Suggestion, Unevaluated, Verdict};
pub use options::Options;
pub use read::SchemaError;
pub use rule::SchemaRule;
pub use schema::Schema;
pub use wording::closest;

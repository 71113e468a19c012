//! Lists the differences between two sets of CRDs, and says which break a client of the old set.
//!
//! One call in a test keeps a CRD compatible with its released files:
//!
//! ```no_run
//! use crd_conform::diff::{FailOn, Gate};
//! # fn widget_crd() -> serde_json::Value { serde_json::Value::Null }
//!
//! Gate::new(FailOn::Breaking).assert("crds/released", [widget_crd()]);
//! ```
//!
//! CRDs are compared as JSON, so a keyword that this crate does not know is compared too, and a
//! change to it counts as breaking. [`CrdStructure`] says what is left out, and [`Change`] what breaks.

mod acceptance;
mod crd;
mod definition;
mod difference;
mod entries;
mod error;
mod files;
mod gate;
mod implied;
mod keyword;
mod losses;
mod normalize;
mod old_values;
mod path;
mod report;
mod restated;
mod schema;
mod walk;

pub use acceptance::Acceptance;
pub use crd::{CrdSet, CrdStructure};
pub use difference::{Change, Difference};
pub use error::Error;
pub use gate::{FailOn, Gate};
pub use report::{Report, Show};

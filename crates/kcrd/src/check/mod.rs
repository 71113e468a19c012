//! The cluster's verdict on manifests, without the cluster.

mod base;
mod catalog;
mod change;
mod checker;
pub(crate) mod command;
mod completed;
mod dispatch;
mod earlier;
mod explained;
mod file;
mod finding;
mod hint;
mod kubernetes;
mod layers;
mod native_change;
mod output;
mod parts;
mod releases;
mod rendered;
mod run;
mod secrecy;
mod services;
mod size;
mod slip;
mod strays;
mod summary;
mod together;
mod unfilled;
mod waiting;

pub(crate) use catalog::Target;
pub use checker::{Checker, Context, Judgement};
pub use finding::Problem;
pub(crate) use finding::{Finding, Subject};
pub(crate) use kubernetes::decode as decode_native;
pub(crate) use output::{Row, escaped_json, printable, write_finding};
pub(crate) use secrecy::scrubbed;

//! The verdict of a cluster on an object, without the cluster. This is the library under the `kcrd`
//! command, for tests that build their objects in Rust.
//!
//! Add it with `cargo add kcrd --no-default-features`. The default features are the command's: they
//! pick k8s-openapi's newest Kubernetes, and an allocator.
//!
//! ```
//! use kcrd::{Checker, Context, OperatorConfig};
//!
//! let object = r#"{
//!     "apiVersion": "apps.kruise.io/v1alpha1", "kind": "SidecarSet", "metadata": {"name": "logs"},
//!     "spec": {"selector": {"matchLabels": {"logs": "ship"}},
//!              "containers": [{"name": "shipper", "imgae": "example.com/shipper:1"}]}
//! }"#;
//! let checker = Checker::new(OperatorConfig::helm());
//! let verdict = checker.judge(object.parse()?, Context::default());
//!
//! assert!(!verdict.is_accepted());
//! assert_eq!(verdict.problems[0].path, "spec.containers[0].imgae");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod command;
mod convert;
mod diff;
mod explain;
mod index;
mod inject;
mod input;
mod kinds;
mod native;
mod nulls;
mod parallel;
mod paths;
mod patterns;
mod plan;
mod print;
mod project;
mod recognize;
mod render;
mod repository;
mod rules;
mod schema;
mod settings;
mod wording;

use std::io::{self, Write};

pub use check::{Checker, Context, Judgement, Problem};
#[doc(hidden)]
pub use command::main;
pub use k8s_rules::Kubernetes;
pub use kcrd_admission::{Kind, Lookup, ObjectName, Objects, Severity};
pub use kcrd_core::{OperatorConfig, Release};

pub use crate::kinds::kinds;

/// The id and the meaning of each rule that is no admission rule, for the manual.
#[doc(hidden)]
pub fn other_rules() -> impl Iterator<Item = (&'static str, &'static str)> {
    rules::outside_admission()
}

/// How a command ended when it could run.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Clean,
    Findings,
}

/// Writes one line to standard error, with control characters escaped and values hidden, since it
/// may hold users' text. Unlike `eprintln!`, it does not panic on a closed pipe.
fn note(line: impl std::fmt::Display) {
    let line = check::scrubbed(&line.to_string());
    let _ = writeln!(io::stderr(), "{}", check::printable(&line));
}

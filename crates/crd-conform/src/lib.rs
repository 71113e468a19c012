//! Compare Kubernetes CRDs, and judge objects against them, without a cluster.
//!
//! The crate knows no particular kind and never uses the network.
//!
//! - [`manifest`] reads YAML and JSON as kubectl does, and remembers where each value stood.
//! - [`structural`] gives the API server's verdict on an object, an update, or a CRD itself.
//! - [`diff`] lists the differences between two sets of CRDs, and says which break a client.
#![doc(test(attr(deny(warnings), allow(dead_code))))]

pub mod diff;
pub mod manifest;
pub mod structural;

#[doc(no_inline)]
pub use k8s_rules::{FieldPath, Segment};

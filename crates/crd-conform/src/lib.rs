//! Compare Kubernetes CRDs, and judge objects against them, without a cluster.
//!
//! ```
//! use crd_conform::manifest::Source;
//! use crd_conform::structural::judge_crd;
//!
//! let text = "
//! apiVersion: apiextensions.k8s.io/v1
//! kind: CustomResourceDefinition
//! metadata: {name: widgets.example.com}
//! spec: {group: example.com, scope: Namespaced, names: {kind: Widget, plural: widgets}, versions: []}
//! ";
//! for document in Source::read("widget.yaml", text.as_bytes())?.documents() {
//!     let verdict = judge_crd(&document?.value);
//!     assert_eq!(verdict.findings[0].path, "spec.versions");
//! }
//! # Ok::<(), crd_conform::manifest::Error>(())
//! ```
//!
//! The crate knows no particular kind and never uses the network.
//!
//! - [`manifest`] reads YAML and JSON as kubectl does, and remembers where each value stood.
//! - [`structural`] gives the API server's verdict on an object, an update, or a CRD itself.
//! - [`diff`] lists the differences between two sets of CRDs, and says which break a client.
#![cfg_attr(docsrs, feature(doc_cfg))]
#![doc(test(attr(deny(warnings), allow(dead_code))))]

pub mod diff;
pub mod manifest;
#[doc(hidden)]
pub mod printable;
pub mod structural;

#[doc(no_inline)]
pub use k8s_rules::{FieldPath, Segment};

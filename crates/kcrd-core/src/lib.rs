//! What the OpenKruise and KusionStack API crates share.
//!
//! ```
//! use kcrd_core::{OperatorConfig, Release};
//!
//! let mut config = OperatorConfig::helm();
//! config.set_release("openkruise/kruise-manager:v1.8.3".parse()?);
//! assert_eq!(config.release("apps.kruise.io"), Some(Release::KruiseV1_8_4));
//! # Ok::<(), kcrd_core::UnknownRelease>(())
//! ```
//!
//! Each API crate re-exports these items at its root, so you need this crate only to write code
//! over several API groups without naming one of them.
#![cfg_attr(docsrs, feature(doc_cfg))]
#![doc(test(attr(deny(warnings), allow(dead_code))))]

extern crate self as kcrd_core;

mod action;
mod annotation;
mod apply;
pub mod build;
mod config;
mod conversion;
mod defaults;
#[doc(hidden)]
pub mod exports;
#[doc(hidden)]
pub mod impact;
#[doc(hidden)]
pub mod internal;
mod lean;
mod lookup;
mod lossless;
mod macros;
mod progress;
mod release;
mod root;
#[cfg(feature = "schema")]
mod schema;
mod stored;
#[cfg(feature = "testing")]
pub mod testing;
mod values;
mod wire;
mod workload;

#[doc(inline)]
pub use exports::*;
pub use release::{ConversionWebhook, Operator, WrittenRelease};

//! What the API crates are built from. Any release may change it: they pin this crate's version.

pub use k8s_rules::{FieldPath, Path, Segment};
pub use kcrd_macros::{api, each_version, manual, resource};
pub use kube_derive::CustomResource;
#[cfg(feature = "schema")]
pub use schemars;

pub use crate::action::build as action;
pub use crate::annotation::json_annotation;
pub use crate::conversion::recast;
pub use crate::defaults::{
    WebhookDefaults, apply_defaults, default_if_unset, is_unset, mark_as_update,
};
pub use crate::lookup::Index;
pub use crate::progress::conditions::{Condition, WithConditions};
pub use crate::progress::{build as progress, partition};
pub use crate::root::{
    NoApiUseV1beta1, Root, decode_known, decode_root, encode_root, known, unreadable,
};
#[cfg(feature = "schema")]
pub use crate::schema::{Column, Crd, Definition, Served, Span, VersionSchema, embed, root_schema};
pub use crate::stored::{InStore, Store};
#[cfg(feature = "pod")]
pub use crate::values::pods;
pub use crate::values::{namespace_or_default, percent, quantity, selector};
pub use crate::wire::field::{self, Field};
pub use crate::wire::merge::overlay;
pub use crate::wire::notes::{Note, Notes};
pub use crate::wire::read::decode;
pub use crate::wire::text::Text;
pub use crate::wire::write::{encode, with_blanks};
pub use crate::wire::{open_enum, shape};
pub use crate::{__kind as kind, __resource_traits as resource_traits};

//! The attributes behind the OpenKruise and KusionStack API crates.
//!
//! They state once what every API type would otherwise repeat, and leave each item as plain Rust
//! for rustfmt and go-to-definition. The code they write needs `kcrd-core`, and reads the
//! `schema` and `validate` features of the crate that uses them. They are not a stable interface.

mod column;
mod each_version;
mod manual;
mod open_enum;
mod options;
mod record;
mod resource;
mod schema;
mod span;
#[cfg(test)]
mod tests;
mod unreleased;

use proc_macro::TokenStream;
use syn::{Error, Item, ItemStruct, parse_macro_input};

/// Makes a struct or an enum an API type.
///
/// A **struct** gets `Clone`, `Debug`, `Default`, `PartialEq`, serde and schemars. Names are
/// camelCase, without a trailing `_`. An `Option` is left out when `None`. Any other field is
/// required by the schema, and decodes to its zero value when it is missing or `null`. It also gains the
/// field `unknown`, for what it reads and cannot hold.
///
/// A struct that was built leaves out its blank required fields, so that a patch does not send them.
/// One with `#[api(whole)]`, such as a webhook's message, writes them, and so does a `…Status`.
///
/// | On a field | Meaning |
/// |---|---|
/// | `#[api(rename = "rolloutID")]` | The JSON name |
/// | `#[api(inline)]` | The field's own fields stand beside the others; one for each struct |
/// | `#[api(schemaless)]` | The CRD preserves unknown fields here and does not describe the type |
/// | `#[api(required)]` | An `Option` that the schema requires: older releases lack it, or it has no zero value |
/// | `#[api(default = 3)]` | The CRD's default, as anything that converts into the type; decoding does not apply it |
/// | `#[api(schema_of = String)]` | An `Option` of a type that has no schema takes that of this one |
/// | `#[api(since = KruiseV1_9_0)]`, `#[api(until = KruiseV1_8_4)]` | The first and the last `Release` that has the field, wherever its struct is used. Its doc comment gains a sentence that says so. With `since = KruiseNext` it needs the feature `unreleased` |
/// | `#[api(keywords("type": "object"))]` | More schema keywords, as JSON. `null` removes one, and `"required": true` or `false` is about the field itself. `since` or `until` before them limits them to those releases, and `only = v1beta1` to one version of the kind |
/// | `#[api(pointer)]`, `#[api(by_value)]`, `#[api(always_written)]` | In a spec, how Go holds the field where that is unusual, which decides what a webhook makes of its zero value. Usually an optional string, flag, list or map is held by value and left out at zero, and a number or a struct by pointer |
/// | `#[garde(length(..))]`, `#[garde(pattern(..))]` | A bound that the schema states and validation checks; one for each attribute |
///
/// An **enum** becomes an open enum: it gains `Other(String)`, and its schema is a string.
///
/// | On an enum | Meaning |
/// |---|---|
/// | `#[api]` | An unknown value in a spec is a warning |
/// | `#[api(closed)]` | The CRD lists the values, so an unknown one is an error |
/// | `#[api(closed, empty)]` | That list also holds `""` |
/// | `#[api(extensible)]` | Unknown values are normal |
/// | `#[api(rename = "sum")]` on a variant | The JSON value |
#[proc_macro_attribute]
pub fn api(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let expanded = match parse_macro_input!(item as Item) {
        Item::Struct(item) if ["", "whole"].contains(&&*arguments.to_string()) => {
            let is_whole = !arguments.is_empty() || item.ident.to_string().ends_with("Status");
            unreleased::expand(item, is_whole)
        }
        Item::Enum(item) => open_enum::expand(arguments.into(), item),
        other => Err(Error::new_spanned(
            other,
            "expected an enum, or a struct with `#[api]` or `#[api(whole)]`",
        )),
    };
    expanded.unwrap_or_else(Error::into_compile_error).into()
}

/// Makes a struct with the fields `metadata`, `spec` and perhaps `status` one version of a kind.
///
/// `#[resource("apps.kruise.io/v1beta1")]` is followed by kube-derive's `#[kube(..)]` attributes
/// for the plural, scope, short names and `scale`, and by its printer columns. Group, version, kind
/// and the status subresource need none. The first paragraph of the doc comment describes the CRD.
///
/// | After the version | Meaning |
/// |---|---|
/// | `since = KruiseV1_9_0` | The first `Release` that serves it |
/// | `like = v1beta1::SidecarSet` | Its `#[kube(..)]` attributes and its columns are those of that version |
/// | `same_spec` | The other version has the same spec type |
/// | `no_api` | No `kube::Api` of it can be made, since a write through it would erase fields |
///
/// A column is `#[column("READY": integer = ".status.readyReplicas", "Ready pods.")]`. It may end in
/// `wide`, which shows it only with `-o wide`, and in `since` or `until`.
#[proc_macro_attribute]
pub fn resource(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let arguments = parse_macro_input!(arguments as resource::Arguments);
    let item = parse_macro_input!(item as ItemStruct);
    let expanded = resource::expand(arguments, item);
    expanded.unwrap_or_else(Error::into_compile_error).into()
}

/// Writes an `impl` twice: with `version` as the crate's module `v1alpha1`, and as its `v1beta1`.
///
/// `#[each_version] impl Pause for version::DaemonSet` may use the fields that both versions have.
/// It reads the rest through the kind's view. Under `#[each_version(unreleased)]`, v1beta1 needs
/// that feature.
#[proc_macro_attribute]
pub fn each_version(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let expanded = each_version::expand(arguments.into(), item.into());
    expanded.unwrap_or_else(Error::into_compile_error).into()
}

/// Writes the module `manual`, with a module for each guide and reference page in the crate's `docs`.
#[proc_macro]
pub fn manual(_: TokenStream) -> TokenStream {
    let failure = |error| Error::new(proc_macro2::Span::call_site(), error).into_compile_error();
    manual::expand().unwrap_or_else(failure).into()
}

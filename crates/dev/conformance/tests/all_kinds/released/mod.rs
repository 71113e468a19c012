//! A program written against the first release, which every later one must still compile.
//!
//! The modules were listed from that release's rustdoc. They use each public item with the type that
//! it had: fields, variants, signatures, constants and implemented traits. Never change a line to
//! make them compile; a later release only adds its own.
#![allow(
    clippy::all,
    dead_code,
    refining_impl_trait,
    unreachable_patterns,
    unused
)]

#[rustfmt::skip]
mod crd_conform;
#[rustfmt::skip]
mod kcrd_core;
#[rustfmt::skip]
mod kruise_apps;
#[rustfmt::skip]
mod kruise_policy;
#[rustfmt::skip]
mod kruise_rollouts;
#[rustfmt::skip]
mod kusionstack_apps;

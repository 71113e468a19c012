//! What must hold for every kind of the four API crates.
#![cfg(test)]

#[macro_use]
mod roots;

mod admission;
mod apply;
mod build;
mod cases;
mod decoding;
mod history;
mod keeping;
mod lean;
mod round_trip;
mod rules_page;
mod runtime;
mod schemas;
mod typed;

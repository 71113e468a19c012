//! What must hold for every kind of the four API crates.
#![cfg(test)]

mod admission;
mod cases;
mod decoding;
mod history;
mod round_trip;
mod rules_page;
mod runtime;
mod schemas;
mod typed;

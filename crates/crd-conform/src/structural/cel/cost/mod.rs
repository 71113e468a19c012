//! What a rule costs, in the server's units.
//!
//! The server estimates the worst case when a CRD is written, and counts when an object is. The two
//! do not always use the same formula, so each has its own file.

mod bounds;
mod counted;
mod estimate;
mod trail;

pub(super) use counted::{of_call, of_sorting};
pub(super) use estimate::estimate;

/// For making a list, and a map.
pub(super) const LIST: u64 = 10;
pub(super) const MAP: u64 = 30;

/// Rounds up, and saturates.
fn scaled(size: u64, factor: f64) -> u64 {
    (size as f64 * factor).ceil() as u64
}

/// For going through a string once.
fn reading(size: u64) -> u64 {
    scaled(size, 0.1)
}

fn matching(text: u64, pattern: u64) -> u64 {
    reading(text.saturating_add(1)).saturating_mul(scaled(pattern, 0.25))
}

/// For `containsIP` and `containsCIDR` on a range of so many bytes, with an argument that is perhaps
/// a text to parse.
fn enclosing(function: &str, bytes: u64, text: u64) -> u64 {
    let masking = match function {
        "containsCIDR" => reading(bytes) + 1,
        _ => 0,
    };
    reading(2 * bytes) + masking + reading(text)
}

/// For each pair of items in sorting a list, or in dropping its repeats.
fn per_pair(item_type: &str) -> f64 {
    match item_type {
        "string" | "bytes" => 2.1,
        _ => 2.0,
    }
}

//! Any resource formula of a SidecarSet gives an amount or an error.
#![no_main]

// The module is private, and the crate around it would take minutes to instrument.
#[path = "../../../kruise-apps/src/sidecar_set/expression/mod.rs"]
#[allow(dead_code)]
mod expression;

use expression::Amount;

libfuzzer_sys::fuzz_target!(|formula: &str| {
    expression::malformed_literal(formula);
    let totals = ["0", "250m", "7Ei"].map(|it| Amount::parse_quantity(it).expect("a quantity"));
    for total in totals.into_iter().chain([Amount::Number(1.0)]) {
        if let Ok(amount) = expression::evaluate_for_pod(formula, total) {
            amount.spelt();
        }
    }
});

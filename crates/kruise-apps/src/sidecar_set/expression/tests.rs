use super::Amount::Number;
use super::*;

fn of_one(formula: &str) -> Result<Amount, String> {
    evaluate(formula, "cpu", Number(1.0))
}

fn quantity(text: &str) -> Amount {
    Amount::parse_quantity(text).unwrap()
}

#[test]
fn follows_precedence_and_units() {
    let cases = [
        ("2 + 3 * 4", Number(14.0)),
        ("(2 + 3) * 4", Number(20.0)),
        ("8 - 4 - 2", Number(2.0)),
        ("8 / 4 / 2", Number(1.0)),
        ("--1.5e1", Number(15.0)),
        ("CPU * 50%", Number(0.5)),
        ("Max(cpu, 100m)", quantity("1")),
        ("min(.0019, 1Ki)", quantity("1m")),
        ("cpu * 100m", quantity("100m")),
        ("1m * 1.9", quantity("1m")),
        ("1Mi / 1024", quantity("1Ki")),
        ("2 * -3 + 7", Number(1.0)),
        ("1 + max(1 + 1, 2 * 2) * 2", Number(9.0)),
        ("10K", Number(0.0)),
        ("3e + .", Number(0.0)),
        ("5%5", Number(0.0)),
        ("7µ", Number(0.0)),
        ("2cpu + 1", Number(1.0)),
    ];
    for (formula, expected) in cases {
        assert_eq!(of_one(formula), Ok(expected), "{formula}");
    }
}

#[test]
fn names_what_is_wrong() {
    let cases = [
        ("", "expected a value, but found the end"),
        ("+1", "expected a value, but found '+'"),
        ("1 2", "expected the end, but found a number"),
        ("max(1)", "expected ',', but found ')'"),
        ("min(1, 2, 3)", "expected ')', but found ','"),
        ("memory", "\"memory\" is unknown; the variable is cpu"),
        ("1Ei", "expected the end, but found \"i\""),
        ("2e2k", "\"2e2k\" is not a quantity"),
        ("(1, 2)", "expected ')', but found ','"),
        ("8Ti * 1e7", "the result is negative"),
        ("1m * 1m", "it multiplies two quantities"),
        ("1 / 1m", "it divides by a quantity"),
        ("1 / -0", "it divides by zero"),
        ("cpu - 2", "the result is negative"),
    ];
    for (formula, expected) in cases {
        assert_eq!(of_one(formula), Err(expected.to_owned()), "{formula}");
    }
}

#[test]
fn a_result_for_a_pod_is_spelt_as_kruise_spells_it() {
    for (formula, total, expected) in [
        ("memory / 3", "1", "333m"),
        ("2.5", "0", "2500m"),
        ("max(memory * 0, 0) + 2.5", "1", "2500m"),
        ("memory / 2", "3Gi", "1536Mi"),
        ("memory / 2", "3G", "1500M"),
        ("memory / 2", "4e9", "2e9"),
        ("memory + 1Ki", "0", "1Ki"),
        ("1k + memory", "1Ki", "2024"),
        ("max(memory, 1024)", "1Ki", "1Ki"),
    ] {
        let result = evaluate_for_pod(formula, quantity(total)).map(Amount::spelt);
        assert_eq!(result.as_deref(), Ok(expected), "{formula}");
    }
}

#[test]
fn takes_the_variable_for_a_pod_from_the_text() {
    assert!(evaluate_for_pod("CPU / 2", Amount::ZERO).is_ok());
    assert!(evaluate_for_pod("MEMORY / 2", Amount::ZERO).is_err());
}

#[test]
fn neither_nesting_nor_length_has_a_limit() {
    let nested = format!("{}1{}", "-(".repeat(50_000), ")".repeat(50_000));
    assert_eq!(of_one(&nested), Ok(Number(1.0)));
    let long = format!("0{}", "+1".repeat(10_000));
    assert_eq!(of_one(&long), Ok(Number(10_000.0)));
}

#[test]
fn no_text_panics() {
    let pieces: Vec<&str> = "cpu|memory|max(|min(|(|)|,|+|-|*|/|%| |.|0|7|e|E|m|Pi|é|１|1e308|9223372036854775807|99999Pi".split('|').collect();
    let mut rng = fastrand::Rng::with_seed(7);
    let mut evaluated = 0;
    for _ in 0..30_000 {
        let formula: String = (0..rng.usize(1..9))
            .map(|_| *rng.choice(&pieces).unwrap())
            .collect();
        let total = quantity(rng.choice(["0", "1500m", "8Ei", "1e99"]).unwrap());
        if let Ok(result) = evaluate_for_pod(&formula, total) {
            assert!(
                Amount::parse_quantity(&result.spelt()).is_some(),
                "{formula}"
            );
            evaluated += 1;
        }
    }
    assert!(
        evaluated > 1000,
        "only {evaluated} formulas were well formed"
    );
}

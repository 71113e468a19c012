use super::Amount::{Number, Quantity};
use super::*;

fn of_one(formula: &str) -> Result<Amount, String> {
    evaluate(formula, "cpu", Number(1.0))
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
        ("Max(cpu, 100m)", Quantity(1000)),
        ("min(.0019, 1Ki)", Quantity(1)),
        ("cpu * 100m", Quantity(100)),
        ("1m * 1.9", Quantity(1)),
        ("1Mi / 1024", Quantity(1_024_000)),
        ("10K", Number(0.0)),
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
        ("1Ei", "\"1E\" is not a number"),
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
fn takes_the_variable_for_a_pod_from_the_text() {
    assert_eq!(evaluate_for_pod("memory / 3", 1000), Ok(333));
    assert_eq!(evaluate_for_pod("2.5", 0), Ok(2500));
    assert!(evaluate_for_pod("MEMORY / 2", 1000).is_err());
}

#[test]
fn nesting_has_a_limit_and_length_has_none() {
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(of_one(&nested(MAX_DEPTH - 1)), Ok(Number(1.0)));
    for formula in [
        nested(MAX_DEPTH),
        "-".repeat(100_000),
        "max(".repeat(100_000),
    ] {
        assert_eq!(
            of_one(&formula),
            Err("it nests more than 100 levels deep".into())
        );
    }
    assert_eq!(
        of_one(&format!("0{}", "+1".repeat(10_000))),
        Ok(Number(10_000.0))
    );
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
        if let Ok(result) = evaluate_for_pod(&formula, rng.choice([0, 1500, i64::MAX]).unwrap()) {
            assert!(result >= 0, "{formula}");
            evaluated += 1;
        }
    }
    assert!(
        evaluated > 1000,
        "only {evaluated} formulas were well formed"
    );
}

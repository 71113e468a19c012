use k8s_rules::GoRegex;
use k8s_rules::quantity::{
    NANOS, PATTERN, canonical, from_nanos, matches_pattern, nanos, notation, rounded, thousandths,
};

#[test]
fn each_notation_is_read() {
    for (text, expected) in [
        ("250m", NANOS / 4),
        ("0.25", NANOS / 4),
        ("-.5", -NANOS / 2),
        ("1.5Ki", 1536 * NANOS),
        ("2k", 2000 * NANOS),
        ("2E3", 2000 * NANOS),
        ("1E", NANOS.pow(3)),
        ("0.1n", 1),
        ("1e-2000000000", 1),
        ("0e2000000000", 0),
        ("9e2000000000", i128::MAX),
        ("99999999999999999999999999Ei", i128::from(i64::MAX) * NANOS),
    ] {
        assert_eq!(nanos(text), Some(expected), "{text}");
    }
    assert_eq!(["1u", "-1u"].map(thousandths), [Some(1), Some(-1)]);
}

#[test]
fn the_rest_is_refused() {
    for text in [
        "", "1K", "1GB", "1mi", "1 Gi", "1.1.1", "1e", "1e1.5", "--1", "lots", "１",
    ] {
        assert_eq!(nanos(text), None, "{text}");
    }
}

#[test]
fn the_canonical_form_keeps_the_notation() {
    for (text, expected) in [
        ("0.5", "500m"),
        ("1000m", "1"),
        ("1000", "1k"),
        ("1024", "1024"),
        ("1024Mi", "1Gi"),
        ("1.5Gi", "1536Mi"),
        ("0.5Ki", "512"),
        ("0.1Ki", "102400m"),
        ("1e4", "10e3"),
        ("10e-1", "1"),
        ("0Gi", "0"),
        ("-1.5", "-1500m"),
        ("100u", "100u"),
        ("1.500", "1.500"),
        ("9e2000000000", "9e2000000000"),
    ] {
        assert_eq!(canonical(text).as_deref(), Some(expected), "{text}");
    }
    for (text, expected) in [
        ("100u", "1m"),
        ("1.0001", "1001m"),
        ("2Gi", "2Gi"),
        ("1000m", "1"),
        ("1024Mi", "1Gi"),
        ("08Mi", "8Mi"),
        ("0m", "0"),
    ] {
        assert_eq!(rounded(text).as_deref(), Some(expected), "{text}");
    }
    let spelt = ["1Mi", "1M"].map(|like| from_nanos(2048 * NANOS, notation(like).unwrap()));
    assert_eq!(spelt, ["2Ki", "2048"]);
}

#[test]
fn the_shortcut_agrees_with_its_pattern_and_respelling_keeps_the_value() {
    let regex = GoRegex::new(PATTERN).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    let mut matched = 0;
    for _ in 0..20_000 {
        let length = random.usize(0..7);
        let marks = (0..length).map(|_| char::from(random.choice(*b"0159..+-eEKkMim ").unwrap()));
        let text: String = marks.collect();
        assert_eq!(
            Some(matches_pattern(&text)),
            regex.matches(&text),
            "{text:?}"
        );
        assert_eq!(
            canonical(&text).and_then(|it| nanos(&it)),
            nanos(&text),
            "{text:?}"
        );
        matched += usize::from(matches_pattern(&text));
    }
    assert!(matched > 1000);
}

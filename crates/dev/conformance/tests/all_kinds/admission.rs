//! Defaults, validation and conversion of any object that decodes.

use std::collections::BTreeSet;

use kcrd_admission::{Findings, Kind, RuleClass};
use kcrd_core::{ConversionError, OperatorConfig};
use serde_json::Value;
use testkit::assert_same;

use crate::cases::{Case, current_and_next};
use crate::typed;

/// Upstream's settings for some seeds, and every gate on for the others.
fn config(case: &Case, seed: u64) -> OperatorConfig {
    let mut config = OperatorConfig::default();
    config.set_release(case.release);
    if !seed.is_multiple_of(3) {
        let is_gate = |name: &&&str| name.starts_with(char::is_uppercase);
        for gate in OperatorConfig::SETTINGS.iter().filter(is_gate) {
            config.set(gate, "true").unwrap();
        }
    }
    config
}

/// Runs `test` on hostile objects of each version. `SEEDS=2000` makes a longer search.
pub(crate) fn for_hostile(case: &Case, test: impl Fn(u64, &Value)) {
    let seeds = std::env::var("SEEDS").map_or(12, |it| it.parse().unwrap());
    for seed in 0..seeds {
        // A failing test shows its output, whose last line then names the object.
        println!("{case}, seed {seed}");
        test(seed, &case.hostile(seed));
    }
}

#[test]
fn a_second_round_of_defaults_changes_nothing() {
    for case in current_and_next() {
        for_hostile(case, |seed, object| {
            let once = case
                .version
                .with_defaults(object, &config(case, seed))
                .unwrap();
            let twice = case
                .version
                .with_defaults(&once, &config(case, seed))
                .unwrap();
            assert_same(&once, &twice, case);
        });
    }
}

#[track_caller]
fn assert_documented(case: &Case, findings: &Findings, classes: &[RuleClass]) {
    for finding in findings {
        let mut rules = case.kind.rules().iter().chain(Kind::COMMON_RULES);
        let rule = rules.find(|it| it.id() == finding.rule);
        assert!(
            rule.is_some_and(|it| classes.contains(&it.class())),
            "{case}: {finding}"
        );
        let top = finding.path.split('.').next().unwrap();
        assert!(
            ["kind", "metadata", "spec"].contains(&top),
            "{case}: {finding}"
        );
    }
}

#[test]
fn validation_reports_only_listed_rules_and_never_panics() {
    use RuleClass::{Object, Update, Warning};
    for case in current_and_next() {
        for_hostile(case, |seed, object| {
            let (version, config) = (case.version, &config(case, seed));
            assert_documented(
                case,
                &version.check(object, config).unwrap(),
                &[Object, Warning],
            );
            let old = case.hostile(seed + 2);
            let findings = version.check_update(object, &old, config).unwrap();
            assert_documented(case, &findings, &[Object, Update, Warning]);
        });
    }
}

#[test]
fn a_conversion_gives_the_other_version_or_names_its_obstacle() {
    for case in current_and_next() {
        let others = case.kind.versions().iter();
        for other in others.filter(|it| it.name() != case.version.name()) {
            for_hostile(case, |_, object| {
                match case.kind.convert(object, other.name()) {
                    Ok(converted) => {
                        assert_eq!(converted.object["apiVersion"], other.api_version())
                    }
                    Err(error) => {
                        let named = matches!(error, ConversionError::Unconvertible { .. });
                        assert!(named, "{case}: {error}");
                    }
                }
            });
        }
    }
}

#[test]
fn garde_reports_each_error_with_its_json_path_and_rule_id() {
    for it in typed::all() {
        let mut object = it.case.hostile(2);
        object["metadata"]["name"] = "Not Valid".into();
        let findings = it
            .case
            .version
            .check(&object, &OperatorConfig::default())
            .unwrap();
        let expected = findings
            .errors()
            .map(|it| format!("{}: {} [{}]", it.path, it.message, it.rule));
        let report = (it.validate)(&object).unwrap_err();
        let reported = report
            .iter()
            .map(|(path, error)| format!("{path}: {error}"));
        let reported: BTreeSet<String> = reported.collect();
        assert_eq!(reported, expected.collect(), "{}", it.case);
        assert!(
            reported.iter().any(|it| it.starts_with("metadata.name: ")),
            "{reported:?}"
        );
    }
}

//! The replay of the operators' verdicts.

use kcrd_admission::Kind;
use testkit::Case;

use crate::operator::runnable_kinds;
use crate::project::Project;
use crate::verdicts;

fn replay(project: &Project, kinds: &[&'static Kind]) -> (bool, String) {
    let mut out = Vec::new();
    let passed = verdicts::check(project, kinds.iter().copied(), &mut out).unwrap();
    (passed, String::from_utf8(out).unwrap())
}

#[test]
fn every_recorded_verdict_is_ours() {
    let kinds: Vec<_> = runnable_kinds().collect();
    let (passed, text) = replay(&Project::of_this_checkout(), &kinds);
    assert!(passed, "{text}");
}

#[test]
fn a_verdict_that_differs_and_a_rule_without_one_both_fail() {
    const RULE: &str = "podunavailablebudget.operations-annotation";
    let mut kinds = runnable_kinds();
    let kind = kinds
        .find(|it| it.name() == "PodUnavailableBudget")
        .unwrap();
    let recorded = Case::read(&Project::of_this_checkout().verdicts(), kind).unwrap();
    let dir = tempfile::tempdir().unwrap();
    let copy = Project {
        root: dir.path().to_owned(),
        target: dir.path().join("target"),
    };
    for (fails, verdict, line) in [
        (true, Some(true), "the operator accepts it, but"),
        (false, Some(false), "only the operator refuses it"),
        (true, None, "no passing and failing case is on record"),
    ] {
        let mut cases = recorded.clone();
        for case in cases
            .iter_mut()
            .filter(|it| it.rule == RULE && it.fails == fails)
        {
            case.accepted.insert("v1.9.0".to_owned(), verdict);
        }
        Case::write(&copy.verdicts(), kind, &cases).unwrap();
        let (passed, text) = replay(&copy, &[kind]);
        assert!(!passed && text.contains(line), "{text}");
    }
}

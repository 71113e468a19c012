//! What only Kruise's main branch has.

use kruise_policy::Release::KruiseNext;
use kruise_policy::v1alpha1::PubOperation::{Delete, Evict, Update};
use kruise_policy::{ConversionError, Convert, Converted, OperatorConfig, v1alpha1, v1beta1};
use testkit::{RuleSuite, edited, object};

use super::V1ALPHA1;

const OPERATIONS: &str = "metadata.annotations[kruise.io/pub-protect-operations]";
const TOTAL: &str = "metadata.annotations[pub.kruise.io/protect-total-replicas]";
const AS_V1BETA1: &str = "apiVersion=policy.kruise.io/v1beta1; metadata.annotations=null";

pub(super) fn rules(suite: &mut RuleSuite) {
    suite.config = OperatorConfig::bare();
    suite.config.set_release(KruiseNext);
    suite.alone();
    let v1beta1 = edited(
        V1ALPHA1,
        &format!("{AS_V1BETA1}; spec.protectTotalReplicas=12"),
    )
    .to_string();
    #[rustfmt::skip]
    let cases = [
        (V1ALPHA1, "operations-annotation", OPERATIONS, "'DELETE, EVICT,'", "delete"),
        (V1ALPHA1, "total-replicas-annotation", TOTAL, "'0'", "'012'"),
        (&v1beta1, "total-replicas-annotation", TOTAL, "'12'", "'13'"),
        (&v1beta1, "protection-valid", "spec.protectOperations[0]", "EVICT", "evict"),
        (&v1beta1, "protection-valid", "spec.protectTotalReplicas", "1", "0"),
        (&v1beta1, "protection-valid", "spec.ignoredPodSelector", "{matchLabels: {a: b}}", "{}"),
        (&v1beta1, "operations-enforced", "spec.protectOperations", "[DELETE]", "[UPDATE]"),
        (&v1beta1, "budget-valid", "spec.maxUnavailable", "100%", "101%"),
        (&v1beta1, "target-valid", "spec.targetRef.name", "other", "''"),
    ];
    for (base, rule, path, good, bad) in cases {
        suite.on(&[base]);
        let [good, bad] = [good, bad].map(|it| format!("{path}={it}"));
        suite.rule(&format!("podunavailablebudget.{rule}"), path, &good, &bad);
    }
    suite.accepts(&format!("{OPERATIONS}=nothing"));
}

#[test]
fn the_field_outranks_the_annotation() {
    let operations = |edits: &str| {
        object::<v1beta1::PodUnavailableBudget>(V1ALPHA1, &format!("{AS_V1BETA1}; {edits}"))
            .protected_operations()
    };
    assert_eq!(operations(""), [Update, Delete, Evict]);
    assert_eq!(operations(&format!("{OPERATIONS}=EVICT")), [Evict]);
    assert_eq!(
        operations(&format!(
            "{OPERATIONS}=EVICT; spec.protectOperations=[DELETE]"
        )),
        [Delete]
    );
}

#[test]
fn a_conversion_names_what_it_loses_and_what_stops_it() {
    let edits = format!("{AS_V1BETA1}; {TOTAL}='3'; spec.ignoredPodSelector.matchLabels.a=b");
    let older: Converted<v1alpha1::PodUnavailableBudget> =
        object::<v1beta1::PodUnavailableBudget>(V1ALPHA1, &edits)
            .convert()
            .unwrap();
    assert_eq!(
        Vec::from_iter(older.lost.iter().map(|it| &it.path)),
        [TOTAL, "spec.ignoredPodSelector"]
    );
    for at in [OPERATIONS, TOTAL] {
        let error = object::<v1alpha1::PodUnavailableBudget>(V1ALPHA1, &format!("{at}=some"))
            .convert()
            .unwrap_err();
        assert!(matches!(error, ConversionError::Unconvertible { path, .. } if path == at));
    }
}

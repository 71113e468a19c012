use kruise_apps::v1alpha1::ResourceDistribution;
use kruise_apps::v1alpha1::ResourceDistributionConditionType::{
    ConflictOccurred, CreateResourceFailed, NamespaceNotExists,
};
use kruise_apps::{Admission, Defaults, HasConditions};
use testkit::{edited, object};

use super::V1ALPHA1;

const STATUS: &str = "status.conditions=[{type: ConflictOccurred, status: 'False'}, {type: NamespaceNotExists, status: 'True', failedNamespace: [shop]}]";

#[test]
fn the_fixture_needs_only_the_gate_and_has_no_defaults() {
    let mut distribution: ResourceDistribution = object(V1ALPHA1, STATUS);
    let rules: Vec<_> = distribution.check().iter().map(|it| it.rule).collect();
    assert_eq!(rules, ["resourcedistribution.gate"]);
    distribution.apply_defaults();
    assert_eq!(
        serde_json::to_value(&distribution).unwrap(),
        edited(V1ALPHA1, STATUS)
    );
}

#[test]
fn conditions_are_found_by_type() {
    let distribution: ResourceDistribution = object(V1ALPHA1, STATUS);
    let missing = distribution.condition(NamespaceNotExists).unwrap();
    assert_eq!(missing.failed_namespaces, Some(vec!["shop".to_owned()]));
    assert!(distribution.is_condition_true(NamespaceNotExists));
    assert!(!distribution.is_condition_true(ConflictOccurred));
    assert_eq!(distribution.condition(CreateResourceFailed), None);
}

use kruise_policy::v1alpha1::PodUnavailableBudget;
use kruise_policy::v1alpha1::PubOperation::{Delete, Evict, Other, Resize, Update};
use kruise_policy::{Admission, Defaults, History, Release};
use testkit::{edited, object};

use super::V1ALPHA1;

const STATUS: &str = "status={unavailableAllowed: 0, currentAvailable: 3, desiredAvailable: 3, totalReplicas: 4, disruptedPods: {checkout-x7: '2026-03-01T10:00:00Z'}}";

#[test]
fn the_fixture_is_sound_and_has_no_defaults() {
    let mut budget: PodUnavailableBudget = object(V1ALPHA1, STATUS);
    assert_eq!(budget.check().to_string(), "");
    budget.apply_defaults();
    assert_eq!(
        serde_json::to_value(&budget).unwrap(),
        edited(V1ALPHA1, STATUS)
    );
}

#[test]
fn the_oldest_release_keeps_every_field() {
    let budget: PodUnavailableBudget = object(V1ALPHA1, STATUS);
    assert_eq!(budget.dropped_by(Release::KruiseV1_7_3), Ok(vec![]));
}

#[test]
fn protected_operations_come_from_the_annotation() {
    let of = |edits: &str| object::<PodUnavailableBudget>(V1ALPHA1, edits).protected_operations();
    assert_eq!(of(""), [Delete, Evict]);
    assert_eq!(of("metadata.annotations=null"), [Update, Delete, Evict]);
    assert_eq!(
        of("metadata.annotations[kruise.io/pub-protect-operations]='RESIZE, EVICT'"),
        [Resize, Other(" EVICT".into())]
    );
}

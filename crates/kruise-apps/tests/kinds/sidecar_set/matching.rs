use k8s_openapi::api::core::v1::{Namespace, Pod};
use kruise_apps::{v1alpha1, v1beta1};
use testkit::object;

use super::{AS_V1ALPHA1, V1BETA1};

fn pod_and_namespace() -> (Pod, Namespace) {
    (
        object("metadata: {labels: {logs: ship}}", ""),
        object("metadata: {name: shop, labels: {team: a}}", ""),
    )
}

#[test]
fn both_selectors_must_match() {
    let (pod, namespace) = pod_and_namespace();
    let cases = [
        ("", true),
        ("spec.injectionStrategy.paused=true", true),
        ("spec.selector.matchLabels.logs=keep", false),
        ("spec.selector={}", false),
        ("spec.selector=null", false),
        (
            "spec.selector.matchExpressions=[{key: a, operator: Near}]",
            false,
        ),
        (
            "spec.selector.matchExpressions=[{key: a, operator: NotIn, values: [b]}]",
            true,
        ),
        ("spec.namespaceSelector.matchLabels.team=a", true),
        ("spec.namespaceSelector.matchLabels.team=b", false),
        (
            "spec.namespaceSelector.matchLabels[kubernetes.io/metadata.name]=shop",
            true,
        ),
    ];
    for (edits, expected) in cases {
        let new: v1beta1::SidecarSet = object(V1BETA1, edits);
        let old: v1alpha1::SidecarSet = object(V1BETA1, &format!("{AS_V1ALPHA1}; {edits}"));
        assert_eq!(
            [new.selects(&pod, &namespace), old.selects(&pod, &namespace)],
            [expected; 2],
            "{edits}"
        );
    }
}

#[test]
fn a_namespace_wins_over_a_namespace_selector() {
    let (pod, namespace) = pod_and_namespace();
    for (name, team, expected) in [("shop", "b", true), ("bank", "a", false)] {
        let edits = format!(
            "{AS_V1ALPHA1}; spec.namespace={name}; spec.namespaceSelector.matchLabels.team={team}"
        );
        assert_eq!(
            object::<v1alpha1::SidecarSet>(V1BETA1, &edits).selects(&pod, &namespace),
            expected
        );
    }
}

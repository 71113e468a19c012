use kruise_apps::KINDS;
use testkit::{ThereAndBack, edit, edited};

use super::{AS_V1ALPHA1, V1BETA1};

const LABEL: &str = "metadata.labels[apps.kruise.io/sidecarset-custom-version]";
const BY_NAME: &str = "spec.namespaceSelector.matchLabels[kubernetes.io/metadata.name]=shop";
const BY_TEAM: &str = "spec.namespaceSelector.matchLabels.team=a";

#[track_caller]
fn converts(to: &str, input: &str, output: &str, lost: &[&str]) {
    let (mut input, mut output) = (edited(V1BETA1, input), edited(V1BETA1, output));
    edit(
        if to == "v1beta1" {
            &mut input
        } else {
            &mut output
        },
        AS_V1ALPHA1,
    );
    let converted = testkit::kind_named(KINDS, "SidecarSet")
        .convert(&input, to)
        .unwrap();
    assert_eq!(converted.object, output);
    assert_eq!(
        converted.lost.iter().map(|it| &it.path).collect::<Vec<_>>(),
        lost
    );
}

#[test]
fn a_namespace_becomes_a_selector_and_stays_one() {
    converts("v1beta1", "spec.namespace=shop", BY_NAME, &[]);
    converts(
        "v1beta1",
        &format!("spec.namespace=shop; {BY_TEAM}"),
        BY_NAME,
        &["spec.namespaceSelector"],
    );
    converts(
        "v1beta1",
        &format!("spec.namespace=''; {BY_TEAM}"),
        BY_TEAM,
        &[],
    );
    converts("v1alpha1", BY_NAME, BY_NAME, &[]);
}

#[test]
fn the_custom_version_moves_between_a_label_and_the_spec() {
    let (label, field) = (&format!("{LABEL}=blue"), "spec.customVersion=blue");
    converts("v1beta1", label, field, &[]);
    converts("v1beta1", &format!("{LABEL}=''"), "", &[LABEL]);
    converts("v1alpha1", field, label, &[]);
    converts(
        "v1alpha1",
        &format!("{field}; {LABEL}=green"),
        label,
        &[LABEL],
    );
    converts("v1alpha1", label, label, &[]);
}

#[test]
fn there_and_back_changes_only_the_form_of_a_namespace() {
    ThereAndBack::new(KINDS, "SidecarSet", "v1beta1").run();
    ThereAndBack::new(KINDS, "SidecarSet", "v1alpha1")
        .may_change_if(|change, input| {
            input["spec"]["namespace"].is_string()
                && (change.is_under("spec.namespace") || change.is_under("spec.namespaceSelector"))
        })
        .run();
}

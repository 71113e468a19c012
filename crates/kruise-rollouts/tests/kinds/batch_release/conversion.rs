use kruise_rollouts::{Convert, KINDS, v1alpha1, v1beta1};
use serde_json::{Value, json};
use testkit::{ThereAndBack, edit, edited, object, yaml};

use super::{STYLE, V1BETA1};
use crate::losses::{converted, drops_a_zero};

fn up(edits: &str) -> (Value, Vec<String>) {
    converted::<v1alpha1::BatchRelease, v1beta1::BatchRelease>(&super::v1alpha1(), edits)
}

fn down(edits: &str) -> (Value, Vec<String>) {
    converted::<v1beta1::BatchRelease, v1alpha1::BatchRelease>(V1BETA1, edits)
}

#[test]
fn the_workload_moves_and_the_style_is_annotated() {
    assert_eq!(down(""), (yaml(&super::v1alpha1()), vec![]));
    assert_eq!(
        up(""),
        (edited(V1BETA1, &format!("{STYLE}=partition")), vec![])
    );
}

#[test]
fn only_the_annotation_gives_the_style() {
    for (annotation, style) in [
        ("bluegreen", json!("BlueGreen")),
        ("CANARY", json!("Canary")),
        ("sideways", json!(null)),
        ("null", json!(null)),
    ] {
        let (release, lost) = up(&format!("{STYLE}={annotation}"));
        assert_eq!(release["spec"]["releasePlan"]["rollingStyle"], style);
        assert_eq!(lost, ["spec.releasePlan.rollingStyle"]);
    }
}

#[test]
fn the_annotation_is_written_even_when_empty() {
    let (release, lost) = down(&format!(
        "spec.releasePlan.rollingStyle=null; {STYLE}=canary"
    ));
    assert_eq!(
        release["metadata"]["annotations"],
        json!({ "rollouts.kruise.io/rolling-style": "" })
    );
    assert_eq!(lost, [STYLE]);
}

#[test]
fn fields_of_one_version_are_lost() {
    let (release, lost) = down("status={message: waiting, phase: Progressing}");
    assert_eq!(release["status"], json!({ "phase": "Progressing" }));
    assert_eq!(lost, ["status.message"]);

    let (_, lost) = up("spec.releasePlan.paused=true; spec.releasePlan.batches[1].pauseSeconds=5");
    assert_eq!(
        lost,
        [
            "spec.releasePlan.paused",
            "spec.releasePlan.batches[1].pauseSeconds"
        ]
    );
}

#[test]
fn a_missing_workload_is_an_error_or_empty() {
    let release: v1alpha1::BatchRelease = object(&super::v1alpha1(), "spec.targetReference={}");
    let error = release.convert().unwrap_err().to_string();
    assert!(
        error.starts_with("spec.targetReference.workloadRef: "),
        "{error}"
    );

    let empty = json!({ "workloadRef": { "apiVersion": "", "kind": "", "name": "" } });
    let kind = kruise_rollouts::KINDS
        .iter()
        .find(|it| it.name() == "BatchRelease");
    let release = testkit::edited(V1BETA1, "spec.workloadRef=null");
    let converted = kind.unwrap().convert(&release, "v1alpha1").unwrap().object;
    assert_eq!(converted["spec"]["targetReference"], empty);
}

#[test]
fn a_conversion_and_its_return_report_every_loss() {
    ThereAndBack::new(KINDS, "BatchRelease", "v1alpha1")
        .prepare(|release, _| {
            edit(
                release,
                "spec.targetReference.workloadRef={apiVersion: v, kind: k, name: w}",
            )
        })
        .may_change(&[STYLE])
        .may_change_if(|change, _| drops_a_zero(change))
        .run();
    ThereAndBack::new(KINDS, "BatchRelease", "v1beta1")
        .may_change(&[STYLE])
        .may_change_if(|change, input| {
            change.is_under("spec.workloadRef") && input["spec"]["workloadRef"].is_null()
        })
        .may_change_if(|change, _| drops_a_zero(change))
        .run();
}

//! History, defaults and conversion.

use std::fmt::Debug;

use kruise_apps::{Convert, History, KINDS, OperatorConfig, Release, v1alpha1, v1beta1};
use serde::de::DeserializeOwned;
use testkit::{ThereAndBack, edit, object};

use super::{AGENT, ANNOTATION, ROLLING};
use crate::workload::{AS_V1ALPHA1, as_v1alpha1, assert_defaults};

#[test]
fn an_older_release_has_only_the_older_version() {
    let set: v1beta1::DaemonSet = object(AGENT, "");
    assert!(set.dropped_by(Release::KruiseV1_8_4).is_err());
    assert_eq!(
        set.convert()
            .unwrap()
            .object
            .dropped_by(Release::KruiseV1_7_3),
        Ok(vec![])
    );
}

#[test]
fn defaults_fill_what_is_absent_or_empty() {
    let (config, older) = (OperatorConfig::default(), as_v1alpha1(AGENT));
    let edits = |given: &str, result: &str| {
        let limits = "spec.burstReplicas=250; spec.revisionHistoryLimit=10";
        (
            format!("spec.updateStrategy={given}"),
            format!("{limits}; spec.updateStrategy={result}"),
        )
    };
    let rolling = |fields| format!("{{type: RollingUpdate, rollingUpdate: {{{fields}}}}}");
    for (given, added) in [
        edits(
            "null",
            &rolling("rollingUpdateType: Standard, maxUnavailable: 1, maxSurge: 0"),
        ),
        edits(
            &rolling("rollingUpdateType: '', maxSurge: 2"),
            &rolling("rollingUpdateType: Standard, maxSurge: 2"),
        ),
        edits("{type: OnDelete}", "{type: OnDelete}"),
    ] {
        assert_defaults::<v1alpha1::DaemonSet>(&older, &config, &given, &added);
        assert_defaults::<v1beta1::DaemonSet>(AGENT, &config, &given, &added);
    }
    let surging = rolling("rollingUpdateType: Surging");
    let (given, added) = edits(
        &surging,
        &rolling("rollingUpdateType: Standard, maxUnavailable: 0, maxSurge: 1"),
    );
    assert_defaults::<v1alpha1::DaemonSet>(&older, &config, &given, &added);
    let (given, added) = edits(
        &surging,
        &rolling("rollingUpdateType: Surging, maxUnavailable: 1, maxSurge: 0"),
    );
    assert_defaults::<v1beta1::DaemonSet>(AGENT, &config, &given, &added);
}

#[track_caller]
fn assert_converts<From, To>(from: &str, to: &str, lost: &[&str])
where
    From: Convert<To> + DeserializeOwned,
    To: Debug + DeserializeOwned + PartialEq,
{
    let converted = object::<From>(AGENT, from).convert().unwrap();
    assert_eq!(converted.object, object::<To>(AGENT, to));
    assert_eq!(
        converted.lost.iter().map(|it| &it.path).collect::<Vec<_>>(),
        lost
    );
}

#[test]
fn converts_to_the_newer_version() {
    let up = |from: &str, to: &str, lost: &[&str]| {
        assert_converts::<v1alpha1::DaemonSet, v1beta1::DaemonSet>(
            &format!("{AS_V1ALPHA1}; {from}"),
            to,
            lost,
        );
    };
    up("status.daemonSetHash=a1", "status.updateRevision=a1", &[]);
    up(
        &format!("{ROLLING}={{rollingUpdateType: Surging}}"),
        &format!("{ROLLING}={{rollingUpdateType: Standard}}"),
        &[&format!("{ROLLING}.rollingUpdateType")],
    );
    let (on, other) = (
        format!("{ANNOTATION}='true'"),
        format!("{ANNOTATION}='True'"),
    );
    up(
        &on,
        &format!("{on}; spec.scaleStrategy.partitionedScaling=true"),
        &[],
    );
    up(&other, &other, &[]);
}

#[test]
fn converts_to_the_older_version() {
    let down = |from: &str, to: &str, lost: &[&str]| {
        assert_converts::<v1beta1::DaemonSet, v1alpha1::DaemonSet>(
            from,
            &format!("{AS_V1ALPHA1}; {to}"),
            lost,
        );
    };
    let (flag, on) = (
        "spec.scaleStrategy.partitionedScaling",
        format!("{ANNOTATION}='true'"),
    );
    down("status.updateRevision=a1", "status.daemonSetHash=a1", &[]);
    down(&format!("{flag}=true"), &on, &[]);
    down(
        &format!("{flag}=true; {ANNOTATION}='false'"),
        &on,
        &[ANNOTATION],
    );
    down(&format!("{flag}=false"), "", &["spec.scaleStrategy"]);
    down(&format!("{flag}=false; {on}"), &on, &["spec.scaleStrategy"]);
    down(&on, &on, &[ANNOTATION]);
}

#[test]
fn a_conversion_and_its_return_change_only_what_is_reported() {
    let test = |from| {
        ThereAndBack::new(KINDS, "DaemonSet", from)
            .seeds(30)
            .prepare(|set, seed| {
                if let Some(value) = ["'true'", "'false'"].get(seed as usize % 3) {
                    edit(set, &format!("{ANNOTATION}={value}"));
                }
                match seed % 5 {
                    0 => edit(set, &format!("{ROLLING}.rollingUpdateType=Surging")),
                    1 if set["apiVersion"] == "apps.kruise.io/v1beta1" => {
                        edit(set, "spec.scaleStrategy.partitionedScaling=true")
                    }
                    _ => {}
                }
            })
    };
    test("v1alpha1").run();
    // The flag and the annotation each turn the other on.
    test("v1beta1")
        .may_change_if(|change, input| {
            let has_flag = input["spec"]["scaleStrategy"]["partitionedScaling"] == true;
            let has_annotation =
                testkit::value_at(input, ANNOTATION).is_some_and(|it| it == "true");
            (has_flag && change.is_under(ANNOTATION))
                || (has_annotation && change.is_under("spec.scaleStrategy"))
        })
        .run();
}

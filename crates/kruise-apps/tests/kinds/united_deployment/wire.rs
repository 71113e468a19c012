//! Decoding, history and defaults.

use kruise_apps::v1alpha1::UnitedDeployment;
use kruise_apps::{OperatorConfig, Release};
use serde_json::json;
use testkit::{assert_same, edited, object};

use super::{MEMBERS, SHOP, shop_of};
use crate::workload::{assert_defaults, dropped};

#[test]
fn each_workload_and_a_null_in_a_patch_survive() {
    let edits =
        "spec.topology.subsets[0].patch={spec: {affinity: null, containers: [{name: shop}]}}";
    for member in MEMBERS {
        let deployment: UnitedDeployment = object(&shop_of(member), edits);
        assert_same(&edited(&shop_of(member), edits), &json!(deployment), member);
    }
}

#[test]
fn a_renamed_field_is_dropped_on_the_other_side() {
    let adaptive = "spec.topology.scheduleStrategy.adaptive";
    let both = format!("{adaptive}={{unschedulableDuration: 60, unschedulableLastSeconds: 60}}");
    for (release, path) in [
        (
            Release::KruiseV1_9_0,
            format!("{adaptive}.unschedulableLastSeconds "),
        ),
        (
            Release::KruiseV1_8_4,
            format!("{adaptive}.unschedulableDuration "),
        ),
        (
            Release::KruiseV1_7_3,
            "spec.topology.scheduleStrategy ".to_owned(),
        ),
    ] {
        let fields = dropped::<UnitedDeployment>(SHOP, &both, release);
        assert!(
            matches!(&fields[..], [only] if only.starts_with(&path)),
            "{fields:?}"
        );
    }
}

#[test]
fn defaults_fill_what_is_absent_or_empty() {
    let defaults = |given: &str, added: &str| {
        let added = format!(
            "spec.revisionHistoryLimit=10; spec.updateStrategy={{type: Manual, manualUpdate: {{}}}}; {added}"
        );
        assert_defaults::<UnitedDeployment>(SHOP, &OperatorConfig::default(), given, &added);
    };
    defaults("spec.replicas=null; spec.updateStrategy.type=''", "");
    defaults(
        "spec.updateStrategy.type=Automatic",
        "spec.updateStrategy={type: Automatic}",
    );
    defaults(
        "spec.topology.subsets=[{name: a, minReplicas: 2}, {name: b}]",
        "spec.topology.subsets[1].minReplicas=0",
    );
    defaults(
        "spec.topology.subsets=[{name: a, maxReplicas: 2}, {name: b, replicas: 1}]",
        "",
    );
    defaults("spec.topology.subsets=[{name: a}]", "");
}

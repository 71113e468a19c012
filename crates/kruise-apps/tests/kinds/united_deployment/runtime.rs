//! Progress and actions.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use k8s_openapi::jiff::Timestamp;
use kruise_apps::Verdict::{AtPartition, Complete, Paused, Progressing, Stale};
use kruise_apps::v1alpha1::{UnitedDeployment, UnitedDeploymentConditionType};
use kruise_apps::{HasConditions, Restart, SetImage, SetPartition, Workload};
use testkit::object;

use super::{MEMBERS, SHOP, shop_of};
use crate::workload::{
    READ, assert_patches, assert_progress, assert_refuses, assert_template_actions,
};

/// Partitions of 1 and 5 for subsets of 4 and 2 pods, as the status gives them.
const HELD: &str = "east: 1, west: 2";

fn state(partitions: &str, [ready, updated]: [i32; 2], more: &str) -> String {
    format!(
        "status={{replicas: 6, readyReplicas: {ready}, updatedReadyReplicas: {updated}, \
         updateStatus: {{currentPartitions: {{{partitions}}}}}}}; {more}"
    )
}

#[test]
fn progress_follows_the_counters() {
    assert_progress::<UnitedDeployment>(
        SHOP,
        &[
            (state("", [6, 6], ""), Complete, 0),
            (state(HELD, [6, 3], ""), AtPartition, 3),
            (state(HELD, [6, 2], ""), Progressing, 3),
            (state(HELD, [5, 3], ""), Progressing, 3),
            (state("", [6, 6], "status.replicas=7"), Progressing, 0),
            (
                state(
                    "",
                    [6, 6],
                    "spec.replicas=null; spec.topology.subsets[1].replicas=2",
                ),
                Complete,
                0,
            ),
            (
                state(
                    "",
                    [6, 6],
                    "metadata.generation=2; status.observedGeneration=1",
                ),
                Stale,
                0,
            ),
            (
                state("a: 2147483647, b: 2147483647", [6, 0], ""),
                AtPartition,
                6,
            ),
            (
                state("a: -2147483648", [i32::MIN; 2], "spec.replicas=-2147483648"),
                Progressing,
                0,
            ),
        ],
    );
}

#[test]
fn progress_depends_on_the_workload() {
    for (member, edit, verdict, held) in [
        ("statefulSetTemplate", "serviceName=shop", AtPartition, 3),
        (
            "statefulSetTemplate",
            "updateStrategy.type=OnDelete",
            Progressing,
            0,
        ),
        (
            "advancedStatefulSetTemplate",
            "updateStrategy.type=OnDelete",
            Progressing,
            0,
        ),
        (
            "advancedStatefulSetTemplate",
            "updateStrategy.rollingUpdate.paused=true",
            Paused,
            3,
        ),
        ("cloneSetTemplate", "updateStrategy.paused=true", Paused, 3),
        ("deploymentTemplate", "paused=false", Progressing, 0),
        ("deploymentTemplate", "paused=true", Paused, 0),
    ] {
        let edits = state(HELD, [6, 3], &format!("spec.template.{member}.spec.{edit}"));
        assert_progress::<UnitedDeployment>(&shop_of(member), &[(edits, verdict, held)]);
    }
}

#[test]
fn a_condition_may_lack_its_type() {
    let deployment: UnitedDeployment = object(
        SHOP,
        "status.conditions=[{}, {type: SubsetUpdated, status: 'True'}]",
    );
    assert!(deployment.is_condition_true(UnitedDeploymentConditionType::SubsetUpdated));
}

#[test]
fn actions_reach_the_template_of_each_workload() {
    for member in MEMBERS {
        let deployment: UnitedDeployment = object(&shop_of(member), READ);
        assert_template_actions(
            &deployment,
            &format!("spec.template.{member}.spec.template"),
            "shop",
        );
    }
}

#[test]
fn an_action_that_cannot_work_is_an_error() {
    let read = |edits| object::<UnitedDeployment>(SHOP, &format!("{READ}; {edits}"));
    assert_refuses(
        read("spec.template=null").set_image("shop", "b"),
        "exactly one",
    );
    assert_refuses(
        read("spec.template.deploymentTemplate={}").set_image("shop", "b"),
        "exactly one",
    );
    let in_place = read("spec.template.cloneSetTemplate.spec.updateStrategy.type=InPlaceOnly");
    assert_refuses(in_place.restart(Timestamp::UNIX_EPOCH), "InPlaceOnly");
}

#[test]
fn an_image_that_a_subset_overrides_is_an_error() {
    let patched = |container| {
        let edits = format!("{READ}; spec.topology.subsets[1].patch.spec.containers=[{container}]");
        object::<UnitedDeployment>(SHOP, &edits).set_image("shop", "b")
    };
    assert_refuses(patched("{name: shop, image: a}"), "\"west\"");
    assert!(
        patched("{name: shop, args: [a]}").is_ok() && patched("{name: other, image: a}").is_ok()
    );
}

const SHARES: &str = "status.subsetReplicas={east: 4, west: 2}";

#[test]
fn it_is_progressing_while_pods_move_between_subsets() {
    let counted = |subsets| {
        state(
            "",
            [6, 6],
            &format!("{SHARES}; status.subsetStatuses={subsets}"),
        )
    };
    let rows = [
        (
            counted("[{name: east, replicas: 4}, {name: west, replicas: 2}]"),
            Complete,
            0,
        ),
        (
            counted("[{name: east, replicas: 6}, {name: west}]"),
            Progressing,
            0,
        ),
        (counted("[{name: east}, {name: west}]"), Complete, 0),
    ];
    assert_progress::<UnitedDeployment>(SHOP, &rows);
}

#[test]
fn a_partition_holds_the_last_subsets_first() {
    let read = |edits| object::<UnitedDeployment>(SHOP, &format!("{READ}; {edits}"));
    let (three, set) = (IntOrString::Int(3), read(SHARES));
    let partitions = "spec.updateStrategy.manualUpdate.partitions={east: 1, west: 2}";
    assert_patches(&set, set.set_partition(three.clone()), partitions);
    assert_eq!(read(partitions).partition(), Some(three.clone()));
    assert_refuses(read("").set_partition(three.clone()), "wait for its status");
    let deployments: UnitedDeployment = object(&shop_of("deploymentTemplate"), READ);
    assert_refuses(deployments.set_partition(three), "ignore partitions");
    assert_refuses(read("spec.replicas=null").scale(3), "its own count");
}

#[test]
fn a_claim_template_is_written_as_it_was_read() {
    let typed = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}}";
    for member in MEMBERS.into_iter().filter(|it| *it != "deploymentTemplate") {
        for claim in ["{metadata: {name: data}}", typed] {
            let edit = format!("spec.template.{member}.spec.volumeClaimTemplates=[{claim}]");
            let written = serde_json::json!(object::<UnitedDeployment>(&shop_of(member), &edit));
            let spec = &written["spec"]["template"][member]["spec"];
            assert_eq!(
                spec["volumeClaimTemplates"][0],
                testkit::yaml(claim),
                "{member}"
            );
        }
    }
}

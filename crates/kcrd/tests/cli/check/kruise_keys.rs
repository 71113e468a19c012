//! Kruise's keys, where no kind's own rules look for them.

use super::change::{COLLA_SET, DEPLOYMENT};
use super::{SIDECAR_SET, assert_clean, assert_one, edited};

const RULE: &str = "kruise.key-ignored";
const ORDER: &str = "[apps.kruise.io/container-launch-priority]";
const POD: &str =
    "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: a}]}}";
const CRON_JOB: &str = "{apiVersion: batch/v1, kind: CronJob, metadata: {name: a}, spec: {schedule: '@daily',
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}}}";

#[test]
fn a_pods_key_works_only_as_its_annotation() {
    for (workload, pod) in [
        (DEPLOYMENT, "spec.template."),
        (COLLA_SET, "spec.template."),
        (CRON_JOB, "spec.jobTemplate.spec.template."),
        (POD, ""),
    ] {
        let [right, wrong] =
            ["annotations", "labels"].map(|it| format!("{pod}metadata.{it}{ORDER}"));
        assert_clean(&[], &edited(workload, &format!("{right}=Ordered")));
        let misplaced = edited(workload, &format!("{wrong}=Ordered"));
        assert_one(&[], &misplaced, RULE, &wrong, "move it to");
        assert_clean(&["--schema-only"], &misplaced);
        let misspelt = edited(workload, &format!("{right}=ordered"));
        assert_one(&[], &misspelt, RULE, &right, "only the value Ordered");
    }
}

#[test]
fn a_workloads_key_is_sent_only_where_its_kind_has_it_read() {
    let at = "metadata.annotations[policy.kruise.io/delete-protection]";
    let protected = |workload| edited(workload, &format!("{at}=Always"));
    assert_one(&[], &protected(DEPLOYMENT), RULE, at, "metadata.labels");
    assert_clean(&[], &protected(COLLA_SET));
}

#[test]
fn a_priority_is_an_integer() {
    let at = "spec.template.spec.containers[1]";
    let second = format!(
        "{at}={{name: b, image: b, env: [{{name: KRUISE_CONTAINER_PRIORITY, value: high}}]}}"
    );
    assert_one(
        &[],
        &edited(DEPLOYMENT, &second),
        RULE,
        &format!("{at}.env[0]"),
        "integer",
    );
}

#[test]
fn a_setting_works_only_in_its_own_map() {
    let rollout = super::sequence::rollout_of(DEPLOYMENT);
    for (object, key, maps) in [
        (
            SIDECAR_SET,
            "apps.kruise.io/sidecarset-custom-version",
            ["labels", "annotations"],
        ),
        (
            &rollout,
            "rollouts.kruise.io/rollback-in-batch",
            ["annotations", "labels"],
        ),
    ] {
        let [right, wrong] = maps.map(|it| format!("metadata.{it}[{key}]"));
        let misplaced = edited(object, &format!("{wrong}='true'"));
        assert_one(&[], &misplaced, RULE, &wrong, maps[0]);
        assert_clean(&[], &edited(&misplaced, &format!("{right}='true'")));
    }
}

//! What the first release promised to scripts: flags, exit codes, JSON keys and rule ids.
//! Change a line only together with an upgrade step in CHANGELOG.md. A later release adds its own.

use std::collections::BTreeSet;

use kcrd_admission::Kind;
use serde_json::Value;

use crate::run::{folder, kcrd, kcrd_in};

const FAULTY: &str = "check --crds fixtures/released/gadget.crd.yaml --release kruise-v1.8.4 \
                      --format json fixtures/released/faulty.yaml";
const DIFF: &str = "diff fixtures/diff/old.yaml fixtures/diff/new.yaml";
const SETS: &str = "../../kruise-apps/tests/fixtures/sidecar_set.yaml \
                    ../../kruise-apps/tests/fixtures/clone_set.yaml";
const ROLLOUT: &str = "../../kruise-rollouts/tests/fixtures/rollout.yaml";

fn run(line: &str, stdin: &str) -> crate::run::Run {
    kcrd(&line.split_whitespace().collect::<Vec<_>>(), stdin)
}

#[test]
fn each_flag_is_taken_and_gives_its_exit_code() {
    let (clean, faulty) = (
        "fixtures/check/deploy/clean.yaml",
        "fixtures/check/deploy/faulty.yaml",
    );
    let hook = "--conversion-service a/b:443 --conversion-path /c \
                --conversion-ca ../../kusionstack-apps/tests/fixtures/ca.pem";
    let lines = [
        (0, "--version".to_owned()),
        (0, "completions zsh".to_owned()),
        (0, format!("print Rollout --release rollouts-v0.5.5 {hook}")),
        (2, "print Gadget".to_owned()),
        (
            1,
            format!("{DIFF} --format markdown --kind Widget --common"),
        ),
        (
            0,
            format!("{DIFF} --format text --fail-on breaking --accept fixtures/diff/accepted.yaml"),
        ),
        (
            1,
            format!("{DIFF} --fail-on any --accept fixtures/diff/accepted.yaml"),
        ),
        (2, "diff missing kruise-v1.9.0".to_owned()),
        (
            0,
            format!("check --schema-only --status --format junit {clean}"),
        ),
        (
            0,
            format!("check --release kruise-v1.9.0,rollouts-v0.6.2 --format text {clean}"),
        ),
        (
            0,
            format!("check --set KruiseDaemon=true,partition-percent-limit=60 {clean}"),
        ),
        (
            1,
            format!("check --ignore schema.type,schema.enum --format github {faulty}"),
        ),
        (2, "check missing".to_owned()),
        (
            0,
            "convert --to v1beta1 fixtures/convert/rollout.yaml".to_owned(),
        ),
        (
            1,
            "convert --to v1beta1 --strict fixtures/convert/rollout.yaml".to_owned(),
        ),
        (
            0,
            format!("inject --namespace shop --set KruiseDaemon=true {SETS}"),
        ),
        (0, format!("inject -n shop {SETS}")),
        (
            0,
            format!(
                "plan --replicas 4 --release rollouts-v0.6.2 --set KruiseDaemon=true {ROLLOUT}"
            ),
        ),
        (2, format!("plan --replicas many {ROLLOUT}")),
    ];
    for (code, line) in lines {
        let run = run(&line, "");
        assert_eq!(run.code, code, "kcrd {line}\n{run}");
    }
}

#[test]
fn each_setting_is_known() {
    let names = "KruiseDaemon ImagePullJobGate PodProbeMarkerGate PodUnavailableBudgetDeleteGate \
                 PodUnavailableBudgetUpdateGate ResourceDistributionGate WorkloadSpread \
                 EnableSortSidecarContainerByName StatefulSetAutoDeletePVC \
                 StatefulSetAutoResizePVCGate filter-workload-type partition-percent-limit";
    for name in names.split_whitespace() {
        assert!(
            kcrd_core::OperatorConfig::SETTINGS.contains(&name),
            "{name}"
        );
    }
}

#[test]
fn each_json_key_is_written() {
    let keys = [
        (
            FAULTY,
            "/findings/0",
            "file line column severity rule object path message",
        ),
        (
            FAULTY,
            "/findings/0/object",
            "apiVersion kind namespace name",
        ),
        (
            FAULTY,
            "/summary",
            "files checked skipped errors warnings skippedKinds celNotEvaluated",
        ),
        (
            &format!("{DIFF} --format json"),
            "",
            "passed compared differences unusedAcceptances",
        ),
        (
            &format!("{DIFF} --format json"),
            "/differences/0",
            "crd kind version path keyword change breaking old new accepted",
        ),
    ];
    for (line, at, names) in keys {
        let output: Value = serde_json::from_str(&run(line, "").stdout).unwrap();
        for name in names.split(' ') {
            assert!(
                output.pointer(&format!("{at}/{name}")).is_some(),
                "{at}/{name} of {line}"
            );
        }
    }
}

#[test]
fn each_admission_rule_keeps_its_id() {
    let rules = kcrd::kinds()
        .flat_map(Kind::rules)
        .chain(Kind::COMMON_RULES)
        .chain(kusionstack_apps::lifecycle::RULES);
    let ids: BTreeSet<&str> = rules.map(|it| it.id()).collect();
    let released = include_str!("../fixtures/released/rule-ids.txt").lines();
    let lost: Vec<&str> = released.filter(|it| !ids.contains(it)).collect();
    assert_eq!(lost, [""; 0]);
}

#[test]
fn each_other_rule_id_is_reported() {
    let mixed = "{apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, metadata: {name: a}}\n---\n\
                 {apiVersion: rollouts.kruise.io/v1alpha1, kind: Rollout, spec: {strategy: {}}}";
    let runs = [
        (
            run(FAULTY, ""),
            "schema.unknown-field schema.type schema.required schema.enum schema.format \
             schema.pattern schema.range schema.length schema.duplicate schema.combination \
             schema.metadata schema.kind schemaless.unknown-field schemaless.type \
             schemaless.format kind.unknown kind.unknown-version kind.not-in-release \
             kind.similar-group input.syntax input.template input.duplicate-key input.not-an-object",
        ),
        (run("check -", &"[".repeat(5000)), "input.limit"),
        (
            run("check fixtures/released/latin-1.yaml", ""),
            "input.encoding",
        ),
        (
            run(
                "convert --to v1beta1 fixtures/convert/rollout.yaml -",
                mixed,
            ),
            "convert.lost convert.unknown-field convert.no-such-version convert.impossible",
        ),
    ];
    for (run, ids) in runs {
        for id in ids.split_whitespace() {
            let (text, json) = (format!("[{id}]"), format!("\"{id}\""));
            let output = run.to_string();
            assert!(
                output.contains(&text) || output.contains(&json),
                "{id}\n{run}"
            );
        }
    }
}

#[test]
fn an_object_that_only_the_operator_cannot_read_keeps_its_id() {
    let crd = "
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: podunavailablebudgets.policy.kruise.io}
spec:
  group: policy.kruise.io
  scope: Namespaced
  names: {kind: PodUnavailableBudget, plural: podunavailablebudgets}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
";
    let budget = "{apiVersion: policy.kruise.io/v1alpha1, kind: PodUnavailableBudget, \
                  metadata: {name: a}, spec: {selector: 3}}";
    let files = folder(&[("crd.yaml", crd)]);
    let run = kcrd_in(files.path(), &["check", "--crds", "crd.yaml", "-"], budget);
    assert!(run.stdout.contains("[operator.decode]"), "{run}");
}

#[cfg(unix)]
#[test]
fn an_unreadable_file_keeps_its_id() {
    let files = folder(&[]);
    std::os::unix::fs::symlink("nowhere", files.path().join("a.yaml")).unwrap();
    let run = kcrd_in(files.path(), &["check", "."], "");
    assert!(run.stdout.contains("[input.unreadable]"), "{run}");
}

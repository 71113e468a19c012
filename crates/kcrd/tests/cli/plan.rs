use crate::run::{Run, kcrd};

const CANARY: &str = "
apiVersion: rollouts.kruise.io/v1beta1
kind: Rollout
metadata: {name: web, namespace: shop}
spec:
  workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  strategy:
    canary:
      steps:
        - {replicas: 1, matches: [{headers: [{name: x-tester, value: staff}]}]}
        - {replicas: 25%, traffic: 20%, pause: {duration: 600}}
        - {replicas: 95%}
        - {replicas: 100%}
      trafficRoutings: [{service: web, ingress: {name: web}}]
---
";

const V1ALPHA1: &str = "
apiVersion: rollouts.kruise.io/v1alpha1
kind: Rollout
metadata: {name: api}
spec:
  objectRef: {workloadRef: {apiVersion: apps/v1, kind: Deployment, name: api}}
  strategy:
    canary:
      steps: [{weight: 5, matches: [{headers: [{name: x-tester, value: staff}]}]}, {weight: 100}]
      trafficRoutings: [{service: api, ingress: {name: api}}]
---
";

const BLUE_GREEN: &str = "
apiVersion: rollouts.kruise.io/v1beta1
kind: Rollout
metadata: {name: cart}
spec:
  workloadRef: {apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, name: cart}
  strategy:
    blueGreen:
      steps: [{replicas: 100%, traffic: 0%}, {replicas: 100%, traffic: 100%}]
      trafficRoutings: [{service: cart, gateway: {httpRouteName: cart}}]
---
";

fn plan(options: &[&str], stdin: &str) -> Run {
    kcrd(&[&["plan", "-"], options].concat(), stdin)
}

fn deployment(namespace: &str, replicas: i32) -> String {
    let metadata = format!("metadata: {{name: web, namespace: {namespace}}}");
    format!(
        "apiVersion: apps/v1\nkind: Deployment\n{metadata}\nspec: {{replicas: {replicas}}}\n---\n"
    )
}

#[test]
fn each_style_and_version() {
    insta::assert_snapshot!(plan(
        &["--replicas", "10"],
        &[CANARY, V1ALPHA1, BLUE_GREEN].concat()
    ));
}

#[test]
fn the_size_comes_from_the_workload_unless_it_is_given() {
    let files = [CANARY, &deployment("shop", 8), &deployment("test", 2)].concat();
    for (options, size) in [
        (&[][..], "replicas 8,"),
        (&["--replicas", "0"], "replicas 0,"),
    ] {
        let run = plan(options, &files);
        assert!(run.code == 0 && run.stdout.contains(size), "{run}");
    }
}

#[test]
fn a_workload_of_another_group_gives_no_size() {
    let namesake = deployment("shop", 3).replace("apps/v1", "example.com/v1");
    let run = plan(&[], &[CANARY, &deployment("shop", 8), &namesake].concat());
    assert!(run.stdout.contains("replicas 8,"), "{run}");
}

#[test]
fn a_refused_rollout_gets_no_plan_and_the_others_do() {
    let misspelt = CANARY.replace("duration", "duraton");
    insta::assert_snapshot!(plan(
        &["--replicas", "4"],
        &[&misspelt, BLUE_GREEN].concat()
    ));
}

#[test]
fn slips_that_could_hide_a_rollout_are_findings() {
    for (right, wrong) in [
        ("kind: Rollout", "kind: rollout"),
        ("v1beta1", "v1"),
        ("\napiVersion", "\napiversion"),
        ("steps:", "steps: ["),
    ] {
        let run = plan(&["--replicas", "4"], &CANARY.replace(right, wrong));
        assert!(
            run.code == 1 && run.stdout.is_empty() && run.stderr.contains("<stdin>:"),
            "{run}"
        );
    }
}

#[test]
fn the_operators_settings_and_release_count() {
    let wide = CANARY.replace("replicas: 25%", "replicas: 80%");
    let old = V1ALPHA1
        .replace(
            ", matches: [{headers: [{name: x-tester, value: staff}]}]",
            "",
        )
        .replace("service: api", "service: api, type: nginx");
    for (rollout, option) in [
        (wide, "--set=partition-percent-limit=80"),
        (old, "--release=rollouts-v0.1.1"),
    ] {
        assert_eq!(plan(&["--replicas=4"], &rollout).code, 1);
        let run = plan(&["--replicas=4", option], &rollout);
        assert_eq!(run.code, 0, "{run}");
    }
}

#[test]
fn it_says_why_it_cannot_run() {
    let argo = CANARY.replace("rollouts.kruise.io/v1beta1", "argoproj.io/v1alpha1");
    for (options, stdin, cause) in [
        (
            &[][..],
            CANARY,
            "no spec.replicas for Deployment web; pass --replicas",
        ),
        (
            &[],
            &[CANARY, &deployment("shop", -1)].concat(),
            "cannot have -1 replicas",
        ),
        (&["--replicas=-1"], CANARY, "-1 is not in 0.."),
        (&["--replicas=4"], &argo, "no Rollout of rollouts.kruise.io"),
        (
            &["--replicas=4", "missing.yaml"],
            CANARY,
            "cannot read missing.yaml",
        ),
    ] {
        let run = plan(options, stdin);
        assert!(run.code == 2 && run.stderr.contains(cause), "{run}");
    }
}

#[test]
fn a_hang_ends_the_table_and_fails_only_a_strict_run() {
    let count = CANARY.replace("replicas: 95%", "replicas: 6");
    insta::assert_snapshot!(plan(&["--replicas=10"], &count));
    assert_eq!(plan(&["--replicas=10", "--strict"], &count).code, 1);
    assert_eq!(plan(&["--replicas=10", "--strict"], CANARY).code, 0);
}

#[test]
fn files_that_hold_the_workload_must_hold_its_service() {
    let run = plan(&[], &[CANARY, &deployment("shop", 8)].concat());
    let hang = r#"step 1 hangs: there is no Service "web""#;
    assert!(run.stdout.contains(hang), "{run}");
}

#[test]
fn one_bad_rollout_does_not_hide_the_others() {
    let void = V1ALPHA1.replace("{weight: 100}", "{replicas: 100%, weight: 120}");
    let run = plan(&["--replicas=4"], &[&void, BLUE_GREEN].concat());
    let is_reported = run.code == 1 && run.stderr.contains("rollout.never-reconciled");
    assert!(is_reported && run.stdout.contains("Rollout cart"), "{run}");

    let run = plan(&[], &[BLUE_GREEN, CANARY, &deployment("shop", 8)].concat());
    let is_reported = run.code == 2 && run.stderr.contains("for CloneSet cart");
    assert!(
        is_reported && run.stdout.contains("Rollout shop/web"),
        "{run}"
    );
}

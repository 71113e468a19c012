//! The recorded verdicts of Kruise and of the API server on probing pod templates.

use k8s_rules::{Kubernetes, native, pod};
use kcrd::{Checker, Context};
use kcrd_core::OperatorConfig;
use serde_json::{Value, json};
use testkit::corpus;

/// The recording server ran without the ServiceAccount admission plugin. With it, as on any real
/// cluster, a pod that names no account gets `default`, and may project its token.
const SET_ASIDE: &str = "pod-vol-projected-token-no-account";

/// The rows that have the API server's verdict in `column`, with that verdict.
fn rows(column: &str) -> Vec<(Value, bool)> {
    let rows = corpus("operators/pods").into_iter();
    let rows = rows.filter(|it| column != "pod" || it["name"] != SET_ASIDE);
    let rows: Vec<_> = rows
        .filter_map(|it| Some((it[column].as_bool()?, it)))
        .map(|(verdict, it)| (it, verdict))
        .collect();
    assert!(rows.len() > 200);
    rows
}

fn agree(column: &str, judge: impl Fn(&Value) -> k8s_rules::Problems) {
    let rows = rows(column);
    let differing = rows.iter().filter_map(|(row, accepted)| {
        let problem = judge(&row["object"]["spec"]).into_iter().next();
        (problem.is_none() != *accepted).then(|| format!("{}: {problem:?}", row["name"]))
    });
    let differing: Vec<_> = differing.collect();
    println!(
        "{column}: {} of {} agree",
        rows.len() - differing.len(),
        rows.len()
    );
    assert!(differing.is_empty(), "{}", differing.join("\n"));
}

#[test]
#[ignore = "needs the corpus of operators' verdicts"]
fn shared_templates_get_the_servers_verdict_as_pods() {
    agree("pod", |spec| {
        let mut pod = spec["template"].clone();
        pod["metadata"]["name"] = "a".into();
        pod::check_pod(pod, Kubernetes::RECORDED)
    });
}

#[test]
#[ignore = "needs the corpus of operators' verdicts"]
fn shared_templates_get_the_servers_verdict_in_a_deployment() {
    agree("deployment", |spec| {
        let deployment = json!({
            "apiVersion": "apps/v1",
            "kind": "Deployment",
            "metadata": { "name": "a" },
            "spec": { "selector": spec["selector"], "template": spec["template"] },
        });
        native::check(&deployment, None, Kubernetes::RECORDED)
    });
}

#[test]
#[ignore = "needs the corpus of operators' verdicts"]
fn shared_an_admitted_template_has_a_warning_exactly_if_it_makes_no_pod() {
    let checker = Checker::new(OperatorConfig::default());
    let admitted = rows("pod")
        .into_iter()
        .filter(|(row, _)| row["accepted"] == true);
    let mut warned = 0;
    for (row, makes_pods) in admitted {
        let verdict = checker.judge(row["object"].clone(), Context::default());
        let warns = verdict.problems.iter().any(|it| it.rule == "pod.refused");
        assert_eq!(warns, !makes_pods, "{}", row["name"]);
        warned += usize::from(warns);
    }
    println!("{warned} warnings");
    assert!(warned > 0);
}

/// Upstream's manuals have two fragments without a container, and one volume with a dot in its name.
#[test]
#[ignore = "needs the corpus of manifests"]
fn shared_real_manifests_break_no_pod_rule_but_for_three_true_slips() {
    let checker = Checker::new(OperatorConfig::helm());
    let is_pod_rule = |id: &str| {
        let ends = [
            "-core",
            ".template",
            ".volumes",
            ".pod-invalid",
            "pod.refused",
        ];
        ends.iter().any(|it| id.ends_with(it))
    };
    let mut found = Vec::new();
    for row in corpus("manifests")
        .iter()
        .filter(|it| it["accepted"] == true)
    {
        let verdict = checker.judge(row["object"].clone(), Context::default());
        let problems = verdict.problems.iter().filter(|it| is_pod_rule(it.rule));
        found.extend(problems.map(|it| it.path.to_string()));
    }
    found.sort();
    let containers = "spec.template.spec.containers";
    assert_eq!(found, [containers, containers, "spec.volumes[0].name"]);
}

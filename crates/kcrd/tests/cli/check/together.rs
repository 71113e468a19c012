//! `--together`.

use serde_json::json;

use super::change::DEPLOYMENT;
use super::{brief, edited, report_in};

const ROLLOUT: &str = "{apiVersion: rollouts.kruise.io/v1beta1, kind: Rollout,
  metadata: {name: first, namespace: shop},
  spec: {workloadRef: {apiVersion: apps/v1, kind: Deployment, name: search},
         strategy: {canary: {steps: [{replicas: 100%}]}}}}";

#[test]
fn the_later_of_two_that_clash_is_refused_and_names_the_other() {
    let second = edited(ROLLOUT, "metadata.name=second");
    let files = [
        ("a.yaml", ROLLOUT),
        ("b.yaml", &second),
        ("c.yaml", DEPLOYMENT),
    ];
    assert!(brief(&report_in(&files, ".")).is_empty());
    let report = report_in(&files, "--together .");
    assert_eq!(brief(&report), ["./b.yaml error rollout.workload-conflict"]);
    let other = &report["findings"][0]["other"];
    assert_eq!(
        (&other["file"], &other["line"]),
        (&json!("./a.yaml"), &json!(1))
    );
    assert_eq!(other["object"]["name"], "first");

    // What is deployed already came first, wherever it stands.
    let report = report_in(&files, "--together --base b.yaml a.yaml b.yaml c.yaml");
    assert_eq!(brief(&report), ["a.yaml error rollout.workload-conflict"]);
}

#[test]
fn a_missing_workload_is_a_warning_and_a_namespace_may_be_given() {
    let workload = edited(DEPLOYMENT, "metadata.namespace=null");
    let files = [("a.yaml", ROLLOUT), ("b.yaml", &workload)];
    let missing = ["./a.yaml warning rollout.workload-missing"];
    assert_eq!(brief(&report_in(&files, "--together .")), missing);
    assert!(brief(&report_in(&files, "--together -n shop .")).is_empty());
}

#[test]
fn the_same_object_twice_is_a_warning_and_no_clash() {
    let files = [
        ("a.yaml", ROLLOUT),
        ("b.yaml", DEPLOYMENT),
        ("c.yaml", ROLLOUT),
    ];
    let report = report_in(&files, "--together .");
    assert_eq!(brief(&report), ["./c.yaml warning together.duplicate"]);
    assert_eq!(report["findings"][0]["other"]["file"], "./a.yaml");
    let strict = report_in(&files, "--together --strict .");
    assert_eq!(brief(&strict), ["./c.yaml error together.duplicate"]);
}

#[test]
fn a_crd_in_the_input_judges_its_objects_and_broken_documents_keep_their_place() {
    let files = [
        (
            "a.yaml",
            "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {size: 12}}\n---\n[",
        ),
        ("b.yaml", "\0"),
        (
            "c.yaml",
            include_str!("../../fixtures/check/crds/widget.yaml"),
        ),
    ];
    let expected = [
        "./a.yaml error schema.range",
        "./a.yaml error input.syntax",
        "./b.yaml error input.encoding",
    ];
    assert_eq!(brief(&report_in(&files, "--together .")), expected);
    assert_eq!(brief(&report_in(&files, ".")), expected);
}

#[test]
fn more_objects_than_fit_in_memory_are_refused_however_they_are_packed() {
    let list = format!(
        "apiVersion: v1\nkind: List\nitems:\n{}",
        "- a\n".repeat(250_001)
    );
    for (line, flood) in [
        ("check --together -", "---\na\n".repeat(300_000)),
        ("check --together -", "{}\n".repeat(250_001)),
        ("plan -", list),
    ] {
        let run = crate::run::kcrd(&Vec::from_iter(line.split(' ')), &flood);
        assert!(
            run.code == 2 && run.stderr.contains("at most 250000"),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_service_that_selects_a_label_which_the_pods_lack_is_a_warning() {
    let found = |selector: &str, more: &str| {
        let service = format!(
            "{{apiVersion: v1, kind: Service, metadata: {{name: a, namespace: shop}}, \
             spec: {{selector: {{{selector}}}, ports: [{{port: 80}}]}}}}"
        );
        let files = [
            ("a.yaml", &*service),
            ("b.yaml", DEPLOYMENT),
            ("c.yaml", more),
        ];
        report_in(&files, "--together .")
    };
    let report = found("app: search, tier: front", "");
    assert_eq!(
        brief(&report),
        ["./a.yaml warning together.service-selector"]
    );
    let finding = &report["findings"][0];
    assert_eq!(finding["path"], "spec.selector[tier]");
    assert_eq!(finding["other"]["file"], "./b.yaml");

    let labelled = |tier: &str| {
        let edits = format!("metadata.name=b; spec.template.metadata.labels.tier={tier}");
        edited(DEPLOYMENT, &edits)
    };
    for (selector, more) in [
        ("app: search", String::new()),
        ("app: elsewhere", String::new()),
        ("app: search, pod-template-hash: abc", String::new()),
        ("app: search, tier: front", labelled("front")),
        ("app: elsewhere, tier: front", labelled("front")),
    ] {
        assert_eq!(found(selector, &more)["findings"], json!([]), "{selector}");
    }
}

#[test]
fn sets_that_share_a_sidecars_name_clash_only_for_the_same_pods() {
    let set = |name: &str, labels: &str| {
        let edits = format!("metadata.name={name}; spec.selector.matchLabels={{{labels}}}");
        edited(super::SIDECAR_SET, &edits) + "\n"
    };
    let sets = [
        set("a", "app: a, tier: x"),
        set("b", "app: b, tier: x"),
        set("c", "app: b, tier: z"),
        set("d", "app: b, tier: z"),
        set("e", "tier: q"),
        set("f", "app: f"),
    ];
    let found = super::findings(&["--together"], &sets.concat());
    let names =
        |it: &serde_json::Value| json!([it["object"]["name"], it["other"]["object"]["name"]]);
    assert_eq!(
        json!(Vec::from_iter(found.iter().map(names))),
        json!([["d", "c"], ["f", "e"]])
    );
}

/// The name of each object that has a finding, and that of the other object.
fn clashes(objects: impl Iterator<Item = String>) -> Vec<String> {
    let found = super::findings(&["--together"], &Vec::from_iter(objects).join("\n"));
    let name = |it: &serde_json::Value| it["object"]["name"].as_str().unwrap().to_owned();
    Vec::from_iter(
        found
            .iter()
            .map(|it| format!("{} {}", name(it), name(&it["other"]))),
    )
}

#[test]
fn selectors_that_list_values_clash_where_they_share_one() {
    let selectors = [
        (
            "a",
            "{matchExpressions: [{key: app, operator: In, values: [p, q]}]}",
        ),
        (
            "b",
            "{matchExpressions: [{key: app, operator: In, values: [r, s]}]}",
        ),
        ("c", "{matchLabels: {app: s}}"),
        (
            "d",
            "{matchExpressions: [{key: app, operator: In, values: [t, q]}]}",
        ),
        (
            "e",
            "{matchExpressions: [{key: app, operator: NotIn, values: [p, q, r, s, t]}]}",
        ),
        ("f", "{matchLabels: {app: u}}"),
    ];
    let budget = "{apiVersion: policy.kruise.io/v1alpha1, kind: PodUnavailableBudget, spec: {maxUnavailable: 1}}";
    for manifest in [super::SIDECAR_SET, budget] {
        let object = |(name, selector): &(&str, &str)| {
            edited(
                manifest,
                &format!("metadata={{name: {name}}}; spec.selector={selector}"),
            )
        };
        assert_eq!(clashes(selectors.iter().map(object)), ["c b", "d a", "f e"]);
    }
}

#[test]
fn sets_that_share_a_volume_clash_only_if_it_differs() {
    let volumes = [
        ("a", "emptyDir: {}"),
        ("b", "emptyDir: {}"),
        ("c", ""),
        ("d", "hostPath: {path: /a}"),
        ("e", "emptyDir: {}"),
    ];
    let set = |(name, source): &(&str, &str)| {
        let edits = format!(
            "metadata.name={name}; spec.containers[0].name={name}; spec.volumes=[{{name: logs, {source}}}]"
        );
        edited(super::SIDECAR_SET, &edits)
    };
    assert_eq!(clashes(volumes.iter().map(set)), ["d a", "e d"]);
}
